"""NVIDIA's compute-sanitizer, which names the kernel and the thread behind a fault on a GPU."""

import re
import shutil

from fuzzdiff.case.findings import Finding
from fuzzdiff.errors import UnavailableError
from fuzzdiff.triage.defect import STRAY_MEMORY

_PROGRAM = "compute-sanitizer"
# An access looks legal within one of the large blocks of torch's allocator, or within a guard band.
_PLAIN_MEMORY = ("PYTORCH_NO_CUDA_MEMORY_CACHING=1", "FUZZDIFF_NO_GUARDS=1")
_SUMMARY = re.compile(r"^=+ (?:ERROR|RACECHECK) SUMMARY: (\d+)", re.MULTILINE)


def command(tool: str) -> list[str]:
    if not shutil.which(_PROGRAM):
        raise UnavailableError(f"{_PROGRAM} is not on the PATH: it comes with the CUDA toolkit")
    return ["env", *_PLAIN_MEMORY, _PROGRAM, f"--tool={tool}", "--target-processes=all"]


def found_errors(output: str) -> bool | None:
    """None if it checked nothing. Its exit code cannot say: a failing script's own comes first."""
    counts = _SUMMARY.findall(output)
    return any(map(int, counts)) if counts else None


def tool_for(finding: Finding) -> str | None:
    """What is worth trying, if it can be had here. Nothing shows that a race is in shared memory,
    which is all that racecheck sees."""
    if not finding.device.startswith("cuda") or not shutil.which(_PROGRAM):
        return None
    return "memcheck or initcheck" if STRAY_MEMORY in finding.features else "memcheck"
