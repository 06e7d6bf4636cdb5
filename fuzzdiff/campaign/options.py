"""What a run was asked to do."""

from dataclasses import dataclass, field
from pathlib import Path

from fuzzdiff.case import dtypes
from fuzzdiff.execution.side import Limits
from fuzzdiff.sampling import InputSpace

# What --without can leave out of the inputs, and the field of `InputSpace` that does so.
EDGES = {
    "non-finite": ("finite", True),
    "extreme-values": ("ordinary", True),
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
    devices: tuple[str, ...] = ()  # none: auto
    filters: tuple[str, ...] = ()
    cases: int | None = None
    seconds: float | None = None
    seed: int | None = None  # none: 0, or that of the run being resumed
    jobs: int = 1
    limits: Limits = field(default_factory=Limits)
    dtypes: tuple[str, ...] = dtypes.ALL
    without: tuple[str, ...] = ()
    out: Path | None = None
    baseline: Path | None = None
    resume: bool = False
    strict: bool = False
    shard: tuple[int, int] = (1, 1)
    scheduler: str | None = None

    @property
    def space(self) -> InputSpace:
        return InputSpace(self.dtypes, **dict(EDGES[edge] for edge in self.without))  # type: ignore[arg-type]
