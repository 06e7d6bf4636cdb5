"""What a run was asked to do."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from fuzzdiff.campaign.subject import MakeSource
from fuzzdiff.case import dtypes
from fuzzdiff.case.model import ClaimName
from fuzzdiff.errors import UsageError
from fuzzdiff.execution.lane import Pairing
from fuzzdiff.execution.side import Limits
from fuzzdiff.sampling import InputSpace
from fuzzdiff.sampling.kernel_cases import ExampleCall
from fuzzdiff.sampling.policy import Policy
from fuzzdiff.targets import resolve

# What --without can leave out of the inputs, and the field of `InputSpace` that does so.
EDGES = {
    "non-finite": ("finite", True),
    "extreme-values": ("ordinary", True),
    "huge-values": ("huge", False),
    "empty": ("empty", False),
    "non-contiguous": ("strided", False),
    "backward": ("backward", False),
    "large": ("large", False),
}


@dataclass(frozen=True)
class RunOptions:
    paths: tuple[Path, ...] = ()
    targets: tuple[str, ...] = ()
    reference: str = "torch"
    since: tuple[str, ...] = ()  # an earlier build of each target
    devices: tuple[str, ...] = ()  # none: auto
    filters: tuple[str, ...] = ()
    cases: int | None = None
    seconds: float | None = None
    seed: int | None = None  # none: 0, or that of the run being resumed
    jobs: int | None = 1  # none: one for each core, as far as the GPUs have the memory
    limits: Limits = field(default_factory=Limits)
    dtypes: tuple[str, ...] = dtypes.USUAL
    without: tuple[str, ...] = ()
    out: Path | None = None
    baseline: Path | None = None
    resume: bool = False
    strict: bool = False
    steps: int | None = None  # none: single calls, and programs too in a mode that compiles
    checks: tuple[ClaimName, ...] = ()
    fast_math: bool = False
    policy: Policy = field(default_factory=Policy)
    example: ExampleCall | None = None
    source: MakeSource | None = None
    shard: tuple[int, int] = (1, 1)
    scheduler: str | None = None

    def check_targets(self) -> None:
        """Raises `UsageError` for a name that is no target's, before any worker starts."""
        if self.since and len(self.since) != len(self.targets):
            names = ", ".join(self.targets)
            raise UsageError(f"give one --since for each target, in order: {names}")
        for name in (self.reference, *self.targets, *self.since):
            resolve(name)

    def pairing(self, target: str, device: str) -> Pairing:
        since = dict(zip(self.targets, self.since, strict=False)).get(target, "")
        dtype = self.policy.required_dtype
        return Pairing(self.reference, target, device, self.strict, self.fast_math, dtype, since)

    @property
    def space(self) -> InputSpace:
        left_out: dict[str, Any] = dict(EDGES[edge] for edge in self.without)
        return InputSpace(self.dtypes, policy=self.policy, **left_out)
