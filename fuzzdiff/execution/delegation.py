"""Whether a target computed a result itself, or only made the reference's own ATen calls."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence

from fuzzdiff.case.model import Case
from fuzzdiff.case.observed import result_of
from fuzzdiff.case.outcome import FINAL, SETUP, Program
from fuzzdiff.execution.side import Side
from fuzzdiff.ops.records import has_trait
from fuzzdiff.oracle.verdict import Verdict

_CALLS = result_of("calls")
_WATCHER = "from fuzzdiff.worker import aten_calls as _aten_calls\n_calls = _aten_calls.{}()"
_SPELLED_OUT = 3  # other functions, in place of one
_ALLOCATES = re.compile(r"(new_)?(empty|zeros|ones|full)(_like|_strided)?|scalar_tensor")
_MOVES_DATA = re.compile(
    r"view|_unsafe_view|clone|copy_|_to_copy|lift_fresh_copy|fill_|zero_|_local_scalar_dense"
)


def can_delegate(reference: Side, target: Side) -> bool:
    """On a device of its own, a back end of torch gets the reference's calls, and is tested."""
    is_on_host = target.device == "cpu" or target.target.must_match_reference
    return is_on_host and reference.has_torch and target.has_torch


def marked(verdicts: Mapping[int, Verdict], reference: Side, target: Side) -> dict[int, Verdict]:
    """Those that passed, each with whether the target delegated."""
    passed = {key: verdict for key, verdict in verdicts.items() if verdict.status == "passed"}
    # The same calls nearly always give the same bits, so one look settles all that differ.
    differing = [key for key, v in passed.items() if v.elements and not v.is_identical]
    found = delegates([passed[key].case for key in differing[:1]], reference, target)
    own = differing if found == [False] else []
    rest = {key: verdict.case for key, verdict in passed.items() if key not in own}
    answers = dict(zip(rest, delegates(list(rest.values()), reference, target), strict=True))
    return {key: v._replace(is_delegated=answers.get(key, False)) for key, v in passed.items()}


def delegates(cases: Sequence[Case], reference: Side, target: Side) -> list[bool]:
    """For cases that have passed. Each runs again on both sides, since watching may change it."""
    if (reference.target.name, reference.device) == (target.target.name, target.device):
        return [True] * len(cases)
    plain = target.speaking_for(target.target.unguarded() or target.target)
    theirs, ours = aten_calls(cases, plain), aten_calls(cases, reference)
    answers = list(map(_are_the_same, cases, ours, theirs))
    opaque = {i: case for i, case in enumerate(cases) if answers[i] and has_trait(case, "opaque")}
    if opaque:
        called = (_calls(list(opaque.values()), s, "FunctionCalls") for s in (reference, plain))
        for position, *functions in zip(opaque, *called, strict=True):
            answers[position] = not _is_spelled_out(*functions)
    return answers


def repeats_the_reference(case: Case, reference: Side, target: Side) -> bool:
    """Whether it makes every one of the reference's calls, whatever it does besides."""
    case = case._replace(other_calls=())
    plain = target.speaking_for(target.target.unguarded() or target.target)
    (ours,), (theirs,) = (_calls([case], side, "ShapedCalls") for side in (reference, plain))
    if ours is None or theirs is None or not computing(ours):
        return _are_the_same(case, ours, theirs)
    first, second = ({call.replace("_:", ":") for call in computing(x)} for x in (ours, theirs))
    if not first <= second:
        return False
    functions = (_calls([case], side, "FunctionCalls")[0] for side in (reference, plain))
    return not _is_spelled_out(*functions)


def aten_calls(cases: Sequence[Case], side: Side) -> list[list[str] | None]:
    """As `name:dtype`, in order, forward and backward. None where they cannot be seen."""
    return _calls(cases, side, "AtenCalls")


def _calls(cases: Sequence[Case], side: Side, watcher: str) -> list[list[str] | None]:
    start = _WATCHER.format(watcher)
    start += "\nassert _aten_calls.SEES_COMPILED_CODE" * side.target.compiles
    programs = [_watched(case, side.translate(case), start) for case in cases]
    listed = (outcome.values.get(_CALLS) for outcome in side.run(programs))
    return [packed and packed[2].decode().split() for packed in listed]


def _is_spelled_out(ours: list[str] | None, theirs: list[str] | None) -> bool:
    """To write out the formula of `F.rms_norm` is one's own work, though torch has the same."""
    if ours is None or theirs is None:
        return False
    return bool(set(ours) - set(theirs)) and len(set(theirs) - set(ours)) >= _SPELLED_OUT


def computing(calls: Sequence[str]) -> list[str]:
    """Less those that only allocate, copy or view, which any wrapper adds."""
    return [call for call in calls if _moving([call]) and not _MOVES_DATA.fullmatch(name_of(call))]


def _moving(calls: Sequence[str]) -> list[str]:
    return [name for name in map(name_of, calls) if not _ALLOCATES.fullmatch(name)]


def name_of(call: str) -> str:
    return call.partition(":")[0]


def _are_the_same(case: Case, ours: list[str] | None, theirs: list[str] | None) -> bool:
    if ours is None or theirs is None:
        return False
    if not computing(ours):  # such as a transposing copy, where moving the data is the work
        return not computing(theirs) and set(_moving(ours)) <= set(_moving(theirs))
    # A compiler may turn a write in place into a new tensor. To compute in another dtype is work.
    first, second = (Counter(c.replace("_:", ":") for c in computing(x)) for x in (ours, theirs))
    # Only the target makes a case's other calls.
    return first.keys() == second.keys() if case.other_calls else first == second


def _watched(case: Case, program: Program, start: str) -> Program:
    unwatched = {SETUP, FINAL, *(step.name for step in case.steps if step.builds_module)}
    watched = program.under("_calls", unwatched)
    lines = [start, *(code for code, key in watched.lines if key is None)]
    return program._replace(
        lines=[*((code, None) for code in lines), ("_calls.listed()", _CALLS)],
        owners=[SETUP] * (len(lines) + 1),
        rehearsal=None,
    )
