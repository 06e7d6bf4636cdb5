"""A differential fuzzer for deep-learning operators."""

from importlib import import_module
from typing import Any

__version__ = "0.3.0"


def __getattr__(name: str) -> Any:
    """On demand, since it imports torch, which the command line and the workers may not need."""
    if name == "check_kernel":
        return import_module("fuzzdiff.kernel.checking").check_kernel
    if name == "Grader":
        return import_module("fuzzdiff.grade").Grader
    raise AttributeError(f"module 'fuzzdiff' has no attribute {name!r}")
