"""The random choices behind a case, recorded by path so that they can be edited and replayed."""

from fuzzdiff.sampling.chooser import Choice, Chooser, InvalidDraw, Source
from fuzzdiff.sampling.space import InputSpace

__all__ = ["Choice", "Chooser", "InputSpace", "InvalidDraw", "Source"]
