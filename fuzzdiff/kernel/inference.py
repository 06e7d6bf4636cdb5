"""From an example and a reference to what a spec may draw. It never calls the kernel."""

import itertools
from collections.abc import Collection, Sequence
from typing import Any

import torch

from fuzzdiff.case import dtypes
from fuzzdiff.case.model import MODULE_WEIGHTS
from fuzzdiff.kernel import scalars
from fuzzdiff.kernel.axes import Size, free_sizes, resized
from fuzzdiff.kernel.example import BadExample, Example, Leaf, agree, differentiated
from fuzzdiff.kernel.inferred import Inferred, Line
from fuzzdiff.kernel.tensors import domain_of, dtype_text, slot_text
from fuzzdiff.recorder.tensors import dtype_name
from fuzzdiff.targets.torch.kernel import is_interpreting

# Each is one past a power of two.
_HIDDEN, _VOCABULARY, _ROWS, _INTERPRETED_ROWS = 32769, 262145, 4097, 129
_NAMES = "nmkbhdtpqrsuvw"


def check_example(example: Example, reference: Any) -> None:
    try:
        first = example.call(reference, {})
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
            "the reference gives another result each time, so there is nothing to compare with: "
            "turn dropout off, or pass the random numbers in as a tensor"
        )


def infer(example: Example, has_backward: bool, frozen: Collection[str]) -> Inferred:
    """No gradient is asked of the `frozen`."""
    sizes = _named(free_sizes(example), example)
    domains = {leaf: domain_of(leaf, example, sizes) for leaf in example.tensors}
    for size in sizes:
        _set_range(size, example)
    with_gradient = [leaf for leaf in _differentiated(example) if leaf.name not in frozen]
    notes = []
    if with_gradient and not has_backward:
        notes.append("The kernel has no backward pass, so its gradients are not checked.")
        with_gradient = []
    lines = [_size_line(size) for size in sizes]
    texts: dict[Leaf, str] = {}
    for leaf in example.leaves:
        if leaf.is_tensor:
            generator, arguments, words = domains[leaf]
            axes = (slot_text((leaf, axis), sizes) for axis in range(leaf.value.ndim))
            shape, dtype = f"[{', '.join(axes)}]", dtype_text(leaf, example)
            parts = [shape, arguments, f"dtype={dtype}"]
            parts += (
                ["grad=False"]
                if with_gradient and leaf.is_float and leaf not in with_gradient
                else []
            )
            expression = f"{generator}({', '.join(filter(None, parts))})"
            kind = "float" if dtype == "dtype" else dtype
            lines.append(
                Line(leaf.name, expression, ", ".join(filter(None, [kind + shape, words])))
            )
        elif " | " in (expression := scalars.expression_of(leaf, example, sizes)):
            words = expression.replace(" | float(", ", or from ").replace(" | ", " or ")
            words = " to ".join(words[:-1].rsplit(", ", 1)) if "float(" in expression else words
            lines.append(Line(leaf.name, expression, words))
        else:
            texts[leaf] = expression
    usual = example.attempt({})
    assert usual is not None
    return Inferred(
        lines,
        _arguments(example, texts),
        _dtypes(example),
        [leaf.name for leaf in with_gradient],
        [leaf.name for leaf in example.written(usual, {})],
        None if _works_in_float64(example) else "float32",
        notes,
        [leaf.name for leaf in example.on_host],
    )


def _depth(size: Size) -> int:
    """How far from the end of a tensor's shape its innermost axis is."""
    return min(leaf.value.ndim - 1 - axis for leaf, axis in size.axes)


def _is_row(size: Size) -> bool:
    """Whether it counts rows, as that of labels does, and is no tensor's width."""
    widths = [leaf for leaf, axis in size.axes if leaf.is_float and axis == leaf.value.ndim - 1]
    has_rows = any(axis < leaf.value.ndim - 1 for leaf, axis in size.axes)
    return has_rows and not any(leaf.value.ndim > 1 for leaf in widths)


def _named(sizes: list[Size], example: Example) -> list[Size]:
    """Widths come first, and so get their usual length before the room for that is used up."""
    sizes = sorted(sizes, key=lambda size: (_is_row(size), _depth(size)))
    for size, name in zip(sizes, itertools.cycle(_NAMES), strict=False):
        size.name = example.new_name(name)
    return sizes


def _set_range(size: Size, example: Example) -> None:
    is_flat = all(leaf.value.ndim <= 1 for leaf in example.tensors)
    if size.is_vocabulary or is_flat:
        most = _HIDDEN if is_interpreting() and is_flat else _VOCABULARY
    elif _is_row(size):
        most = _INTERPRETED_ROWS if is_interpreting() else _ROWS
    else:
        most = _HIDDEN
    factor = min(size.factors[slot] for slot in size.axes)
    size.most = max(most // factor, size.usual + 1)
    # An empty batch is usual, as for an expert with no tokens. An empty row is not.
    is_batch = all(axis == 0 for _, axis in size.axes) and not size.is_vocabulary
    if is_batch and size.least == 1 and any(example.tensors[0] is leaf for leaf, _ in size.axes):
        empty = example.attempt(resized(example, dict.fromkeys(size.factors, 0)))
        if empty is not None and empty.is_finite:
            size.least = 0


def _size_line(size: Size) -> Line:
    expression = f"size({size.least}, {size.most}, usual={size.usual})"
    return Line(
        size.name, expression, f"{size.least} to {size.most:,}; the example has {size.usual:,}"
    )


def _differentiated(example: Example) -> list[Leaf]:
    """An input such as a running mean makes the reference refuse, if it requires a gradient."""

    def reached(leaves: Sequence[Leaf]) -> list[Leaf]:
        outcome = example.attempt({}, leaves)
        try:
            return differentiated(outcome, leaves) if outcome else []
        except Exception:
            return []

    floats = [leaf for leaf in example.tensors if leaf.is_float and leaf not in example.buffers]
    return reached(floats) or [leaf for leaf in floats if reached([leaf])]


def _arguments(example: Example, texts: dict[Leaf, str]) -> str:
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

    keywords = dict(example.kwargs)
    if example.weights is not None:
        keywords[MODULE_WEIGHTS] = example.weights
    return ", ".join([*map(text, example.args), *(f"{k}={text(v)}" for k, v in keywords.items())])


def _dtypes(example: Example) -> list[str]:
    if example.main_dtype is None:
        return [dtype_name(example.tensors[0].value.dtype)]
    own = dtype_name(example.main_dtype)
    floats = {leaf.value.dtype for leaf in example.tensors if leaf.is_float}
    others: Sequence[str] = dtypes.FLOATS
    if len(floats) > 1:  # a kernel with float32 weights expects no wider data
        others = tuple(name for name in others if name != "float64")
    return list(dict.fromkeys([own, *others]))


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
