"""Draw a spec's call so that one of its tensors can be an earlier result."""

from collections.abc import Callable, Mapping
from typing import Any

from fuzzdiff.case.model import Input
from fuzzdiff.execution.programs.values import Value
from fuzzdiff.sampling import Choice
from fuzzdiff.sampling.draft import Draft

Fixed = Mapping[str, Any]  # values of choices, by path


def data_choice(draft: Draft, tensor: Input) -> tuple[str, Choice] | None:
    """None for a tensor with a structure, such as a triangular matrix."""
    return next(((p, c) for p, c in draft.of_kind("values") if c.value is tensor.data), None)


def can_stand_for(value: Value, tensor: Input, draft: Draft) -> bool:
    found = data_choice(draft, tensor)
    if found is None or (value.dtype, value.data.shape) != (tensor.dtype, tensor.data.shape):
        return False
    path, (_, _, _, (_, low, high, _)) = found
    is_inexact = value.data.dtype.kind in "fc"
    if is_inexact and draft.case.backward and f"{path}.grad" not in draft.choices:
        return False  # the call has no derivative by this argument
    least, most = float(value.data.real.min()), float(value.data.real.max())
    return (low is None or least >= low) and (high is None or most <= high)


def fitted(draw: Callable[[Fixed], Draft], name: str, value: Value) -> tuple[Draft, Fixed]:
    """A draw whose input `name` has the value's dtype and shape, if the spec allows that."""
    wanted = value.data.shape

    def shape_in(draft: Draft) -> tuple[int, ...] | None:
        return next((t.data.shape for t in draft.case.inputs if t.name == name), None)

    fixed: dict[str, Any] = {"dtype#": value.dtype}
    draft = draw(fixed)
    for path, choice in list(draft.of_kind("shape", "size")):
        shape = shape_in(draft)
        if shape is None or shape == wanted:
            break
        if choice.kind == "shape":
            # It may be the leading axes only, such as the batch before a matrix.
            rank = len(wanted) - (len(shape) - len(choice.value))
            fixed[path] = wanted[: max(0, rank)]
        else:
            moved = shape_in(draw({**fixed, path: choice.value + 1}))
            if moved is None or not len(moved) == len(shape) == len(wanted) or moved == shape:
                continue
            axis = next(axis for axis, size in enumerate(shape) if moved[axis] != size)
            fixed[path] = choice.value + (wanted[axis] - shape[axis]) // (moved[axis] - shape[axis])
        draft = draw(fixed)
    return draft, fixed
