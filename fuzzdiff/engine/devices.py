"""Which target runs on which device."""

from collections.abc import Callable, Mapping, Sequence


def worker_environment(device: str, lane: int) -> Mapping[str, str]:
    return {}


def plan_devices(
    reference: str, targets: Sequence[str], wanted: Sequence[str], gpu_count: Callable[[str], int]
) -> tuple[list[tuple[str, str]], list[str]]:
    """Each (target, device) to judge against the reference on the CPU, and notices to show."""
    return [(target, device) for target in targets for device in wanted or ["cpu"]], []
