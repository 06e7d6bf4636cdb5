"""A target's name: `FRAMEWORK[:MODE][,KEY=VALUE...][@PYTHON]`."""

from collections.abc import Mapping
from typing import NamedTuple

from fuzzdiff.errors import UsageError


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
        """Without the interpreter, which differs from machine to machine."""
        return ",".join([self.head, *(f"{key}={value}" for key, value in self.options.items())])

    def __str__(self) -> str:
        return self.kind if self.python is None else f"{self.kind}@{self.python}"
