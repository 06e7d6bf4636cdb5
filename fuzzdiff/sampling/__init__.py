"""The random choices behind a case, recorded by path so that they can be edited and replayed."""

from fuzzdiff.sampling.chooser import (
    MAX_ELEMENTS,
    Choice,
    Chooser,
    InputSpace,
    InvalidDraw,
    Source,
)

__all__ = ["MAX_ELEMENTS", "Choice", "Chooser", "InputSpace", "InvalidDraw", "Source"]
