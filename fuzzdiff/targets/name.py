"""A target's name: `FRAMEWORK[:MODE][,KEY=VALUE...][@PYTHON]`."""

from collections.abc import Mapping
from typing import NamedTuple

from fuzzdiff.errors import UsageError

PICKLED = "pickled"  # the option that names the file in which `check_kernel` left a function
LIMITS = "limits"  # the option that names a file of declared limits
# Options of the two sides of `fuzzdiff kernel`, which say how a kernel is tested and not which.
HOOKS = ("inputs", "valid", "compare", "against")
INTERPRETED = "interpreted"
BUILT = "built"  # it names a class, which each case builds with arguments of its own


class TargetName(NamedTuple):
    framework: str  # the dialect, which spells the calls
    mode: str  # the transform, which wraps them
    options: Mapping[str, str]
    python: str | None

    @staticmethod
    def parse(text: str) -> "TargetName":
        kind, at, python = text.partition("@")
        head, *pairs = kind.split(",")
        framework, _, mode = head.partition(":")
        options: dict[str, str] = {}
        for key, _, value in (pair.partition("=") for pair in pairs):
            if not value or key in options:
                cause = "is given twice" if value else "needs a value, as in KEY=VALUE"
                raise UsageError(f"target {text!r}: the option {key!r} {cause}")
            options[key] = value
        return TargetName(framework, mode, options, python if at else None)

    @property
    def head(self) -> str:
        """What the registry knows it by."""
        return f"{self.framework}:{self.mode}" if self.mode else self.framework

    @property
    def kind(self) -> str:
        """Without the interpreter or other paths, which differ from machine to machine."""
        kept = sorted({*self.options} - {PICKLED, LIMITS, INTERPRETED, BUILT, *HOOKS})
        options = {key: self.options[key] for key in kept}
        return str(self._replace(options=options, python=None))

    def __str__(self) -> str:
        text = ",".join([self.head, *(f"{key}={value}" for key, value in self.options.items())])
        return text if self.python is None else f"{text}@{self.python}"
