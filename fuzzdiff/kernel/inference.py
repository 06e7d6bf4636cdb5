"""From an example and a reference to what a spec may draw. It never calls the kernel."""

import itertools
import re
from collections.abc import Sequence
from typing import Any

import torch

from fuzzdiff.case import dtypes
from fuzzdiff.case.model import MODULE_WEIGHTS
from fuzzdiff.kernel import scalars
from fuzzdiff.kernel.axes import Size, free_sizes
from fuzzdiff.kernel.domain import Domain, slot_text
from fuzzdiff.kernel.example import BadExample, Example, Leaf, agree, differentiated
from fuzzdiff.kernel.floats import float_domain
from fuzzdiff.kernel.inferred import Batch, Inferred, Line, Range
from fuzzdiff.kernel.integers import Integers, drop_chance_totals
from fuzzdiff.kernel.lengths import is_row, set_range, work_of
from fuzzdiff.kernel.ranks import batch_of, other_ranks
from fuzzdiff.kernel.trial import KernelTrial
from fuzzdiff.recorder.tensors import dtype_name

_NAMES = "nmkbhdtpqrsuvw"


def check_example(example: Example) -> None:
    try:
        first = example.call(example.reference, {})
    except BadExample:
        raise
    except Exception as error:
        place = "" if example.device == "cpu" else ", moved to the CPU, where references run"
        cause = f"{type(error).__name__}: {error}"
        raise BadExample(f"the reference refuses the example{place}: {cause}") from None
    if not first.results and not example.written(first, {}):
        raise BadExample("the reference returns no tensor or number, and writes to no argument")
    if not agree(first, example.attempt({})):
        raise BadExample(
            "the reference gives another result each time, even after torch.manual_seed: "
            "draw its random numbers with torch, or pass them in as a tensor"
        )


def is_random(example: Example) -> bool:
    """A reference that computes the kernel's own random bits from the seed is not."""
    seeds = {leaf: leaf.value + 1 for leaf in example.leaves if leaf.is_seed}
    work, usual = work_of(example, {}), example.attempt({})
    if not (work and work.draws and usual):
        return False
    others = (example.attempt(seeds, torch_seed=seed) for seed in (1, 2, 3))
    return any(
        not agree(usual, other, in_results_only=bool(seeds and usual.results)) for other in others
    )


def infer(example: Example, trial: KernelTrial, varies: bool = True) -> Inferred:
    """Unless it `varies` the call, the spec has only the weights, and the user gives the rest."""
    sizes: list[Size] = []
    randomness, not_varied = is_random(example), list[str]()
    if varies:
        drop_chance_totals(example)
        sizes = _named(free_sizes(example), example)
        not_varied = _add_defaults(example, trial.keywords)
    drawn = example.leaves if varies else list((example.weights or {}).values())
    domains = {leaf: _domain(leaf, example, sizes) for leaf in drawn if leaf.is_tensor}
    for size in sizes:
        set_range(size, sizes, example, trial.is_interpreted)
    floats = [leaf for leaf in example.tensors if leaf.is_inexact]
    frozen = [example.leaves[position] for position in trial.frozen]
    with_gradient = [leaf for leaf in _differentiated(example) if leaf not in frozen]
    notes = []
    if with_gradient and not trial.has_backward:
        notes.append("The kernel has no backward pass, so its gradients are not checked.")
        with_gradient = []
    texts = {
        leaf: scalars.expression_of(leaf, example, sizes, randomness)
        for leaf in drawn
        if not leaf.is_tensor
    }
    bounds = [*(domain.arguments for domain in domains.values()), *(size.floor for size in sizes)]
    shared = [size.name for size in sizes if size.broadcast]
    batch = _batch(example, sizes, [*texts.values(), *bounds, *shared])
    lines = [_scalar_line(f"{name}_or_1", f"1 | {name}") for name in shared]
    blocks = [size.block_argument for size in sizes]  # which the shapes of tensors use
    for leaf in sorted(drawn, key=lambda leaf: leaf not in blocks):
        if leaf.is_tensor:
            axes = [slot_text((leaf, axis), sizes) for axis in range(leaf.value.ndim)]
            axes[:1] = [f"*{batch.name}"] if batch and axes[:1] == [batch.size] else axes[:1]
            is_frozen = bool(with_gradient) and leaf in floats and leaf not in with_gradient
            lines.append(_tensor_line(leaf, example, axes, domains[leaf], is_frozen))
            fixed = [f"{leaf.name}.shape[{i}]" for i, text in enumerate(axes) if text.isdigit()]
            not_varied += [] if leaf in (example.weights or {}).values() else fixed
        elif " | " in texts[leaf]:
            lines.append(_scalar_line(leaf.name, texts.pop(leaf)))
        elif texts[leaf] in ("nothing", scalars.literal(leaf.value)):
            not_varied.append(f"{leaf.name}={leaf.value!r}")
            if leaf.is_omitted:
                example.remove_omitted(leaf)
    usual = example.attempt({})
    assert usual is not None
    return Inferred(
        ranges=[_range(size) for size in sorted(sizes, key=lambda size: bool(size.floor))],
        batch=batch,
        lines=lines,
        arguments=_arguments(example, texts, varies),
        dtypes=_dtypes(example) if varies else [],
        differentiated=[leaf.name for leaf in with_gradient],
        frozen=[leaf.name for leaf in floats if leaf not in with_gradient],
        writes=[leaf.name for leaf in example.written(usual, {})],
        precision=None if _works_in_float64(example) else "float32",
        is_random=randomness,
        on_host=[leaf.name for leaf in example.on_host],
        not_varied=["the rank"] * (varies and not batch) + not_varied,
        notes=notes,
    )


def _add_defaults(example: Example, keywords: Sequence[str]) -> list[str]:
    """Of the reference, where the kernel has a keyword of the same name. Returns the others."""
    others = []
    for name, default in example.defaults.items():
        if name in example.kwargs or name in example.positional:
            continue
        if name in keywords:
            usual, leaf = example.attempt({}), example.add_omitted(name, default)
            if agree(usual, example.attempt({}), in_results_only=True):
                continue
            example.remove_omitted(leaf)  # its default is no literal
        others.append(name)
    return others


def _domain(leaf: Leaf, example: Example, sizes: Sequence[Size]) -> Domain:
    if leaf.value.dtype == torch.bool or not leaf.value.numel():
        return Domain("tensor", "", "")
    return float_domain(leaf, example) if leaf.is_float else Integers(leaf, example, sizes).domain()


def _batch(example: Example, sizes: Sequence[Size], expressions: Sequence[str]) -> Batch | None:
    size = batch_of(example, sizes)
    if size is None or any(re.search(rf"\b{size.name}\b", text) for text in expressions):
        return None
    ranks = tuple(other_ranks(example, size))
    return Batch(example.new_name("batch"), size.name, ranks) if ranks else None


def _tensor_line(
    leaf: Leaf, example: Example, axes: Sequence[str], domain: Domain, is_frozen: bool
) -> Line:
    is_main = leaf.value.dtype == example.main_dtype
    shape, dtype = f"[{', '.join(axes)}]", "dtype" if is_main else dtype_name(leaf.value.dtype)
    parts = [shape, domain.arguments, f"dtype={dtype}", "grad=False" * is_frozen]
    words = [("float" if is_main else dtype) + shape, domain.words]
    expression = f"{domain.generator}({', '.join(filter(None, parts))})"
    return Line(leaf.name, expression, ", ".join(filter(None, words)))


def _scalar_line(name: str, expression: str) -> Line:
    words = re.sub(r" \| (?:float|int)\((.*), (.*)\)$", r", or from \1 to \2", expression)
    return Line(name, expression, re.sub("^nothing", "left out", words.replace(" | ", " or ")))


def _depth(size: Size) -> int:
    """How far from the end of a tensor's shape its innermost axis is."""
    return min(leaf.value.ndim - 1 - axis for leaf, axis in size.axes)


def _named(sizes: list[Size], example: Example) -> list[Size]:
    """Widths come first, and so get their usual length before the room for that is used up."""
    sizes = sorted(sizes, key=lambda size: (is_row(size), _depth(size)))
    for size, name in zip(sizes, itertools.cycle(_NAMES), strict=False):
        size.name = example.new_name(name)
    return sizes


def _range(size: Size) -> Range:
    least, most, usual = (count * size.unit for count in (size.least, size.most, size.usual))
    return Range(size.name, least, most, usual, size.unit, floor=size.floor)


def _differentiated(example: Example) -> list[Leaf]:
    """An input such as a running mean makes the reference refuse, if it requires a gradient."""

    def reached(leaves: Sequence[Leaf]) -> list[Leaf]:
        outcome = example.attempt({}, leaves)
        try:
            return differentiated(outcome, leaves) if outcome else []
        except Exception:
            return []

    floats = example.differentiable
    return reached(floats) or [leaf for leaf in floats if reached([leaf])]


def _arguments(example: Example, texts: dict[Leaf, str], varies: bool) -> list[str]:
    def text(value: Any) -> str:
        if isinstance(value, dict):
            return (
                "{" + ", ".join(f"{scalars.literal(k)}:{text(v)}" for k, v in value.items()) + "}"
            )
        if isinstance(value, list):
            return f"[{', '.join(map(text, value))}]"
        if isinstance(value, tuple):
            return f"({', '.join(map(text, value))}{',' if len(value) == 1 else ''})"
        return texts.get(value, value.name)

    args, keywords = (example.args, dict(example.kwargs)) if varies else ([], {})
    if example.weights is not None:
        keywords[MODULE_WEIGHTS] = example.weights
    return [*map(text, args), *(f"{key}={text(value)}" for key, value in keywords.items())]


def _dtypes(example: Example) -> list[str]:
    if example.main_dtype is None:
        return [example.dtype]
    floats = {leaf.value.dtype for leaf in example.tensors if leaf.is_float}
    # Beside quantized values, float32 is the dtype of their scales, and is no choice.
    first = example.tensors[0].value
    if first.itemsize == 1 and first.dtype != torch.bool and example.dtype == "float32":
        return [example.dtype]
    others: Sequence[str] = dtypes.FLOATS
    if len(floats) > 1:  # a kernel with float32 weights expects no wider data
        others = tuple(name for name in others if name != "float64")
    return list(dict.fromkeys([example.dtype, *others]))


def _works_in_float64(example: Example) -> bool:
    """Otherwise float64 is judged as float32, in which most kernels and many references compute."""
    if example.main_dtype != torch.float64:
        return False
    doubles = [leaf for leaf in example.tensors if leaf.value.dtype == torch.float64]
    moved = {
        leaf: example.values[leaf]
        * (1 + 1e-12 * torch.rand(example.values[leaf].shape, dtype=torch.float64))
        for leaf in doubles
    }
    return not agree(example.attempt({}), example.attempt(moved), in_results_only=True)
