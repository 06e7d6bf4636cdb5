"""How much real models use an op. scripts/op_usage.py counts it, and writes usage.yaml."""

from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from fuzzdiff.case.model import KERNEL
from fuzzdiff.ops.records import op_family, op_name


@cache
def _counts() -> dict[str, Any]:
    return yaml.safe_load((files(__package__) / "usage.yaml").read_bytes())


def share_of_models(api: str) -> float:
    """Of the traced models that call it. An op built on another gets a quarter of that one's."""
    if api.startswith(KERNEL):
        return 1.0
    ops, models = _counts()["ops"], _counts()["models"]
    return max(ops.get(op_name(api), 0), ops.get(op_family(api), 0) / 4) / len(models)
