"""Make one call in torch, and add it to the case."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any

import numpy as np
import torch

from fuzzdiff.autotest import arguments
from fuzzdiff.autotest.generators import resolve
from fuzzdiff.autotest.parameters import Parameters, typed_parameters
from fuzzdiff.autotest.recording import Recording, current
from fuzzdiff.autotest.shapes import for_test
from fuzzdiff.autotest.values import is_plain, is_tensor, new_input
from fuzzdiff.case.model import Device, Step, StepKind, refs_in
from fuzzdiff.ops.writes import written_position
from fuzzdiff.recorder.randomness import RandomState
from fuzzdiff.recorder.steps import NotRecordable
from fuzzdiff.sampling import InvalidDraw
from fuzzdiff.worker.explore import fill_weights
from fuzzdiff.worker.signatures import Parameter

_MAX_RESULT_ELEMENTS = 1 << 24
_DEVICE = re.compile(r"(cpu|cuda|xpu|mps|npu)(:\d+)?")
_FROM_DATA = re.compile(r"torch\.(tensor|as_tensor|asarray|from_numpy|\w*Tensor)")
# No two frameworks agree on these values, so torch's go to both as an input.
_UNDEFINED = re.compile(r"(new_)?empty(_like|_strided)?|new")
_SAMPLED = re.compile(r"rand(n|int|perm)?(_like)?|normal|bernoulli|multinomial|poisson")
# These get no step, since their answers follow from a tensor that is compared anyway.
_QUERIES = re.compile(
    r"item|size|n?dim(ension)?|numel|nelement|stride|storage_offset|element_size|type|get_device"
    r"|is_(?!nonzero)\w+"
)
# These do get one where the test compares `x.oneflow.stride()` with `x.pytorch.stride()`.
_LAYOUT_QUERIES = ("stride", "storage_offset", "is_contiguous")
_BACKWARDS = ("torch.Tensor.backward", "torch.autograd.backward", "torch.autograd.grad")
# The argument of `m.train(...)`. torch calls it `mode`, which would say little in a trigger.
_TRAINING = Parameter("training", bool, True)
_TRAIN: Parameters = {0: _TRAINING, "mode": _TRAINING}
_ADDRESSES = ("data_ptr", "storage", "untyped_storage")


def function(api: str, real: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    recording = current(f"{api}()")
    if api.startswith("torch.Tensor."):
        receiver = arguments.settle(recording, args[0], "input")
        return method(receiver, api.rpartition(".")[2], *args[1:], **kwargs)
    if _FROM_DATA.fullmatch(api) and not arguments.has_tensors(args[:1]):
        return _from_data(recording, real, args, kwargs)
    bound = arguments.bind(recording, typed_parameters(api, real), args, kwargs)
    return _record(recording, "function", api, real, *bound)


def method(receiver: Any, member: str, /, *args: Any, **kwargs: Any) -> Any:
    api = receiver._api(member)
    recording = current(f"{api}()")
    receiver = arguments.settle(recording, receiver, "input")
    real = getattr(type(receiver._real), member)
    if member in _ADDRESSES:
        return real(receiver._real)
    parameters = _TRAIN if api == "torch.nn.Module.train" else typed_parameters(api, real, 1)
    args, kwargs = arguments.bind(recording, parameters, args, kwargs)
    if member == "to":
        # Everything is on the case's device from the start.
        args = tuple(arg for arg in args if not _is_device(arg) and arg is not None)
        kwargs = {k: v for k, v in kwargs.items() if k != "device" and v is not None}
        if not args and not kwargs.keys() - {"non_blocking"}:
            return receiver
    elif api == "torch.nn.Module.train":
        member = "train" if all([*args, *kwargs.values()]) else "eval"
        api, real, args, kwargs = receiver._api(member), getattr(torch.nn.Module, member), (), {}
    elif api == "torch.Tensor.requires_grad_":
        return _require_grad(recording, receiver, all([*args, *kwargs.values()]))
    return _record(recording, "method", api, real, (receiver, *args), kwargs)


def call_module(module: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    api = module._class_api()
    recording = current(f"{api}()")
    module = arguments.settle(recording, module, "module")
    cls = type(module._real)
    args, kwargs = arguments.bind(recording, typed_parameters(api, cls.forward, 1), args, kwargs)
    return _record(recording, "call", api, cls.__call__, (module, *args), kwargs)


def assign(receiver: Any, member: str, value: Any) -> None:
    api = receiver._api(member)
    recording = current(f"an assignment to {api}")
    is_flag = isinstance(getattr(receiver._real, member, None), bool)
    value = arguments.settle(recording, value, member, bool if is_flag else None)
    if api == "torch.Tensor.requires_grad":
        _require_grad(recording, receiver, bool(value))
        return
    step = arguments.step_of(recording, "assign", api, (receiver, value), {})
    with recording.asking_torch():
        setattr(receiver._real, member, arguments.for_torch(value))
    recording.add_step(step, None)


def _is_device(value: Any) -> bool:
    if isinstance(value, str):
        return bool(_DEVICE.fullmatch(value))
    return isinstance(value, torch.device | Device) or type(value).__name__ == "device"


def _from_data(
    recording: Recording, real: Any, args: tuple[Any, ...], kwargs: dict[str, Any]
) -> Any:
    """`torch.tensor(array)` makes an input, and so does `torch.Tensor(2, 3)`, which has no data."""

    def settled(value: Any, label: str, annotation: Any = None) -> Any:
        value = resolve(value, label, annotation)
        if isinstance(value, np.ndarray):
            return value.copy()
        return arguments.for_torch(arguments.settle(recording, value, label))

    args = tuple(settled(value, "data") for value in args)
    kwargs = {
        name: settled(value, name, bool if name == "requires_grad" else None)
        for name, value in kwargs.items()
        if name not in ("device", "pin_memory")
    }
    with recording.asking_torch():
        tensor = real(*args, **kwargs)
    is_blank = isinstance(real, type) and all(isinstance(value, int) for value in args)
    return new_input(recording, _filled(tensor) if is_blank else tensor)


def _filled(tensor: Any) -> Any:
    tensor.detach().copy_(torch.rand(tensor.shape) * 4)
    return tensor


def _require_grad(recording: Recording, tensor: Any, wanted: bool) -> Any:
    real = tensor._real
    if real.requires_grad == wanted:
        return tensor
    name = tensor._ref().name
    used = {ref for step in recording.steps for ref in refs_in([step.args, step.kwargs])}
    if name in recording.inputs and name not in used:
        with recording.asking_torch():
            real.requires_grad_(wanted)
        recording.inputs[name] = recording.inputs[name]._replace(requires_grad=wanted)
    elif wanted and not isinstance(real, torch.nn.Parameter):
        # The engine compares the gradients of inputs and parameters, so this becomes one.
        leaf = function("torch.nn.Parameter", torch.nn.Parameter, (tensor,), {})
        vars(tensor).update(vars(leaf))
    else:
        api = "torch.Tensor.requires_grad_"
        _record(recording, "method", api, torch.Tensor.requires_grad_, (tensor, wanted), {})
    return tensor


def _detached(recording: Recording, tensor: Any) -> Any:
    if not tensor._real.requires_grad:
        return tensor
    real = tensor._real.detach()
    step = Step("", "method", "torch.Tensor.detach", (tensor._ref(),))
    return recording.wrap(real, recording.add_step(step, real))


def _allow_writing(recording: Recording, tensor: Any) -> None:
    """A leaf may not be written to, so the engine runs the case on a copy of such an input."""
    name = tensor._ref().name
    if name in recording.inputs and tensor._real.is_leaf and tensor._real.requires_grad:
        vars(tensor)["_real"] = recording.reals[name] = tensor._real.clone()
        recording.copied.add(name)


def _has_one_outcome(step: Step, args: tuple[Any, ...]) -> bool:
    """Whether a call that draws random numbers is rrelu with a single slope."""
    if step.kind == "call":
        settings = vars(args[0]._real)
    else:
        settings = dict(zip(("lower", "upper"), args[1:], strict=False)) | dict(step.kwargs)
    return "rrelu" in step.api.lower() and settings.get("lower", 0) == settings.get("upper", 1)


def _record(
    recording: Recording,
    kind: StepKind,
    api: str,
    run: Callable[..., Any],
    args: tuple[Any, ...],
    kwargs: dict[str, Any],
) -> Any:
    if recording.has_two_sides and api in _BACKWARDS and len(args) <= 2:
        kwargs = {**kwargs, "retain_graph": True}  # the test calls it once for each side
    step = arguments.step_of(recording, kind, api, args, kwargs)
    if kind == "function" and not step.builds_module and kwargs.get("requires_grad") is True:
        plain = {name: value for name, value in kwargs.items() if name != "requires_grad"}
        result = _record(recording, kind, api, run, args, plain)
        return _require_grad(recording, result, True)
    position = written_position(step, recording.steps)
    written = next((arg for i, arg in enumerate(args) if i == position and is_tensor(arg)), None)
    is_under_no_grad = not recording.grad_enabled and not isinstance(run, type)
    if is_under_no_grad:
        args, kwargs = arguments.replace_tensors(lambda t: _detached(recording, t), (args, kwargs))
        step = arguments.step_of(recording, kind, api, args, kwargs)
    elif written is not None and not api.startswith("torch.nn.init."):
        _allow_writing(recording, written)
    real_args, real_kwargs = arguments.for_torch((args, kwargs))
    random_state = RandomState()
    with recording.asking_torch():
        real = run(*real_args, **real_kwargs)
    if real is NotImplemented:
        return real
    is_random = not isinstance(run, type) and random_state.was_drawn_from(api)
    if is_random or _UNDEFINED.fullmatch(step.member):
        if (shared := _share_values(recording, step, args, written, real)) is not None:
            return shared
        if is_random and not _has_one_outcome(step, args):
            recording.random_apis.append(api)
    result = _add(recording, step, args, real)
    if written is not None and real is not None:
        return written
    if is_under_no_grad and kind == "call":
        return arguments.replace_tensors(lambda tensor: _detached(recording, tensor), result)
    return result


def _share_values(
    recording: Recording, step: Step, args: tuple[Any, ...], written: Any, real: Any
) -> Any:
    """Turn the data of `torch.rand` or `x.uniform_()` into an input. None for other calls."""
    if not recording.compares_values:
        recording.has_undefined_values = True
        return None  # the target can make its own
    if _UNDEFINED.fullmatch(step.member):
        has_data = step.member == "new" and not all(isinstance(arg, int) for arg in args[1:])
        return None if has_data else new_input(recording, _filled(real))
    if _SAMPLED.fullmatch(step.member):
        return new_input(recording, real.detach())
    is_fill = step.kind == "method" or step.api.startswith("torch.nn.init.")
    if written is None or not is_fill:
        return None
    values = new_input(recording, real.detach().clone())
    method(_detached(recording, written), "copy_", values)
    return written


def _add(recording: Recording, step: Step, args: tuple[Any, ...], real: Any) -> Any:
    if isinstance(real, torch.Tensor) and real.numel() > _MAX_RESULT_ELEMENTS:
        raise InvalidDraw(f"{step.api} gives more than {_MAX_RESULT_ELEMENTS:,} elements")
    is_module_method = step.api.startswith("torch.nn.Module.")
    name = recording.add_step(step, real)
    if step.builds_module:
        # The engine will give it the same weights, so the test's branches hold in its runs too.
        recording.modules += 1
        with recording.asking_torch():
            seed = recording.seed + 20 * recording.modules
            fill_weights(recording.reals, name, torch.float32, seed)
    if is_module_method and real is args[0]._real:
        return args[0]
    result = recording.wrap(real, name)
    if result is real:
        if not is_plain(tuple(real) if isinstance(real, list) else real):
            raise NotRecordable(
                f"{step.api} returns a {type(real).__name__}: it cannot be recorded"
            )
        is_wanted = step.member in _LAYOUT_QUERIES and args[0]._is_compared_by_hand
        if _QUERIES.fullmatch(step.member) and not is_wanted:
            recording.queries.add(name)
        return for_test(result)
    return result
