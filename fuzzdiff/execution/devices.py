"""Which target runs on which device, and which GPU a lane uses."""

import functools
import importlib.util
import os
import re
import socket
import subprocess
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import closing

from fuzzdiff.errors import UnavailableError
from fuzzdiff.execution.side import Limits, Side
from fuzzdiff.targets import resolve

_LANE_MB = 2500  # two contexts, each of 830 MB on an H100, and their largest cases
_MOST_LANES = 1024


def _ask_driver(*command: str) -> list[str]:
    """Asks the driver's own tool, since only workers import a framework."""
    try:
        done = subprocess.run(command, capture_output=True, text=True, timeout=30)
    except (OSError, subprocess.TimeoutExpired):
        return []
    return done.stdout.splitlines()


def _free_mb_of_amd_gpus() -> list[int]:
    rows = "\n".join(_ask_driver("rocm-smi", "--showmeminfo", "vram", "--csv"))
    sizes = re.findall(r"^card\d+,(\d+),(\d+)", rows, re.MULTILINE)
    return [int(total) - int(used) >> 20 for total, used in sizes]


@functools.cache
def _installed_gpus() -> int:
    of_nvidia = sum(line.startswith("GPU ") for line in _ask_driver("nvidia-smi", "-L"))
    return of_nvidia or len(_free_mb_of_amd_gpus())


def _visibility() -> str:
    """The variable that lists the GPUs to use. ROCm reads CUDA's unless its own is set."""
    return "HIP_VISIBLE_DEVICES" if "HIP_VISIBLE_DEVICES" in os.environ else "CUDA_VISIBLE_DEVICES"


def visible_gpus() -> list[str]:
    """The indices or UUIDs of the GPUs that this process may use."""
    listed = os.environ.get(_visibility())
    if listed is None:
        return [str(index) for index in range(_installed_gpus())]
    names = [name.strip() for name in listed.split(",")]
    # CUDA stops reading at the first entry that names no device, such as -1.
    return names[: next((i for i, name in enumerate(names) if name[:1] in ("", "-")), None)]


class GpuChoice:
    """A lane's GPU: the visible one that the fewest lanes of this machine use, of any run.

    A lane marks its place by holding a socket's abstract name, which the system frees when the
    process ends. So Dask workers, which know nothing of each other, spread out too.
    """

    def __init__(self) -> None:
        self._mark: socket.socket | None = None
        self._gpu = ""

    def environment(self, device: str) -> dict[str, str]:
        """Its workers see that GPU as `cuda`, so a script need not name it. `cuda:N` stays put."""
        gpus = visible_gpus() if device == "cuda" else []
        if len(gpus) < 2:
            return {}
        if self._mark is None:
            self._mark = socket.socket(socket.AF_UNIX)
            places = ((rank, gpu) for rank in range(_MOST_LANES) for gpu in gpus)
            self._gpu = next((gpu for rank, gpu in places if self._takes(gpu, rank)), gpus[0])
        return {_visibility(): self._gpu}

    def _takes(self, gpu: str, rank: int) -> bool:
        assert self._mark is not None
        try:
            self._mark.bind(f"\0fuzzdiff-gpu-{gpu}-{rank}")
        except OSError:
            return False
        return True

    def release(self) -> None:
        if self._mark is not None:
            self._mark.close()
        self._mark = None


def jobs_that_fit(places: Sequence[tuple[str, str]]) -> int | None:
    """How many lanes the GPUs have memory for, given each (target, device). None: no limit."""
    on_gpus = [device for _, device in places if device.startswith("cuda")]
    if not on_gpus:
        return None
    free_mb: dict[str, int] = {}
    query = "--query-gpu=index,uuid,memory.free", "--format=csv,noheader,nounits"
    for row in _ask_driver("nvidia-smi", *query):
        *names, free = row.split(", ")
        free_mb |= dict.fromkeys(names, int(free)) if free.isdigit() else {}
    free_mb = free_mb or {str(index): free for index, free in enumerate(_free_mb_of_amd_gpus())}
    gpus = visible_gpus()
    most = []
    for device, targets in Counter(on_gpus).items():
        used = gpus if device == "cuda" else gpus[int(device.partition(":")[2]) :][:1]
        if used and all(gpu in free_mb for gpu in used):
            most.append(len(used) * (min(free_mb[gpu] for gpu in used) // (_LANE_MB * targets)))
    return max(1, min(most)) if most else None


def with_defaults(
    targets: Sequence[str], devices: Sequence[str]
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The targets and devices of a run. With no target: another framework, else torch on CUDA."""
    chosen = targets or [name for name in ("paddle", "oneflow") if importlib.util.find_spec(name)]
    is_all_cuda = all(device.startswith("cuda") for device in devices)
    if not chosen and is_all_cuda and (devices or _torch_sees_a_gpu()):
        return ("torch",), tuple(devices or ["cuda"])
    return tuple(dict.fromkeys(chosen or ["torch:decomp"])), tuple(devices)


def _torch_sees_a_gpu() -> bool:
    # torch's wheels for ROCm need only the kernel's driver, which comes without a tool.
    if not visible_gpus() and not os.path.exists("/dev/kfd"):
        return False
    with closing(Side(resolve("torch"), "cpu", Limits())) as torch:
        return int(torch.evaluate(torch.target.gpu_count())) > 0


def plan_devices(
    reference: str | None,
    targets: Sequence[str],
    wanted: Sequence[str],
    gpu_count: Callable[[str], int],
) -> tuple[list[tuple[str, str]], list[str]]:
    """Each (target, device) to judge against the reference on the CPU, and notices to show.

    On a GPU, `reference` is tested too. Only CUDA devices can be counted beforehand.
    Any other is tried when its worker starts.
    """
    count = functools.cache(gpu_count)
    places: list[tuple[str, str]] = []
    skipped: dict[str, None] = {}
    for device in wanted or ("cpu", "cuda"):
        kind, _, index = device.partition(":")
        if kind != "cuda":
            places += [(target, device) for target in targets]
            continue
        for name in dict.fromkeys([*targets, reference] if reference else targets):
            if count(name) > int(index or 0):
                places.append((name, device))
            elif wanted and name in targets:
                raise UnavailableError(f"{name} cannot start on {device}: {_why(count(name))}")
            else:
                skipped[name] = None
    notice = f"CUDA is skipped for {', '.join(skipped)}: no usable GPU (see `fuzzdiff targets`)"
    return places, [notice] if skipped else []


def _why(count: int) -> str:
    if count:
        return f"it sees only {count} GPU{'s' if count > 1 else ''}"
    return "it sees no GPU, or is built without CUDA. Leave --device out, or give --device cpu"
