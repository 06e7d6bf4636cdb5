"""A test function as a source of cases."""

import math
import random
import warnings
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import torch

from fuzzdiff.autotest.generators import Generator, resolve
from fuzzdiff.autotest.recorded import wrap
from fuzzdiff.autotest.recording import Recording, refusing_functions
from fuzzdiff.autotest.tidy import snapshot, tidy
from fuzzdiff.autotest.values import Recorded, Results
from fuzzdiff.case.model import Backward, Case, Leniency, Licence
from fuzzdiff.ops.blamed_step import SNAPSHOT
from fuzzdiff.oracle.verdict import headline, scrub
from fuzzdiff.recorder.steps import NotRecordable
from fuzzdiff.recorder.tensors import tensors_in
from fuzzdiff.sampling import Chooser, InvalidDraw

# A test with fewer cases gets none with a NaN result, behind which a wrong value could hide.
_ENOUGH_CASES = 5


@dataclass(frozen=True)
class Options:
    n: int
    auto_backward: bool
    rtol: float
    atol: float
    check_graph: bool
    check_allclose: bool
    check_dtype: bool
    check_grad_use_random_data: bool
    include_complex: bool


class NothingRecorded(Exception):
    """The test made no call that a target could repeat."""


@contextmanager
def borrowed_globals() -> Iterator[None]:
    """Each draw seeds the global random streams. Other tests find them as they left them."""
    python, numpy, pytorch = random.getstate(), np.random.get_state(), torch.get_rng_state()
    threads = torch.get_num_threads()
    torch.set_num_threads(1)  # as in the workers, whose results a test's branches must match
    try:
        yield
    finally:
        random.setstate(python)
        np.random.set_state(numpy)
        torch.set_rng_state(pytorch)
        torch.set_num_threads(threads)


@dataclass
class FunctionSource:
    name: str
    function: Callable[[], Any]
    options: Options
    device: str
    # Once a failure is being minimized, edited choices may break the test's own assumptions.
    is_minimizing: bool = False
    random_apis: set[str] = field(default_factory=set)
    _refusals: Counter[str] = field(default_factory=Counter)  # by reason, without its numbers
    _examples: dict[str, str] = field(default_factory=dict)

    @property
    def commonest_refusal(self) -> str:
        """With its numbers. It leaves out signed data, which the test did not ask for."""
        return next((self._examples[reason] for reason, _ in self._refusals.most_common(1)), "")

    def _refuse(self, recording: Recording, error: Exception) -> InvalidDraw:
        kind = "" if isinstance(error, InvalidDraw) else f"{type(error).__name__}: "
        reason = kind + scrub(str(error))
        if not recording.is_signed:
            self._refusals[reason] += 1
            self._examples.setdefault(reason, kind + headline(str(error)))
        return InvalidDraw(reason)

    def draw(self, chooser: Chooser) -> Case:
        __tracebackhide__ = True
        options, seed = self.options, chooser.seed()
        recording = Recording(
            chooser,
            self.device,
            seed,
            options.include_complex,
            options.check_allclose,
            stand_in=wrap,
        )
        random.seed(seed)
        np.random.seed(seed)
        torch.default_generator.manual_seed(seed)
        try:
            with recording.active(), warnings.catch_warnings(), torch.enable_grad():
                warnings.simplefilter("ignore")
                with refusing_functions():
                    return self._case(recording, self.function())
        except Exception as error:
            is_refusal = error is recording.refusal or isinstance(error, InvalidDraw | IndexError)
            # An assertion may count on data in [0, 1), and is tested again on such data.
            is_excused = recording.is_signed and isinstance(error, AssertionError)
            if is_refusal or is_excused or self.is_minimizing:
                raise self._refuse(recording, error) from None
            raise

    def _case(self, recording: Recording, returned: Any) -> Case:
        options = self.options
        outputs = list(_flatten(returned))
        is_outside = recording.is_signed and not all(map(_is_finite, recording.reals.values()))
        if is_outside and not self._wants_non_finite(recording):
            raise InvalidDraw("signed data is outside the domain of a call")
        backward = None
        if roots := _roots(recording, outputs) if options.auto_backward else ():
            backward = Backward(roots, options.check_grad_use_random_data)
        if not recording.steps:
            if not recording.inputs:
                raise NothingRecorded
            recording.steps += map(snapshot, recording.inputs)  # a case needs a step
        self.random_apis.update(recording.random_apis)
        lenient: list[Leniency] = ["rounding"]
        if not (options.check_dtype or recording.compares_dtypes):
            lenient.append("dtypes")
        is_arbitrary = recording.random_apis or recording.has_undefined_values
        if is_arbitrary or not (options.check_allclose or recording.compares_sides):
            lenient.append("values")
        case = Case(
            tuple(recording.inputs.values()),
            tuple(recording.steps),
            backward=backward,
            licence=Licence(options.rtol, options.atol, tuple(lenient)),
            seed=recording.seed,
        )
        returns_answer = any(not isinstance(output, Recorded) for output in outputs)
        return tidy(case, recording, keep_queries=returns_answer)

    def _wants_non_finite(self, recording: Recording) -> bool:
        """Always if the test itself writes a NaN or an infinity, and otherwise now and then."""
        given = (arg for step in recording.steps for arg in (*step.args, *step.kwargs.values()))
        if any(isinstance(arg, float) and not math.isfinite(arg) for arg in given):
            return True
        is_long = self.options.n >= _ENOUGH_CASES
        return is_long and recording.chooser.integer("outside the domain#", 0, 9) == 9


def _flatten(returned: Any) -> Iterator[Any]:
    if isinstance(returned, Generator):
        yield from _flatten(resolve(returned, "result"))
    elif isinstance(returned, Results):
        yield returned.whole
    elif isinstance(returned, torch.Tensor):
        raise NotRecordable(
            "the test returns a tensor that was not recorded: take `torch` from "
            "fuzzdiff.autotest, and do not import PyTorch under that name afterwards"
        )
    elif isinstance(returned, tuple | list | Mapping):
        for item in returned.values() if isinstance(returned, Mapping) else returned:
            yield from _flatten(item)
    elif returned is not None:
        yield returned


def _is_finite(real: Any) -> bool:
    return all(
        tensor.layout is not torch.strided or bool(tensor.isfinite().all())
        for tensor in tensors_in(real)
    )


def _roots(recording: Recording, outputs: list[Any]) -> tuple[str, ...]:
    """The steps to differentiate: those behind the returned values that have a derivative."""
    roots = {}
    for output in outputs:
        if not isinstance(output, Recorded) or output._recording is not recording:
            continue
        tensors = [tensor for tensor in tensors_in(output._real) if tensor.requires_grad]
        if tensors:
            name = output._ref().name
            if name in recording.inputs:  # only a step can be differentiated
                recording.steps += [snapshot(name)] if name + SNAPSHOT not in roots else []
                name += SNAPSHOT
            roots[name] = tensors
    if roots and any(step.member in ("backward", "grad") for step in recording.steps):
        ends = [tensor for tensors in roots.values() for tensor in tensors]
        try:
            torch.autograd.backward(ends, [torch.ones_like(tensor) for tensor in ends])
        except RuntimeError:
            return ()  # the test's own backward pass has used the graph up
    return tuple(roots)
