"""For each framework: turn a case into that framework's own calls."""

from fuzzdiff.targets.base import Target, Unsupported
from fuzzdiff.targets.registry import resolve
from fuzzdiff.targets.rules import ABSENT, Call, Row, Slot, Table, TableWriter
from fuzzdiff.targets.writer import Writer

__all__ = [
    "ABSENT",
    "Call",
    "Row",
    "Slot",
    "Table",
    "TableWriter",
    "Target",
    "Unsupported",
    "Writer",
    "resolve",
]
