"""For each framework: turn a case into that framework's own calls."""

from fuzzdiff.case.observed import gradient_of, result_of, state_of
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
    "gradient_of",
    "resolve",
    "result_of",
    "state_of",
]
