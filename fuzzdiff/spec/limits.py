"""How much a spec may ask for. docs/specs.md states each of these."""

from typing import Any

FILE_BYTES = 1 << 20
YAML_DEPTH = 16
YAML_NODES = 100_000  # with aliases expanded
EXPANDED_CHARACTERS = 2 * FILE_BYTES
EXPRESSION_CHARACTERS = 4000
EXPRESSION_DEPTH = 60
NAME_CHARACTERS = 80
OPS = 500
NUMBER = 1 << 64
ITEMS = 10_000  # in one list, nested lists included
RANK = 32
STEPS = 1000
INPUTS = 256
WORK = 100_000  # loop turns and list items in one draw
CASE_ELEMENTS = 1 << 29


def checked_number(value: Any) -> Any:
    if type(value) is int and abs(value) > NUMBER:
        raise ValueError("an integer may be at most 2**64 in size")
    return value


def checked_count(count: int) -> int:
    if count > ITEMS:
        raise ValueError(f"a list may hold at most {ITEMS:,} items")
    return count


def count_items(value: Any) -> int:
    """The items of a list and of the lists in it. Stops counting at the limit."""
    total, waiting = 0, [value]
    while waiting:
        item = waiting.pop()
        if isinstance(item, list | tuple | str | dict):
            total = checked_count(total + len(item))
            if not isinstance(item, str):
                waiting.extend(item.values() if isinstance(item, dict) else item)
    return total
