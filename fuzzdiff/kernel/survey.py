"""What the coordinator asks of workers before a run. Each answer is JSON."""

import json
import sys
from collections.abc import Callable
from dataclasses import asdict
from typing import Any

import torch

from fuzzdiff.kernel.example import (
    BadExample,
    Call,
    Example,
    as_call,
    differentiated,
    shared_weights,
)
from fuzzdiff.kernel.inference import check_example, infer
from fuzzdiff.recorder.tensors import dtype_name

Names = dict[str, Any]  # those of the worker's prelude
attached: list[Any] = []  # the tensors that go with the answer


def answer(question: str, names: Names, *arguments: Any) -> str:
    try:
        return json.dumps(_QUESTIONS[question](names, *arguments))
    except BadExample as error:
        return json.dumps({"error": str(error)})


def _load_example(source: str) -> Call:
    names = {"sys": sys, "torch": torch}
    try:
        exec(source, names)
        example: Any = names["example"]
        torch.manual_seed(0)
        returned = example() if callable(example) else example
    except (Exception, SystemExit) as error:
        raise BadExample(f"cannot get the example: {type(error).__name__}: {error}") from None
    return as_call(returned)


def _weights(function: Any) -> dict[str, list[int]] | None:
    if not isinstance(function, torch.nn.Module):
        return None
    return {name: list(weight.shape) for name, weight in shared_weights(function).items()}


def _describe(names: Names, variable: str) -> dict[str, Any]:
    if not callable(names[variable]):
        raise BadExample(f"the {variable} is a {type(names[variable]).__name__}, not a function")
    return {"weights": _weights(names[variable])}


def _example(names: Names, source: str, shares_weights: bool) -> Example:
    call = _load_example(source)
    return Example(call, names["reference"], names["with_weights"], shares_weights)


def _check(names: Names, source: str, shares_weights: bool) -> dict[str, Any]:
    example = _example(names, source, shares_weights)
    check_example(example, names["reference"])
    attached[:] = [leaf.value for leaf in example.tensors]
    return {
        "device": example.device,
        "names": [leaf.name for leaf in example.leaves],
        "dtype": dtype_name(example.main_dtype or attached[0].dtype),
        "layouts": [leaf.layout for leaf in example.tensors],
    }


def _try_kernel(names: Names, source: str, shares_weights: bool, device: str) -> dict[str, Any]:
    """What the kernel leaves out on purpose. Whatever else goes wrong is for the run to find."""
    kernel = names["kernel"]
    example = Example(_load_example(source), kernel, names["with_weights"], shares_weights)
    floats = [leaf for leaf in example.tensors if leaf.is_float and leaf not in example.buffers]
    moved = {leaf: leaf.value.to(device) for leaf in example.tensors if leaf not in example.on_host}
    weights = (example.weights or {}).values()
    is_marked = any(leaf.is_marked and leaf not in weights for leaf in floats)
    has_backward, frozen, guards = True, [], names["Guards"]()
    guards.surround(torch.zeros(1).to(device))
    is_guarded = bool(guards.bands)
    try:
        with guards:
            outcome = example.call(kernel, moved, floats)
            has_backward = any(getattr(r, "requires_grad", False) for r in outcome.results)
            reached = differentiated(outcome, floats)
    except Exception as error:
        has_backward = not any(sign in str(error) for sign in _NO_BACKWARD)
    else:
        if is_marked:
            frozen = [leaf for leaf in floats if not leaf.is_marked and leaf not in reached]
    has_backward |= is_marked  # its author expects a gradient, so to give none is a finding
    positions = [example.leaves.index(leaf) for leaf in frozen]
    return {"has_backward": has_backward, "frozen": positions, "is_guarded": is_guarded}


def _infer(
    names: Names, source: str, shares: bool, has_backward: bool, frozen: list[str]
) -> dict[str, Any]:
    return asdict(infer(_example(names, source, shares), has_backward, frozen))


_NO_BACKWARD = (
    "on Tensor that requires grad",  # it calls numpy()
    "don't support automatic differentiation",  # it passes out=
    "no autograd formula was registered",
    "must implement either the backward or vjp method",
)
_QUESTIONS: dict[str, Callable[..., dict[str, Any]]] = {
    "describe": _describe,
    "check": _check,
    "try": _try_kernel,
    "infer": _infer,
}
