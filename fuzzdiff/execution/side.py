"""A target on a device, with the worker that runs it."""

import copy
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property

from fuzzdiff.case.model import Case
from fuzzdiff.case.outcome import FINAL, SETUP, Outcome, Program, Stop
from fuzzdiff.case.seeded import LISTED_UP_TO
from fuzzdiff.errors import UnavailableError
from fuzzdiff.execution.user_limits import read_limits
from fuzzdiff.targets import Target, gpu
from fuzzdiff.targets.base import PROVENANCE
from fuzzdiff.targets.clashes import translate_without_clashes
from fuzzdiff.targets.module import ModuleTarget
from fuzzdiff.targets.name import LIMITS
from fuzzdiff.worker.handle import Allowance, Launch, StartError, Worker

_USES_PER_PROCESS = 50
_GRACE = 6  # timeouts, for a call that compiles a kernel
_THREADS = 3  # for a large case; an odd number divides the work unevenly
_ELEMENTS_PER_TIMEOUT = 1 << 21
_ELEMENTS_PER_SHORT_TIMEOUT = 1 << 15
_EDITED_CALL_MEMORY = 3 << 29  # of which torch itself may take a third
_MEMORY_TO_COMPILE = 3 << 30  # a file that includes torch's C++ headers
_FIRST_CALL_SECONDS = 4.0  # in a new context, cuBLAS, cuDNN and the rest are yet to load
_BYTES_PER_ELEMENT = 64  # in float64, with its gradient, and the copies that carry them


@dataclass(frozen=True)
class Limits:
    timeout: float | None = None  # seconds for one case; by default, the target's own
    memory_mb: int = 4096
    start_seconds: float | None = (
        None  # if given, the target's import is held to this and the memory
    )


class Side:
    def __init__(
        self,
        target: Target,
        device: str,
        limits: Limits,
        extra_prelude: str = "",
        environment: Mapping[str, str] | None = None,
        uses_threads: bool = False,
        is_trusted: bool = False,
    ) -> None:
        """One that `is_trusted` is a reference, whose cases are not expected to harm each other."""
        self._is_trusted = is_trusted
        path = target.options.get(LIMITS)
        self.user_limits = read_limits(path) if path else {}
        self._uses_threads = uses_threads and device == "cpu"
        self.target = target
        self.device = device
        self._timeout = limits.timeout or target.default_timeout
        # GPU drivers map far more address space than they use.
        self._memory_cap = limits.memory_mb << 20 if device == "cpu" else None
        prelude, setup = f"{target.prelude_on(device)}\n{extra_prelude}", target.start(device)
        if device != "cpu" and target.import_starts_gpu:
            # A fork of a process that has started the driver cannot use the GPU.
            prelude, setup = target.safe_imports, f"{prelude}\n{setup}"
        launch = Launch(
            python=target.python,
            prelude=prelude,
            setup=setup,
            environment={**target.environment(), **(environment or {})},
            fatal_errors=target.fatal_errors,
            watches_threads=target.imports_users_code and device == "cpu",
            may_grow=device != "cpu",
            wait="" if device == "cpu" else target.synchronize(device),
            begins_with_torch=target.begins_with_torch,
        )
        if limits.start_seconds:
            memory = self._memory_cap and max(self._memory_cap, _MEMORY_TO_COMPILE)
            launch = replace(launch, start_seconds=limits.start_seconds, start_memory=memory)
        with self._explaining_start():
            self.worker = Worker(launch)
        self._version = ""
        self.makes_dtype: dict[str, bool] = {}  # as far as it has been tried
        self._uses = 0
        self._starved, self._starved_until_renewal = 0, 1

    @contextmanager
    def _explaining_start(self) -> Iterator[None]:
        try:
            yield
        except StartError as error:
            target = self.target
            if error.name == "ModuleNotFoundError":
                hint = "pip install numpy" if "'numpy'" in error.detail else target.install_hint
                if any(
                    f"'{re.split('[.:]', v)[0]}" in error.detail for v in target.options.values()
                ):
                    hint = ModuleTarget.install_hint
                cause = f"{error.detail} under {target.python}. To get it: {hint}"
            elif gpu.is_out_of_memory(Stop("error", 0, error.name, error.detail)):
                cause = "the device is out of memory. Each job keeps contexts on it: lower --jobs"
            else:
                cause = str(error)
            place = "" if self.device == "cpu" else f" on {self.device}"
            raise UnavailableError(f"{target.name} cannot start{place}: {cause}") from None

    def speaking_for(self, target: Target) -> "Side":
        """A side with this one's worker, whose prelude must serve the other target too."""
        other = copy.copy(self)
        other.target = target
        return other

    @property
    def quick_build(self) -> Target | None:
        return self.target.quick_build() if self.device == "cpu" else None

    def keep_imported(self, modules: str) -> None:
        """Modules that torch imports on first use, and so again in each fresh process."""
        if self.target.is_torch and self.device == "cpu":
            self.worker.imports = f"import {modules}"

    def expect(self, case: Case) -> None:
        if any(step.api.startswith(("torch.optim.", "torch.nested.")) for step in case.steps):
            self.keep_imported("torch._dynamo")

    @contextmanager
    def in_less_time(self, factor: float) -> Iterator[None]:
        whole, self._timeout = self._timeout, self._timeout / factor
        try:
            yield
        finally:
            self._timeout = whole

    def on_one_thread(self) -> "Side":
        other = copy.copy(self)
        other._uses_threads = False
        return other

    def translate(self, case: Case) -> Program:
        target = self.target
        self.expect(case)
        program = translate_without_clashes(target, case, self.device)
        if "context" in target.options:
            program = program.under("context()")
        if self._uses_threads and case.largest_tensor > LISTED_UP_TO and target.set_threads(1):
            first, last = (target.set_threads(_THREADS), None), (target.set_threads(1), None)
            program = program._replace(
                lines=[first, *program.lines, last], owners=[SETUP, *program.owners, FINAL]
            )
        return program._replace(result_elements=case.total_elements - case.elements)

    def allowance(self, programs: Sequence[Program]) -> Allowance:
        """The limits that the user set are for a small case, and grow with a large one."""
        elements = max(map(_elements, programs), default=0)
        timeout = self._timeout * (1 + elements // _ELEMENTS_PER_TIMEOUT)
        least = 0.25 if self.device == "cpu" else _FIRST_CALL_SECONDS
        short = max(least, self._timeout / 40) * (1 + elements // _ELEMENTS_PER_SHORT_TIMEOUT)
        extra = _BYTES_PER_ELEMENT * elements >> 26 << 26
        grace = _GRACE if self.target.runs_users_code else 1
        cap = self._memory_cap and self._memory_cap + extra
        if cap and programs and all(program.is_edited for program in programs):
            cap = min(cap, _EDITED_CALL_MEMORY)
        return Allowance(timeout, min(short, timeout), cap, grace)

    def run(self, programs: Sequence[Program]) -> list[Outcome]:
        with self._explaining_start():
            if rehearsals := [program.rehearsal for program in programs if program.rehearsal]:
                self.worker.run(rehearsals, self.allowance(programs))
            if self.device == "cpu":
                return self.worker.run(programs, self.allowance(programs))
            runs = self.target.runs_until_replay
            repeated = [program for program in programs for _ in range(runs)]
            outcomes = self.worker.run(repeated, self.allowance(programs))
            outcomes = self._unstarved(repeated, outcomes)
        groups = (outcomes[start : start + runs] for start in range(0, len(outcomes), runs))
        return [next((each for each in group if each.stop), group[-1]) for group in groups]

    def _unstarved(self, programs: Sequence[Program], outcomes: list[Outcome]) -> list[Outcome]:
        """A warm process that has filled its device would leave every later case uncompared."""
        starved = [
            position
            for position, program in enumerate(programs)
            if gpu.is_out_of_memory(outcomes[position].stop) and _elements(program) <= LISTED_UP_TO
        ]
        self._starved += len(starved)
        if self._starved < self._starved_until_renewal:
            return outcomes
        self._starved = 0
        while starved:
            self.worker.refresh()
            again = self.worker.run([programs[i] for i in starved], self.allowance(programs))
            for position, outcome in zip(starved, again, strict=True):
                outcomes[position] = outcome
            still = [i for i in starved if gpu.is_out_of_memory(outcomes[i].stop)]
            if still == starved:
                self._starved_until_renewal *= 16  # it is not this process that holds the memory
                break
            starved = still
        return outcomes

    def evaluate(self, expression: str) -> str:
        with self._explaining_start():
            return self.worker.evaluate(expression)

    def calls_only_torch(self, apis: Collection[str]) -> bool:
        """Whether these calls run on the CPU, and in torch itself."""
        root = getattr(self.target, "root", None)
        if self.device != "cpu" or root is None or not self.target.runs_users_code:
            return False
        if self.target.framework != "module" and (self.target.mode or self.target.compiles):
            return False
        if "context" in self.target.options:
            return False
        return self.evaluate(f"{PROVENANCE}.are_torchs_own({root}, {sorted(apis)})") == "True"

    @cached_property
    def has_torch(self) -> bool:
        """Whether its tensors are torch's. A module that mirrors torch's API need not use it."""
        is_loaded = "'torch' in __import__('sys').modules"
        return self.target.is_torch and self.evaluate(is_loaded) == "True"

    def version(self) -> str:
        """The framework's, and in brackets those of the user's own code."""
        if not self._version:
            self._version, modules = (
                self.evaluate(self.target.version()),
                self.target.users_modules(),
            )
            listed = f"', '.join({PROVENANCE}.versions_of([{', '.join(modules)}]))"
            if others := modules and self.evaluate(listed):
                self._version += f" ({others})"
        return self._version

    def refresh(self, at_any_cost: bool = False) -> None:
        """The next program gets the whole timeout, and a fresh process where that is cheap.

        An accelerator's context takes a second to start, so its worker lives until it is poisoned.
        So does a reference whose file starts one as it loads.
        """
        is_dear = self.device != "cpu" or (self._is_trusted and self.worker.loads_device)
        if at_any_cost or not is_dear:
            self.worker.refresh()
        self.worker.has_hung = False

    def pays_for(self, stop: Stop | None) -> bool:
        """Whether a case that stops so costs an accelerator's context."""
        return self.device != "cpu" and stop is not None and self.worker.is_ended_by(stop)

    def refresh_now_and_then(self) -> None:
        """torch's caches of kernels grow with every new shape, and are worth keeping a while."""
        self._uses += 1
        if self._uses % _USES_PER_PROCESS == 0:
            self.refresh()

    def close(self) -> None:
        self.worker.close()


def _elements(program: Program) -> int:
    return program.result_elements + sum(array.size for array in program.data.values())
