"""How much real models use an op. scripts/op_usage.py counts it, and writes usage.yaml."""

from functools import cache
from importlib.resources import files

import yaml

from fuzzdiff.case.model import KERNEL
from fuzzdiff.ops.records import op_family, op_name, op_named


@cache
def _shares() -> dict[str, float]:
    """An op that others are built on, as `linear` is on `matmul`, gets half of their use."""
    table = yaml.safe_load((files(__package__) / "usage.yaml").read_bytes())
    shares = {op: count / len(table["models"]) for op, count in table["ops"].items()}
    for op, share in list(shares.items()):
        if base := op_named(op).family:
            shares[base] = max(shares.get(base, 0), share / 2)
    return shares


def share_of_models(api: str) -> float:
    """Of the traced models that call it. An op built on another gets a quarter of that one's."""
    if api.startswith(KERNEL):
        return 1.0
    return max(_shares().get(op_name(api), 0), _shares().get(op_family(api), 0) / 4)
