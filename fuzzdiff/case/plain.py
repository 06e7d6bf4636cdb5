"""Build a record from JSON data, checking each field against its annotation."""

import types
from collections import Counter
from functools import cache
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

_Record = TypeVar("_Record")
_hints = cache(get_type_hints)


def from_plain(record: type[_Record], data: Any) -> _Record:
    """`record` is a dataclass or a named tuple. Raises ValueError, which names the field."""
    hints = _hints(record)  # type: ignore[arg-type]
    if isinstance(data, list) and len(data) <= len(hints):
        data = dict(zip(hints, data, strict=False))
    if not isinstance(data, dict) or not data.keys() <= hints.keys():
        raise ValueError(f"expected the fields {', '.join(hints)}")
    values = {}
    for name, value in data.items():
        try:
            values[name] = checked(hints[name], value)
        except ValueError as error:
            raise ValueError(f"{name}: {error}") from None
    try:
        return record(**values)
    except TypeError as error:
        raise ValueError(str(error).partition("() ")[2]) from None


def checked(kind: Any, value: Any) -> Any:
    """Raises ValueError."""
    if kind is Any or (kind is str and type(value) is str):
        return value
    origin, arguments = get_origin(kind), get_args(kind)
    if origin in (types.UnionType, Union):  # only `X | None` is stored
        return None if value is None else checked(arguments[0], value)
    if origin is Literal and isinstance(value, str) and value in arguments:
        return value
    if origin in (tuple, set, list) and isinstance(value, list | tuple):
        return origin(checked(arguments[0], item) for item in value)
    if origin in (Counter, dict) and isinstance(value, dict):
        each = int if origin is Counter else arguments[1]
        return origin({key: checked(each, item) for key, item in value.items()})
    if kind in (str, int, float, bool):
        is_whole = type(value) is int and abs(value) < 1 << 100
        if is_whole and kind in (int, float):
            return value
        if type(value) is kind is not int and (kind is not float or abs(value) <= 1e300):
            return value
    elif origin is None:
        return from_plain(kind, value)
    raise ValueError(f"{str(value)[:60]!r} does not belong here")
