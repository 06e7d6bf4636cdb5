"""Errors in specs: where they are, and how they are gathered into one report."""

import difflib
from collections.abc import Collection, Iterable
from typing import NamedTuple

from fuzzdiff.errors import UsageError

_MOST_SHOWN = 100


class Place(NamedTuple):
    path: str
    line: int = 0
    column: int = 0

    @staticmethod
    def after(path: str, text: str) -> "Place":
        """Of the character that follows `text`, with which the file begins."""
        lines = f"{text}.".splitlines()
        return Place(path, len(lines), len(lines[-1]))

    def __str__(self) -> str:
        return f"{self.path}:{self.line}:{self.column}" if self.line else self.path

    def error(self, cause: str) -> "SpecError":
        return SpecError(self, cause)


class SpecError(UsageError):
    def __init__(self, place: Place, cause: str) -> None:
        super().__init__(place, cause)
        self.place, self.cause = place, cause

    def __str__(self) -> str:
        # Text from a spec must not reach a terminal as control codes.
        text = f"{self.place}: {self.cause}"
        return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


class Problems:
    """Gathers errors. As a context manager, it notes the error of a block and carries on."""

    def __init__(self) -> None:
        self._errors: dict[str, SpecError] = {}
        self.count = 0

    def add(self, error: SpecError) -> None:
        self.count += 1
        self._errors.setdefault(str(error), error)
        if len(self._errors) >= _MOST_SHOWN:
            raise UsageError(f"{self._report()}\nstopped after {_MOST_SHOWN} errors")

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        if isinstance(error, SpecError):
            self.add(error)
        return isinstance(error, SpecError)

    def _report(self) -> str:
        return "\n".join(map(str, sorted(self._errors.values(), key=lambda error: error.place)))

    def raise_any(self) -> None:
        if self._errors:
            raise UsageError(self._report())


def quote(text: str) -> str:
    return repr(text if len(text) <= 60 else text[:57] + "...")


def suggest(word: str, known: Iterable[str], prefix: str = "") -> str:
    """The end of a message that offers the nearest known word, if any is near."""
    names = sorted(known)
    close = [name for name in names if name.lower() == word.lower()]
    close = close or difflib.get_close_matches(word[:80], names, 1, 0.7)
    return f" (did you mean '{prefix}{close[0]}'?)" if close else ""


def unknown(what: str, word: str, known: Collection[str]) -> str:
    """A message that offers the nearest known word, or else all of them."""
    hint = suggest(word, known) or f" (there are {', '.join(known)})"
    return f"unknown {what} {quote(word)}{hint}"
