"""A trigger as a sentence, which claims no more than its tests showed."""

import re
from math import inf
from typing import Any

from fuzzdiff.case import dtypes
from fuzzdiff.case.findings import Tested
from fuzzdiff.triage.facts import SEQUENCE, TENSOR, Facts
from fuzzdiff.triage.identity import distinctive
from fuzzdiff.triage.trigger import ALWAYS, Condition, Trigger, is_scope

_FEW_CALLS = 4
_ENOUGH_CALLS = 5  # to claim that all such calls fail, or that one condition is needed
# For when it holds and when it does not. {a} is "an input" or "any input", or an argument's name.
_FLAGS = {
    "nan": ("NaN in {a}", "no NaN in {a}"),
    "inf": ("infinity in {a}", "no infinity in {a}"),
    "nonfinite": ("NaN or infinity in {a}", "no NaN or infinity in {a}"),
    "zero": ("an exact zero in {a}", "no zero in {a}"),
    "ties": ("equal values in {a}", "no equal values in {a}"),
    "halves": ("a value ending in .5 in {a}", "no value ending in .5 in {a}"),
    "whole": ("a whole number in {a}", "no whole number in {a}"),
    "imaginary": ("an imaginary part in {a}", "no imaginary part in {a}"),
    "empty": ("an empty {name}", "no empty {name}"),
    "scalar": ("a 0-d {name}", "no 0-d {name}"),
    "strided": ("a non-contiguous {name}", "no non-contiguous {name}"),
    "mixed": ("mixed dtypes", "tensors of one dtype"),
    "requires_grad": ("a gradient required of {name}", "no gradient required of {name}"),
    "frozen": ("no gradient required of {a}", "a gradient required of every float {name}"),
    "in_data": ("an input value of magnitude {name}", "no input value of magnitude {name}"),
    "number": ("a Python number for {name}", "a tensor for {name}"),
    "given": ("{name} given", "{name} left out"),
    "even": ("an even {name}", "an odd {name}"),
    "fractional": ("a fractional {name}", "a whole {name}"),
    "last": ("the last axis as {name}", "an axis other than the last as {name}"),
    "first": ("the first axis as {name}", "an axis other than the first as {name}"),
    "ones": ("an upstream gradient of ones", "an upstream gradient that is not all ones"),
    "scattered": ("a non-contiguous upstream gradient", "a contiguous upstream gradient"),
    "called_again": ("other calls of the same function", "no other call of the same function"),
    "partial": ("backward through only some outputs", "backward through all outputs"),
    "in_place": ("the in-place form", "a form that is not in place"),
    "backward": ("a backward pass", "no backward pass"),
}
_MEASURES = {
    "lowest": "the lowest value in {a}",
    "highest": "the highest value in {a}",
    "largest": "the largest magnitude in {a}",
    "smallest": "the smallest nonzero magnitude in {a}",
    "spread": "the spread of the values in {a}",
    "offset": "the ratio of magnitude to spread in {a}",
    "longest": "the longest axis of {a}",
    "numel": "{name}.numel()",
    "resized": "the shortest resized axis of the {name}",
    "length": "len({name})",
    "tensors": "the number of tensors in {name}",
    "slices": "the number of slices in {name}",
    "nones": "the number of Nones in {name}",
    "min": "min({name})",
    "max": "max({name})",
}
_OF_ALL_INPUTS = {
    "length": "the number of input tensors",
    "ndim": "the highest rank of the inputs",
    "numel": "the largest input's numel()",
}
# "The lowest value is below -3" is simply "a value below -3".
_SOME_VALUE = {
    ("lowest", "<"): "a value below",
    ("highest", ">"): "a value above",
    ("largest", ">"): "a magnitude above",
    ("smallest", "<"): "a nonzero magnitude below",
}


def sentence(trigger: Trigger, tested: Tested | None, minimal: Facts) -> str:
    words = in_words(tuple(_as_in(minimal, condition) for condition in trigger))
    if tested is None:
        return f"in some calls with {words}" if words else "in some calls"
    if tested.inside_failed == tested.inside >= _ENOUGH_CALLS:
        is_only = tested.is_needed and tested.outside >= _ENOUGH_CALLS * len(trigger) + 1
        return f"{'only ' if is_only else ''}with {words}" if words else ALWAYS
    calls = f"in {tested.inside_failed} of {tested.inside} calls"
    if 2 * tested.inside_failed >= tested.inside >= _FEW_CALLS:
        return f"{calls} with {words}" if words else calls
    # What most calls inside do not bear out would mislead, unless no call fails without it.
    if words and tested.inside_failed == tested.inside:
        return f"in this call, which has {words}"
    words = in_words(tuple(_as_in(minimal, condition) for condition in distinctive(trigger)))
    if words and (tested.is_needed or not tested.outside_failed) and tested.inside_failed > 1:
        return f"in some calls with {words}" + ", and in none without" * tested.is_needed
    return "in this call, and no condition was found"


def _as_in(minimal: Facts, condition: Condition) -> Condition:
    """Speaks of a call's only tensor by its name, and of a lone number without `min` or `max`."""
    tensors = [subject.partition(".")[0] for subject in minimal if subject.endswith(".layout")]
    subject = condition.subject
    is_alone = len(tensors) == minimal["inputs.length"] == 1 and minimal.get(tensors[0]) == TENSOR
    if is_alone and subject not in ("inputs.dtype", "inputs.length"):
        subject = re.sub(r"^inputs\.", f"{tensors[0]}.", subject)
    for name in re.findall(r"(\w+)\.m(?:in|ax)\b", subject):
        if minimal.get(name) != SEQUENCE:
            subject = re.sub(rf"\b{name}\.m(in|ax)\b", name, subject)
    return condition._replace(subject=subject)


def in_words(trigger: Trigger) -> str:
    phrases = [] if is_scope(trigger) else [_phrase(condition) for condition in trigger]
    return " and ".join(filter(None, [", ".join(phrases[:-1]), *phrases[-1:]]))


def _show(value: Any) -> str:
    special = {TENSOR: "a tensor", SEQUENCE: "a list"}
    if isinstance(value, str) and value[:1] == "<":
        return special.get(value) or value.strip("<>")
    return f"{value:g}" if type(value) is float and float(f"{value:g}") == value else repr(value)


def _show_dtypes(names: tuple[Any, ...]) -> str:
    shown = [name for name in dtypes.ALL if name in names]
    for group in ("integers", "complex", "floats"):
        if set(dtypes.GROUPS[group]) <= set(shown):
            rest = (name for name in shown if name not in dtypes.GROUPS[group])
            shown = [group.removesuffix("s"), *rest]
    return " or ".join(shown)


def _measure(subject: str) -> str:
    name, _, aspect = subject.partition(".")
    if name == "inputs" and aspect in _OF_ALL_INPUTS:
        return _OF_ALL_INPUTS[aspect]
    place = "the inputs" if name == "inputs" else name
    return _MEASURES[aspect].format(name=name, a=place) if aspect in _MEASURES else subject


def _phrase(condition: Condition) -> str:
    subject, sign, value = condition
    name, aspect = condition.argument, condition.property_name or subject
    if " - " in subject:
        left, right = map(_measure, subject.split(" - ", 1))
        return f"{left} {'==' if sign == 'in' else sign} {right}"
    if subject == "api" and sign == "in":
        return f"the form {' or '.join(value)}"
    if " is " in subject:
        return subject.replace(" is ", " == " if value == (True,) else " != ")
    if aspect in _FLAGS and sign == "in" and value in ((True,), (False,)):
        every = "an input" if value[0] else "any input"
        noun, place = ("input", every) if name == "inputs" else (name, name)
        return _FLAGS[aspect][not value[0]].format(name=noun, a=place)
    if aspect == "block" and sign == "<=":
        length = subject.replace(".block", ".shape" if subject.endswith("]") else ".numel()")
        return f"{length} not a multiple of {1 << int(value).bit_length()}"
    if aspect == "resized" and (sign, value) == ("<=", 1):
        return "an axis resized to length 1 in the result"
    if aspect == "fractional" and sign == "in":
        return f"a Python float for {name}"
    if aspect == "dtype" and condition.property_name:
        of = "" if name == "inputs" else f"{name} of "
        return (
            f"{of}dtype {_show_dtypes(value)}"
            if sign == "in"
            else f"{of}a dtype other than {value}"
        )
    if (aspect, sign) in _SOME_VALUE:
        place = "an input" if name == "inputs" else name
        if (aspect, value) == ("lowest", 0):
            return f"a negative value in {place}"
        return f"{_SOME_VALUE[aspect, sign]} {_show(value)} in {place}"
    if sign != "in" and aspect in ("lowest", "highest", "largest") and value in (inf, -inf):
        infinity = "infinity" if aspect == "largest" else f"{value:+}"
        if (value > 0) == (sign == ">=") and sign in (">=", "<="):
            return f"{infinity} in {'an input' if name == 'inputs' else name}"
    if condition == ("inputs.numel", "<=", 0):
        return "all inputs empty"
    if sign != "in":
        return f"{_measure(subject)} {sign} {_show(value)}"
    if TENSOR in value or SEQUENCE in value:
        return f"{' or '.join(map(_show, value))} for {subject}"
    equals = " == " if condition.property_name else "="
    return f"{_measure(subject)}{equals}{' or '.join(map(_show, value))}"
