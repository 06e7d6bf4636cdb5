"""Watch every torch call. One that was seen before costs a look-up and a count."""

import contextlib
import math
import os
import sys
import threading
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import torch
from torch.overrides import TorchFunctionMode

from fuzzdiff.recorder.names import api_of, computes_without_result, is_bookkeeping
from fuzzdiff.recorder.randomness import RandomState
from fuzzdiff.recorder.steps import NotRecordable
from fuzzdiff.recorder.tensors import dtype_name, tensors_in
from fuzzdiff.trace.calls import Bookkeeping, Sample, Spread, Uncovered
from fuzzdiff.trace.describing import Described, describe, under_autocast
from fuzzdiff.trace.foreach import foreach_functions, single_calls
from fuzzdiff.trace.journal import Journal
from fuzzdiff.trace.measuring import spreads_of
from fuzzdiff.trace.origins import Origins
from fuzzdiff.trace.readouts import Readouts
from fuzzdiff.trace.slots import Slots

_REMEMBERED = 4096  # fingerprints
# A distinct call's data is measured this many times, and then whenever its count has doubled.
_FIRST_MEASUREMENTS = 32
_PLAIN = frozenset({bool, int, str, type(None), type(...), torch.dtype, torch.memory_format})


def _fingerprint(values: Any, floats: list[float]) -> tuple[Any, ...]:
    """A cheap key: calls that share it differ only in their floats, which are put in `floats`."""
    parts: list[Any] = []
    for value in values:
        kind = type(value)
        if kind in _PLAIN:
            parts.append((kind, value))
        elif kind is float:
            floats.append(value)
            parts.append(math.isfinite(value) or repr(value))
        elif isinstance(value, torch.Tensor):
            facts = value.shape, value.stride(), value.dtype, value.requires_grad, value.is_meta
            parts.append((kind, facts, value.layout))
        elif isinstance(value, tuple | list):
            parts.append((kind, _fingerprint(value, floats) if len(value) <= 256 else object()))
        elif kind is slice:
            parts.append((kind, _fingerprint((value.start, value.stop, value.step), floats)))
        else:
            parts.append(kind if kind is torch.device else object())
    return tuple(parts)


class _Pending(NamedTuple):
    """What is known of a call before it is made."""

    api: str
    key: Any  # its fingerprint
    call: Described | Uncovered | Bookkeeping
    is_from_foreach: bool
    spreads: tuple[Spread | None, ...] | None = None  # None if it is not measured this time
    random_state: RandomState | None = None


class Watcher(TorchFunctionMode):
    def __init__(self, journal: Journal) -> None:
        super().__init__()
        self._journal, self._counts, self._slots = journal, journal.counts, Slots(journal)
        self._origins, self._readouts = Origins(), Readouts()
        self._lock = threading.RLock()
        self._by_function: dict[Any, int] = {}  # where the arguments make no difference
        self._by_fingerprint: dict[Any, int] = {}
        # For a call whose floats are new each time, as an optimizer's step size is.
        self._for_other_floats: dict[Any, int] = {}
        self._foreach = foreach_functions()
        self._process = os.getpid()
        self._undo = contextlib.ExitStack()

    def start(self) -> None:
        """Record in this thread, and in those that start from now on."""
        if "torch._dynamo" in sys.modules and hasattr(torch.compiler, "set_stance"):
            self._undo.enter_context(torch.compiler.set_stance("force_eager"))
        profile = threading.getprofile()

        def enter_thread(*_: Any) -> None:
            sys.setprofile(profile)
            self.__enter__()

        threading.setprofile(enter_thread)
        self._undo.callback(threading.setprofile, profile)
        self._undo.enter_context(self)

    def stop(self) -> None:
        self._undo.close()
        with self._lock:
            self._process = 0
            self._journal.close()

    def __torch_function__(
        self, func: Callable[..., Any], types: Any, args: Sequence[Any] = (), kwargs: Any = None
    ) -> Any:
        kwargs = kwargs or {}
        if torch.compiler.is_compiling() or self._process != os.getpid():
            return func(*args, **kwargs)
        if func is torch.Tensor.backward and type(args[0]) is torch.Tensor:
            with self:  # for what a backward pass calls in Python: a custom Function, a checkpoint
                return torch.autograd.backward(args[0], kwargs.pop("gradient", None), **kwargs)
        if func in self._foreach and (parts := single_calls(self._foreach[func], args, kwargs)):
            pending = [self._before(*part, is_from_foreach=True) for part in parts]
            results = func(*args, **kwargs)
            for seen, result in zip(pending, results or args[0], strict=False):
                self._after(seen, result)
            return results
        seen = self._before(func, args, kwargs)
        result = func(*args, **kwargs)
        self._after(seen, result)
        if func in Readouts.readers:
            self._readouts.note(args[0])
        return result

    def _needs_measuring(self, slot: int) -> bool:
        count = self._counts[slot]
        return count < _FIRST_MEASUREMENTS or not count & count - 1

    def _before(
        self, func: Any, args: Sequence[Any], kwargs: dict[str, Any], is_from_foreach: bool = False
    ) -> int | _Pending:
        """Its slot, if it only needs counting. Otherwise it is measured now, before it writes."""
        if slot := self._by_function.get(func):
            return slot
        try:
            modes = torch.is_grad_enabled(), torch._C._is_any_autocast_enabled()
            floats: list[float] = []
            given = _fingerprint((*args, *kwargs.values()) if kwargs else args, floats)
            key: Any = (func, modes, given, *kwargs), *floats
        except RuntimeError:  # a tensor with no sizes or strides
            key = None
        if slot := self._by_fingerprint.get(key):
            if not self._needs_measuring(slot):
                return slot
        elif key and (slot := self._for_other_floats.get(key[0])):
            return slot
        api = api_of(func)
        if is_bookkeeping(api):
            with self._lock:
                slot = self._by_function[func] = self._slots.of_name(Bookkeeping(api))
            return slot
        call = _described(api, args, kwargs, self._readouts)
        if isinstance(call, Described):
            own = self._slots.own(call.way, call.row)
            if own is None or self._needs_measuring(own):
                spreads = spreads_of(call.way.api, call.tensors)
                random_state = RandomState(call.tensors, kwargs.get("generator"))
                return _Pending(api, key, call, is_from_foreach, spreads, random_state)
        return _Pending(api, key, call, is_from_foreach)

    def _after(self, seen: int | _Pending, result: Any) -> None:
        if isinstance(seen, int):
            self._counts[seen] += 1
            return
        outputs = list(tensors_in(result))
        if any(output.is_meta for output in outputs):
            seen = seen._replace(call=Bookkeeping(f"{seen.api} on the meta device"), key=None)
        elif not outputs and not computes_without_result(seen.api):
            seen = seen._replace(call=Bookkeeping(seen.api))
        with self._lock:
            if self._process:
                slot = self._slot_of(seen, outputs)
                self._counts[slot] += 1
                if len(self._by_fingerprint) >= _REMEMBERED:
                    self._by_fingerprint.clear()
                    self._for_other_floats.clear()
                if seen.key is not None:
                    self._by_fingerprint[seen.key] = slot
                    if self._slots.takes_any_numbers(slot):
                        self._for_other_floats[seen.key[0]] = slot

    def _slot_of(self, seen: _Pending, outputs: list[Any]) -> int:
        call = seen.call
        if not isinstance(call, Described):
            return self._slots.of_name(call)
        if any(output.layout is not torch.strided or output.is_nested for output in outputs):
            return self._slots.of_name(Uncovered(call.way.api, "a sparse or nested result"))
        way, row = under_autocast(call, outputs), call.row
        origin = self._origins.of_current_call()
        slot = self._slots.own(way, row) or self._slots.assign(way, row, origin.optimizer_line)
        if seen.spreads is not None and seen.random_state and self._slots.own(way, row):
            parameters = [t for t in call.tensors if isinstance(t, torch.nn.Parameter)]
            sample = Sample(
                way,
                row,
                seen.spreads,
                dtype_name(outputs[0].dtype) if outputs else "",
                sum(output.numel() for output in outputs),
                seen.random_state.was_drawn_from(way.api, outputs),
                origin,
                seen.is_from_foreach,
                frozenset(size for parameter in parameters for size in parameter.shape),
            )
            self._journal.add(slot, sample)
        return slot


def _described(
    api: str, args: Sequence[Any], kwargs: dict[str, Any], readouts: Readouts
) -> Described | Uncovered | Bookkeeping:
    try:
        return describe(api, args, kwargs, readouts)
    except NotRecordable as reason:
        return Uncovered(api, str(reason))
    except Exception as error:  # the script must go on, whatever it passes
        return Uncovered(api, f"its arguments could not be read ({type(error).__name__})")
