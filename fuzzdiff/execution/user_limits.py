"""The file that a target's option `limits` names: a `PATTERN: REASON` line for each limit."""

import re
from pathlib import Path

from fuzzdiff.spec.document import read_document


def read_limits(path: str) -> dict[str, str]:
    """In the form of `Target.declared_limits`."""
    document, limits = read_document(Path(path)), {}
    top = document.root()
    for pattern, place, node in document.entries(top, "the limits") if top else ():
        limits[pattern] = document.text(node, "a reason")
        try:
            re.compile(pattern).sub(limits[pattern], "")  # which checks the reason's groups too
        except (re.error, IndexError) as error:
            raise place.error(f"bad regular expression or reason: {error}") from None
        if not limits[pattern] or re.search(pattern, ""):
            raise place.error("a limit needs a reason, and a pattern that not every error matches")
    return limits
