"""Make text from specs and frameworks safe to show, and word the numbers."""

import re
from collections import Counter
from collections.abc import Sequence

from fuzzdiff.case.findings import Finding, Tally

# Terminal controls, what XML forbids, and the marks that reorder or break a line unseen.
_HIDDEN = re.compile(
    r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


def printable(text: str) -> str:
    """Spell out control characters as escapes, keeping newlines and tabs."""
    return _HIDDEN.sub(lambda match: ascii(match[0])[1:-1], text.replace("\r\n", "\n"))


def clip(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: max(limit - 3, 0)] + "..."


def without_pickles(text: str) -> str:
    """`check_kernel` hands functions over in temporary files, whose paths tell a reader nothing."""
    return re.sub(r"(,|%2C)pickled=[^,@]*?\.pickle", "", text)


def one_line(text: str, limit: int = 300) -> str:
    return clip(" ".join(printable(text).split()), limit)


def first_lines(text: str, count: int, width: int = 300) -> list[str]:
    """At most `count` lines of `text`, the last one saying how many were left out."""
    lines = printable(text).expandtabs(4).strip("\n").split("\n")
    if len(lines) > count:
        lines[count - 1 :] = [f"... {len(lines) - count + 1:,} more lines"]
    return [clip(line, width) for line in lines]


def plural(count: int, noun: str, many: str = "") -> str:
    return f"{count:,} {noun if count == 1 else many or noun + 's'}"


def listing(names: Sequence[str], limit: int) -> str:
    shown = ", ".join(one_line(name, 80) for name in names[:limit])
    return shown if len(names) <= limit else f"{shown} and {len(names) - limit:,} more"


def by_frequency(counts: Counter[str]) -> dict[str, int]:
    """Commonest first; ties by name, so that the order of counting leaves no trace."""
    return dict(sorted(counts.items(), key=lambda item: (-item[1], item[0])))


def commonest(counts: Counter[str]) -> str:
    return next(iter(by_frequency(counts)), "")


def place(item: Finding | Tally) -> str:
    return f"{item.target} on {item.device}"


def share(part: int, whole: int) -> str:
    if not part:
        return "0%"
    percent = 100 * part / whole
    if percent < 1:
        return "<1%"
    return ">99%" if 99 < percent < 100 else f"{percent:.0f}%"


def duration(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    if minutes >= 60:
        return f"{minutes // 60}h {minutes % 60:02}m"
    return f"{minutes}m {rest:02}s" if minutes else f"{rest}s"
