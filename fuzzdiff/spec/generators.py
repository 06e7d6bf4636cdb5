"""The functions of the language that draw plain values. Each takes a chooser and its own path."""

import math
from collections.abc import Callable
from typing import Any

from fuzzdiff.case.model import MAX_ELEMENTS
from fuzzdiff.sampling import Chooser, InvalidDraw
from fuzzdiff.spec import limits
from fuzzdiff.spec.helpers import describe, sizes, whole


def _int(chooser: Chooser, path: str, low: int, high: int) -> int:
    return chooser.integer(path, whole(low, "low"), whole(high, "high"))


def _float(chooser: Chooser, path: str, low: float, high: float) -> float:
    for bound in (low, high):
        if not isinstance(bound, int | float) or not math.isfinite(bound):
            raise TypeError(f"a bound must be a finite number, not {describe(bound)}")
    return chooser.real(path, low, high)


def _bool(chooser: Chooser, path: str) -> bool:
    return chooser.option(path, 2) == 1


def _size(
    chooser: Chooser,
    path: str,
    min: int = 0,
    max: int = MAX_ELEMENTS,
    *,
    large: int = 0,
    usual: int = 0,
    multiple: int = 1,
) -> int:
    low, high = _natural(min, "min"), whole(max, "max")
    if whole(multiple, "multiple") < 1:
        raise ValueError("multiple must be at least 1")
    large, usual = _natural(large, "large"), _natural(usual, "usual")
    return chooser.size(path, low, high, large, usual, multiple)


def _turn(chooser: Chooser, path: str, n: int) -> int:
    if whole(n, "n") < 1:
        raise InvalidDraw("there is no call to take a turn")
    return chooser.turn(path, limits.checked_count(n))


def _recorded(chooser: Chooser, path: str, size: int) -> int:
    return chooser.recorded_size(_natural(size, "a size"))


def _around(chooser: Chooser, path: str, size: int, max: int | None = None) -> int:
    most = _natural(size, "a size") * 3 // 2 if max is None else whole(max, "max")
    if most < size:
        raise InvalidDraw(f"max={most} is less than the size {size}")
    return chooser.recorded_size(size, most)


def _shape(
    chooser: Chooser, path: str, min_rank: int, max_rank: int, min_size: int = 0
) -> list[int]:
    return chooser.shape(path, _rank(min_rank), _rank(max_rank), _natural(min_size, "min_size"))


def _broadcast(chooser: Chooser, path: str, shape: Any) -> list[int]:
    return chooser.broadcast(path, sizes(shape))


def _axis(chooser: Chooser, path: str, shape: Any) -> int:
    return chooser.axis(path, len(sizes(shape)))


def _axes(chooser: Chooser, path: str, shape: Any, min: int = 1, max: int = 32) -> list[int]:
    rank = len(sizes(shape)) or 1
    if _natural(min, "min") > rank:
        raise InvalidDraw(f"a shape of rank {len(shape)} has no {min} distinct axes")
    count = chooser.integer(path + ".count", min, rank if whole(max, "max") > rank else max)
    chosen = chooser.permutation(path, rank)[:count]
    return [axis - rank * chooser.option(f"{path}.sign{i}", 2) for i, axis in enumerate(chosen)]


def _permutation(chooser: Chooser, path: str, n: int) -> list[int]:
    return chooser.permutation(path, limits.checked_count(_natural(n, "n")))


def _ints(chooser: Chooser, path: str, n: int, low: Any, high: Any) -> int | tuple[int, ...]:
    """One int or a tuple of n. A bound may be a list, with one item for each position."""
    if _rank(n) == 0:
        return ()
    lows, highs = (sizes(b if isinstance(b, list | tuple) else [b] * n) for b in (low, high))
    if len(lows) != n or len(highs) != n:
        raise ValueError(f"a list of bounds must have {n} items")
    if max(lows) <= min(highs) and chooser.option(path + ".tuple", 2) == 0:
        return chooser.integer(path + ".0", max(lows), min(highs))
    return tuple(chooser.integer(f"{path}.{i}", lows[i], highs[i]) for i in range(n))


def _factors(chooser: Chooser, path: str, shape: Any, max_rank: int = 4) -> list[int]:
    left = math.prod(sizes(shape))
    if not 0 <= left <= MAX_ELEMENTS:
        raise InvalidDraw(f"no tensor has {left:,} elements")
    rank = chooser.integer(path + ".rank", 0 if left == 1 else 1, _rank(max_rank))
    if left == 0:
        others = [chooser.integer(f"{path}.{i}", 1, 4) for i in range(rank - 1)]
        others.insert(chooser.integer(path + ".zero", 0, rank - 1), 0)
        return others
    factors = []
    for i in range(rank - 1):
        small = [d for d in range(1, math.isqrt(left) + 1) if left % d == 0]
        divisors = sorted({*small, *(left // d for d in small)})
        factors.append(divisors[chooser.integer(f"{path}.{i}", 0, len(divisors) - 1)])
        left //= factors[-1]
    return [*factors, left] if rank else []


def _partition(chooser: Chooser, path: str, n: int, k: int, min: int = 0) -> list[int]:
    spare = whole(n, "n") - limits.checked_count(whole(k, "k")) * _natural(min, "min")
    if k < 1 or spare < 0:
        raise InvalidDraw(f"{n} cannot be split into {k} parts of at least {min}")
    cuts = sorted(chooser.integer(f"{path}.{i}", 0, spare) for i in range(k - 1))
    return [min + end - start for start, end in zip([0, *cuts], [*cuts, spare], strict=True)]


def _pick(chooser: Chooser, path: str, items: Any, in_turn: bool = False) -> Any:
    if not isinstance(items, list | tuple):
        raise TypeError(f"expected a list to pick from, not {describe(items)}")
    if not items:
        raise InvalidDraw("there is nothing to pick from")
    return items[(chooser.rotation if in_turn else chooser.option)(path, len(items))]


def _natural(value: Any, what: str) -> int:
    if whole(value, what) < 0:
        raise InvalidDraw(f"{what} is negative")
    return value


def _rank(value: Any) -> int:
    if _natural(value, "a rank") > limits.RANK:
        raise ValueError(f"a shape may have at most {limits.RANK} axes")
    return value


GENERATORS: dict[str, Callable[..., Any]] = {
    "int": _int,
    "float": _float,
    "bool": _bool,
    "size": _size,
    "turn": _turn,
    "recorded": _recorded,
    "around": _around,
    "shape": _shape,
    "broadcast": _broadcast,
    "axis": _axis,
    "axes": _axes,
    "permutation": _permutation,
    "ints": _ints,
    "factors": _factors,
    "partition": _partition,
    "pick": _pick,
}
