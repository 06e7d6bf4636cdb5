"""A case from a file. It may reach what a spec or a recorded test may, and nothing else."""

from typing import Any

from fuzzdiff.case.model import Case
from fuzzdiff.case.serial import case_from_json


def stored_case(data: Any) -> Case:
    """Raises ValueError."""
    return case_from_json(data)
