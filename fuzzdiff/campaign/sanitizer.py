"""NVIDIA's compute-sanitizer, which names the kernel and the thread behind a fault on a GPU."""

import shutil

from fuzzdiff.case.findings import Finding
from fuzzdiff.errors import UnavailableError
from fuzzdiff.triage.defect import INTERMITTENT

FOUND_ERRORS = 86  # an exit code that no reproducer has
_PROGRAM = "compute-sanitizer"


def command(tool: str) -> list[str]:
    if not shutil.which(_PROGRAM):
        raise UnavailableError(f"{_PROGRAM} is not on the PATH: it comes with the CUDA toolkit")
    # torch's allocator takes large blocks, within which an access out of bounds looks legal.
    uncached = ["env", "PYTORCH_NO_CUDA_MEMORY_CACHING=1"]
    return [*uncached, _PROGRAM, f"--tool={tool}", f"--error-exitcode={FOUND_ERRORS}"]


def tool_for(finding: Finding) -> str | None:
    """The one worth trying on this finding, if it can be had here."""
    if not finding.device.startswith("cuda") or not shutil.which(_PROGRAM):
        return None
    return "racecheck" if INTERMITTENT in finding.features else "memcheck"
