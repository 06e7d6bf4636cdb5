"""The same case in another dtype or layout, or on other data."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from fuzzdiff.case import dtypes
from fuzzdiff.case.model import Case, DType, Step, TensorType, refs_in
from fuzzdiff.case.outcome import SETUP, Program

_WIDER = dict.fromkeys(dtypes.FLOATS, "float64") | dict.fromkeys(dtypes.COMPLEX, "complex128")
_NARROWER = {"float64": "float32", "complex128": "complex64"}
_CASTS = {"float64": "double", "float32": "float", "float16": "half", "bfloat16": "bfloat16"}
_CAST_DTYPES = {f"torch.Tensor.{method}": dtype for dtype, method in _CASTS.items()}


def _retype_step(step: Step, new: Mapping[str, str]) -> Step:
    def argument(value: Any) -> Any:
        return DType(new.get(value.name, value.name)) if isinstance(value, DType) else value

    cast = new.get(_CAST_DTYPES.get(step.api, ""))
    return step._replace(
        api=f"torch.Tensor.{_CASTS[cast]}" if cast else step.api,
        args=tuple(map(argument, step.args)),
        kwargs={key: argument(value) for key, value in step.kwargs.items()},
        body=tuple(_retype_step(inner, new) for inner in step.body),
    )


def _retype(case: Case, of_steps: Mapping[str, str], of_data: Mapping[str, str]) -> Case:
    def retyped(tensor: Any) -> Any:
        dtype = of_data.get(tensor.dtype)
        return tensor._replace(dtype=dtype, data=tensor.data.astype(dtype)) if dtype else tensor

    results = {
        k: TensorType(of_steps.get(t.dtype, t.dtype), t.shape) for k, t in case.results.items()
    }
    return case._replace(
        inputs=tuple(map(retyped, case.inputs)),
        weights=tuple(map(retyped, case.weights)),
        steps=tuple(_retype_step(step, of_steps) for step in case.steps),
        dtype=of_data.get(case.dtype, case.dtype),
        results=results,
        upstream={
            key: values.astype(dtypes.storage(results[key].dtype))
            for key, values in case.upstream.items()
        },
        alternatives={},
    )


def widen(case: Case, unpacks_float8: bool = True) -> Case:
    """The same case in float64."""
    wider = _WIDER | dict.fromkeys(dtypes.FLOAT8 * unpacks_float8, "float64")
    # Integers that an op turns into floats are rounded on the way in, like any other input.
    is_integral = case.dtype not in (*wider, *dtypes.FLOAT8)
    if is_integral and all(result.dtype in wider for result in case.results.values()):
        wider[case.dtype] = "float64"
    wide = _retype(case, _WIDER, wider)._replace(dtype=wider.get(case.dtype, "float64"))
    return wide._replace(steps=tuple(_made_in_float64(case, step) for step in wide.steps))


def _made_in_float64(case: Case, step: Step) -> Step:
    """A call that takes no tensor and names no dtype works in the default one."""
    is_factory = step.kind == "function" and not any(refs_in([step.args, step.kwargs]))
    if is_factory and [result.dtype for result in case.results_of(step.name)] == ["float32"]:
        return step._replace(kwargs={"dtype": DType("float64"), **step.kwargs})
    return step


def with_scaled_numbers(case: Case, factor: float) -> Case:
    """The same case with each Python float among its arguments times `factor`."""

    def scaled(value: Any) -> Any:
        return value * factor if isinstance(value, float) else value

    return case._replace(
        steps=tuple(
            step._replace(
                args=tuple(map(scaled, step.args)),
                kwargs={key: scaled(value) for key, value in step.kwargs.items()},
            )
            for step in case.steps
        )
    )


def without_halves(case: Case) -> Case:
    """The same case with float32 in place of half precision."""
    wider = dict.fromkeys(dtypes.HALVES, "float32")
    return _retype(case, wider, wider)


def narrow(case: Case) -> Case:
    """The same case with float32 in place of float64."""
    return _retype(case, _NARROWER, _NARROWER)


def contiguous(case: Case) -> Case:
    return case._replace(inputs=tuple(t._replace(layout="contiguous") for t in case.inputs))


def with_data(program: Program, change: Callable[[np.ndarray, int], np.ndarray]) -> Program:
    """The program with `change(array, its position)` in place of each inexact array."""
    data = {
        name: np.asarray(change(array, position), array.dtype)
        if array.dtype.kind in "fc"
        else array
        for position, (name, array) in enumerate(program.data.items())
    }
    return program._replace(data=data)


def with_rounded_steps(
    program: Program, case: Case, errors: Callable[[int, tuple[int, ...]], np.ndarray]
) -> Program:
    """The program in torch's spelling, with each inner result off by `errors(position, shape)`."""
    lines, data = list(program.lines), dict(program.data)
    ends = {owner: i for i, owner in enumerate(program.owners) if lines[i][1] is None}
    for position, step in enumerate(case.steps[:-1]):
        name, result = step.name, case.results.get(step.name)
        if result and result.dtype in dtypes.INEXACT and name in ends:
            data[f"{name}_error"] = errors(position, result.shape)
            error = f"torch.tensor({name}_error)"
            # An expanded tensor cannot be written.
            change = f"0 in {name}.stride() or {name}.data.mul_(1 + {error}).add_({error} / 1000)"
            lines[ends[name]] = (f"{lines[ends[name]][0]}\n{change}", None)
    return program._replace(lines=lines, data=data)


def with_inner_errors(program: Program, step: float, finer: float, seed: int) -> Program:
    """The program with an error in each of ATen's results. It fails in any other framework.

    The statistics of a softmax get `finer` times that error.
    """
    start = (
        "assert 'torch' in __import__('sys').modules\n"
        "from fuzzdiff.worker.inner_errors import InnerErrors as _InnerErrors\n"
        f"_errors = _InnerErrors({step!r}, {step * finer!r}, {seed})"
    )
    lines = program.under("_errors").lines
    return program._replace(lines=[(start, None), *lines], owners=[SETUP, *program.owners])
