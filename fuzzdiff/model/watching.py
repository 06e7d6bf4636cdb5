"""Run the user's model once, in the reference's worker, and record its calls."""

import contextlib
import itertools
import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import torch
from torch.overrides import TorchFunctionMode

from fuzzdiff.case import dtypes
from fuzzdiff.case.model import Ref, Step, TensorType
from fuzzdiff.kernel.answering import Answerer, BadExample
from fuzzdiff.model.recording import MODEL, Call, Recording, saved
from fuzzdiff.ops.writes import written_position
from fuzzdiff.recorder.names import api_of, is_bookkeeping
from fuzzdiff.recorder.randomness import RandomState
from fuzzdiff.recorder.respelling import respelled
from fuzzdiff.recorder.steps import BadArgument, Recorder
from fuzzdiff.recorder.tensors import tensors_in, to_numpy, type_of
from fuzzdiff.spec.stored import is_within_reach


def _version(tensor: Any) -> int:
    return 0 if tensor.is_inference() else tensor._version


@dataclass(kw_only=True)
class _Saving(Recorder):
    folder: Path
    files: dict[str, str] = field(default_factory=dict)
    types: dict[str, TensorType] = field(default_factory=dict)
    differentiable: set[str] = field(default_factory=set)
    versions: dict[int, int] = field(default_factory=dict)  # of each tensor, when it was named

    def note(self, name: str, tensor: Any) -> None:
        self.types[name], self.versions[id(tensor)] = type_of(tensor), _version(tensor)
        self.differentiable |= {name} if tensor.requires_grad else set()

    def add_input(self, tensor: Any) -> str:
        name = super().add_input(tensor)
        self.files[name] = saved(self.folder, to_numpy(tensor))
        self.note(name, tensor)
        return name

    def is_stale(self, tensor: Any) -> bool:
        """Whether it was written through a view. If so it becomes an input, as it is now."""
        is_stale = self.versions.get(id(tensor), _version(tensor)) != _version(tensor)
        return is_stale and bool(self.add_input(tensor))


class _Watcher(TorchFunctionMode):
    def __init__(self, recorder: _Saving) -> None:
        super().__init__()
        self.recorder = recorder
        self.calls: list[Call] = []
        self.stack: list[tuple[str, int]] = []
        self.cut: dict[str, None] = {}  # layers that read what was written through a view

    @property
    def layer(self) -> str:
        return (self.stack[-1][0] if self.stack else "") or MODEL

    def __torch_function__(self, function: Any, _: Any, args: Any = (), kwargs: Any = None) -> Any:
        api, kwargs = api_of(function), kwargs or {}
        if is_bookkeeping(api):
            return function(*args, **kwargs)
        given = list(tensors_in([args, list(kwargs.values())]))
        try:
            if [tensor for tensor in given if self.recorder.is_stale(tensor)]:
                self.cut[self.layer] = None
            step = self.recorder.step_of(*respelled(api, args, kwargs))
        except BadArgument as what:
            raise BadExample(f"{self.layer} cannot be recorded: {api} is given {what}") from None
        position, state = written_position(step, ()), RandomState(given, kwargs.get("generator"))
        returned = function(*args, **kwargs)
        result = returned if position is None else args[position]
        outputs = list(tensors_in(result))
        if not outputs or (
            position is None and "out" not in kwargs and result is [*given, None][0]
        ):
            return returned
        if state.was_drawn_from(api, outputs):
            if given and not api.endswith("_like"):
                raise BadExample(f"{self.layer} draws random numbers in {api}: call .eval() first")
        elif is_within_reach(step):
            self._add(step, position, result)
        else:
            self.calls.append(Call(api, tuple(self.stack)))
        return returned

    def _add(self, step: Step, written: int | None, result: Any) -> None:
        recorder, results, norms = self.recorder, {}, {}
        start = len(recorder.steps)

        def add(step: Step, tensor: Any) -> Ref:
            name = recorder.add_step(step, tensor)
            recorder.note(name, tensor)
            results[name], norms[name] = type_of(tensor), norm_of(tensor)
            return Ref(name)

        if written is not None:  # so that a name has one value for good
            copy = add(Step("", "method", "torch.Tensor.clone", (step.args[written],)), result)
            step = step._replace(args=(*step.args[:written], copy, *step.args[written + 1 :]))
            norms.clear()
        if torch.is_tensor(result):
            add(step, result)
        else:
            several = Ref(recorder.add_step(step, result))
            for place, item in enumerate(result):
                if torch.is_tensor(item):
                    results[f"{several.name}[{place}]"] = type_of(item)
                    add(Step("", "method", "torch.Tensor.__getitem__", (several, place)), item)
        is_strided = any(t._is_view() and not t.is_contiguous() for t in tensors_in(result))
        steps = tuple(recorder.steps[start:])
        self.calls.append(Call(step.api, tuple(self.stack), steps, results, norms, is_strided))

    @contextlib.contextmanager
    def following(self, model: Any) -> Iterator[None]:
        serial = itertools.count()

        def leave(*_: Any) -> None:
            self.stack.pop()

        with contextlib.ExitStack() as hooks:
            for path, module in model.named_modules():
                if isinstance(module, torch.jit.ScriptModule):
                    raise BadExample(f"{path or MODEL} cannot be recorded: it is TorchScript")

                def enter(*_: Any, path: str = path) -> None:
                    self.stack.append((path, next(serial)))

                hooks.enter_context(module.register_forward_pre_hook(enter, prepend=True))
                hooks.enter_context(module.register_forward_hook(leave))
            if "torch._dynamo" in sys.modules and hasattr(torch.compiler, "set_stance"):
                hooks.enter_context(torch.compiler.set_stance("force_eager"))
            yield


def norm_of(tensor: Any) -> float:
    sizes = (tensor.detach() if tensor.is_complex() else tensor.detach().float()).abs()
    return float(sizes.nan_to_num(0, 0, 0).clamp(max=1e4).sum())


def _outputs_in(value: Any, path: str = "") -> Iterator[tuple[str, Any]]:
    if torch.is_tensor(value):
        yield path or "the output", value
    elif isinstance(value, Mapping) or hasattr(value, "__dataclass_fields__"):
        for key, item in (value if isinstance(value, Mapping) else vars(value)).items():
            yield from _outputs_in(item, f"{path}.{key}" if path else str(key))
    elif isinstance(value, tuple | list):
        for place, item in enumerate(value):
            yield from _outputs_in(item, f"{path or 'output'}[{place}]")


def _as_call(example: Any) -> tuple[Sequence[Any], Mapping[str, Any]]:
    if isinstance(example, Mapping):
        return (), dict(example)
    is_pair = isinstance(example, tuple) and len(example) == 2
    if is_pair and isinstance(example[0], tuple | list) and isinstance(example[1], Mapping):
        return example[0], dict(example[1])
    return (example if isinstance(example, tuple | list) else (example,)), {}


@contextlib.contextmanager
def _as_the_users(what: Any) -> Iterator[None]:
    """`what` gives the words for the part of their code that is running."""
    try:
        yield
    except BadExample:
        raise
    except (Exception, SystemExit) as error:
        raise BadExample(f"{what()} raises {type(error).__name__}: {error}") from None


class Watching(Answerer):
    def record(self, source: str, folder: str, dtype: str | None, backward: bool) -> Recording:
        """`source` binds `model` and `example`."""
        names: dict[str, Any] = {"torch": torch}
        with _as_the_users(lambda: "loading the model or the example"):
            exec(source, names)
            model, example = names["model"], names["example"]
            model = model if isinstance(model, torch.nn.Module) else model()
            args, kwargs = _as_call(example() if callable(example) else example)
        if not isinstance(model, torch.nn.Module):
            raise BadExample(f"the model must be an nn.Module, not {type(model).__name__}")
        if dtype:
            model.to(getattr(torch, dtype))
            args, kwargs = torch.utils._pytree.tree_map_only(
                torch.Tensor,
                lambda t: t.to(getattr(torch, dtype)) if t.is_floating_point() else t,
                (args, kwargs),
            )
        recorder = _Saving(folder=Path(folder), keeps_data=False)
        watcher = _Watcher(recorder)
        with (
            _as_the_users(lambda: f"on the example, {watcher.layer}"),
            torch.set_grad_enabled(backward),
            watcher.following(model),
            watcher,
        ):
            result = model(*args, **kwargs)
        tensors = dict(_outputs_in(result))
        if [tensor for tensor in tensors.values() if recorder.is_stale(tensor)]:
            watcher.cut[MODEL] = None
        if not tensors or not any(call.steps for call in watcher.calls):
            raise BadExample(
                f"{MODEL} cannot be recorded: it returns no tensor that torch computed"
            )
        floats = [kind.dtype for kind in recorder.types.values() if kind.dtype in dtypes.FLOATS]
        cut = "{} reads a tensor that was written through a view, and gets the reference's values."
        return Recording(
            recorder.files,
            recorder.types,
            frozenset(recorder.differentiable if backward else ()),
            tuple(watcher.calls),
            {key: ref.name for key, ref in recorder.step_of("", (), tensors).kwargs.items()},
            max(floats, key=floats.count, default="float32"),
            tuple(map(cut.format, watcher.cut)),
        )
