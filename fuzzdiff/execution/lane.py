"""One core's share of a run: its workers, and the specs that it has parsed."""

from collections.abc import Iterable
from contextlib import ExitStack
from dataclasses import replace
from typing import NamedTuple

from fuzzdiff.execution import devices
from fuzzdiff.execution.judge import Judge
from fuzzdiff.execution.probing import probe
from fuzzdiff.execution.side import Limits, Side
from fuzzdiff.sampling import InputSpace
from fuzzdiff.spec import Spec, SpecFile, parse_specs
from fuzzdiff.targets import exploration, resolve
from fuzzdiff.targets.name import TargetName

_SCALAR_KERNELS = {"ATEN_CPU_CAPABILITY": "default", "ONEDNN_MAX_CPU_ISA": "SSE41"}


class Pairing(NamedTuple):
    """A target on a device, and what it is judged against."""

    reference: str
    target: str
    device: str
    strict: bool = False  # whether an imprecise result fails
    fast_math: bool = False
    required_dtype: str = ""  # see `Policy`
    since: str = ""  # an earlier build of the target


class Lane:
    """Workers start when first needed."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self.environment: dict[str, str] = {}  # of the workers that start from now on
        self.cleanup = ExitStack()  # for what a way in keeps as long as the lane
        self._gpu = devices.GpuChoice()
        self._sides: dict[tuple[str, str, str], Side] = {}
        self._specs: dict[SpecFile, dict[str, Spec]] = {}
        self._probed: dict[tuple[Spec, InputSpace], InputSpace] = {}

    def environment_on(self, device: str) -> dict[str, str]:
        return self.environment | self._gpu.environment(device)

    def _side(self, role: str, name: str, device: str, fast_math: bool = False) -> Side:
        key = (role, name, device)
        if key not in self._sides:
            target = resolve(name)
            target.fast_math |= fast_math
            prelude = exploration.IMPORTS if role == "explorer" else ""
            environment = self.environment_on(device)
            environment |= _SCALAR_KERNELS if role == "scalar" else {}
            uses_threads = role in ("target", "confirming", "earlier")
            is_trusted = role in ("explorer", "reference")
            self._sides[key] = Side(
                target, device, self.limits, prelude, environment, uses_threads, is_trusted
            )
        return self._sides[key]

    def explorer(self, reference: str = "torch") -> Side:
        """Eager torch on the CPU: the reference itself, if that is what it is."""
        name = TargetName.parse(reference)
        is_torch = name.kind == "torch" or name.framework == "function"
        return self._side("explorer", reference if is_torch else "torch", "cpu")

    def target(self, name: str, device: str) -> Side:
        return self._side("target", name, device)

    def judge(self, pairing: Pairing, confirming: bool = False) -> Judge:
        """On an accelerator, all confirmations share one process in which no fuzzing has run."""
        explorer = reference = self.explorer(pairing.reference)
        if explorer.target.name != pairing.reference:
            reference = self._side("reference", pairing.reference, "cpu")
        # A hang in one spec says nothing of the next, whose first call may import for seconds.
        explorer.worker.has_hung = reference.worker.has_hung = False
        role = "confirming" if confirming and pairing.device != "cpu" else "target"
        target = self._side(role, pairing.target, pairing.device, pairing.fast_math)
        judge = Judge(
            explorer,
            reference,
            target,
            pairing.strict,
            self._without_vectors,
            pairing.required_dtype,
        )
        if not pairing.since:
            return judge
        earlier = self._side("earlier", pairing.since, pairing.device, pairing.fast_math)
        return replace(judge, earlier=earlier)

    def _without_vectors(self, side: Side) -> Side:
        return self._side("scalar", side.target.name, side.device)

    def start(self, pairings: Iterable[Pairing]) -> None:
        """Begin loading frameworks now, side by side, rather than one by one when needed."""
        for pairing in pairings:
            self.judge(pairing)

    def spec(self, file: SpecFile, name: str) -> Spec:
        if file not in self._specs:
            self._specs[file] = {spec.name: spec for spec in parse_specs([file])}
        return self._specs[file][name]

    def probed(self, spec: Spec, torch: Side, wanted: InputSpace) -> InputSpace:
        """Once for all of a spec's targets and checks."""
        if (spec, wanted) not in self._probed:
            offered = replace(wanted, dtypes=spec.offered(wanted.dtypes))
            self._probed[spec, wanted] = probe(spec, torch, offered, "inplace" in spec.forms)
        return self._probed[spec, wanted]

    def dismiss(self, name: str) -> None:
        """End the workers of a target that is no longer needed."""
        for key in [key for key in self._sides if key[1] == name]:
            self._sides.pop(key).close()

    def close(self) -> None:
        while self._sides:
            self._sides.popitem()[1].close()
        self.cleanup.close()
        self._gpu.release()
