"""Which target runs on which device, and which GPU a lane uses."""

import functools
import os
import subprocess
from collections.abc import Callable, Mapping, Sequence

from fuzzdiff.errors import UnavailableError


@functools.cache
def _installed_gpus() -> int:
    """Asks the driver's own tool, since only workers import a framework."""
    try:
        listing = subprocess.run(["nvidia-smi", "-L"], capture_output=True, text=True, timeout=30)
    except (OSError, subprocess.TimeoutExpired):
        return 0
    return sum(line.startswith("GPU ") for line in listing.stdout.splitlines())


def visible_gpus() -> list[str]:
    """The indices or UUIDs of the GPUs that this process may use."""
    listed = os.environ.get("CUDA_VISIBLE_DEVICES")
    if listed is None:
        return [str(index) for index in range(_installed_gpus())]
    names = [name.strip() for name in listed.split(",")]
    # CUDA stops reading at the first entry that names no device, such as -1.
    return names[: next((i for i, name in enumerate(names) if name[:1] in ("", "-")), None)]


def worker_environment(device: str, lane: int) -> Mapping[str, str]:
    """Each lane sees one GPU as `cuda`, so a reproducer need not know which. `cuda:N` stays put."""
    gpus = visible_gpus() if device == "cuda" else []
    return {"CUDA_VISIBLE_DEVICES": gpus[lane % len(gpus)]} if len(gpus) > 1 else {}


def plan_devices(
    reference: str, targets: Sequence[str], wanted: Sequence[str], gpu_count: Callable[[str], int]
) -> tuple[list[tuple[str, str]], list[str]]:
    """Each (target, device) to judge against the reference on the CPU, and notices to show.

    Only CUDA devices can be counted beforehand. Any other is tried when its worker starts.
    """
    count = functools.cache(gpu_count)
    places: list[tuple[str, str]] = []
    skipped: dict[str, None] = {}
    for device in wanted or ("cpu", "cuda"):
        kind, _, index = device.partition(":")
        if kind != "cuda":
            places += [(target, device) for target in targets]
            continue
        for name in dict.fromkeys([*targets, reference]):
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
