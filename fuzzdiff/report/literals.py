"""Source text that makes an array."""

import base64
import math
import re
import textwrap

import numpy as np

from fuzzdiff.case import dtypes
from fuzzdiff.case.seeded import LISTED_UP_TO, Recipe, find_recipe, repeated

_ALWAYS_LISTED = 32  # elements
_MOST_ROWS = 4  # a longer list stays on one line, where it does not bury the code
_PERIODS = range(1, 8)
_MOST_EXCEPTIONS = 8
_DRAWS = {
    "normal": "data_source.randn({count})",
    "folded": "abs(data_source.randn({count}))",
    "rounded": "data_source.randn({count}).round()",
    "uniform": "data_source.rand({count})",
    "counting": "(np.arange({count}) % 7)",
    "clipped": "np.roll(np.random.RandomState(2).randn({count}), -{seed}).clip(-2.5, 2.5)",
}


def array_literal(values: np.ndarray) -> str:
    dtype, shape = repr(str(values.dtype)), list(values.shape)
    if values.size == 0:
        return f"np.zeros({shape}, {dtype})"
    if values.dtype.kind == "c":
        items = [f"complex({value.real!s}, {value.imag!s})" for value in values.flat]
    else:
        items = [str(value) for value in values.flat]
    items = [re.sub(r"(nan|inf)", r"np.\1", item) for item in items]
    if len(items) > 3 and len(set(items)) == 1:
        return f"np.full({shape}, {items[0]}, {dtype})"
    listed = ", ".join(items)
    if len(listed) > 60:
        rows = textwrap.wrap(listed, 92, break_on_hyphens=False, break_long_words=False)
        if len(rows) <= _MOST_ROWS:
            listed = "".join(f"\n    {row}" for row in rows) + "\n"
    if values.ndim == 0:
        return f"np.array({listed}, {dtype})"
    return f"np.array([{listed}], {dtype})" + (f".reshape({shape})" if values.ndim > 1 else "")


def array_definition(name: str, values: np.ndarray, hint: Recipe | None = None) -> str:
    """Statements that assign it. A large array is made from a pattern or a seed, if it can be."""
    if values.size <= _ALWAYS_LISTED:
        return f"{name} = {array_literal(values)}"
    if (repeating := _repeating(values)) is not None:
        pattern, places = repeating
        lines = [f"{name} = np.resize({array_literal(pattern)}, {values.shape})"]
    elif (recipe := find_recipe(values, hint)) is not None:
        lines, places = _seeded_lines(name, values.shape, recipe), [p for p, _ in recipe.patches]
    elif values.size <= LISTED_UP_TO:
        return f"{name} = {array_literal(values)}"
    else:
        decoded = f"bytearray(base64.b64decode({base64.b64encode(values.tobytes()).decode()!r}))"
        return (
            f"import base64\n{name} = np.ndarray({values.shape}, {str(values.dtype)!r}, {decoded})"
        )
    if places:
        lines.append(f"{name}.flat[{places}] = {array_literal(values.flat[places])}")
    return "\n".join(lines)


def _repeating(values: np.ndarray) -> tuple[np.ndarray, list[int]] | None:
    """Values that repeat, as the minimizer's do, and the few flat indices that do not."""

    def exceptions(pattern: np.ndarray, bits: np.ndarray) -> np.ndarray:
        return np.flatnonzero(repeated(pattern, bits.shape) != bits)

    flat = values.reshape(-1)
    bits = flat.view(f"V{flat.itemsize}")
    for period in _PERIODS:
        for start in (0, (flat.size // period - 1) * period):
            pattern = bits[start : start + period]
            if exceptions(pattern, bits[:_ALWAYS_LISTED]).size > _MOST_EXCEPTIONS:
                continue  # most data is ruled out at once
            if (places := exceptions(pattern, bits)).size <= _MOST_EXCEPTIONS:
                return flat[start : start + period], places.tolist()
    return None


def _seeded_lines(name: str, shape: tuple[int, ...], recipe: Recipe) -> list[str]:
    """What `case.seeded.seeded` does for this recipe, and no more."""
    dtype, count = recipe.dtype, recipe.period or math.prod(shape)
    draw = _DRAWS[recipe.law].format(count=count, seed=recipe.seed)
    values = f"{draw} * {recipe.scale!r} + {recipe.shift!r}".removesuffix(" + 0.0")
    if "complex" in dtype and recipe.law != "counting":
        values += f" + 1j * {recipe.scale!r} * {draw}"
    lines = (
        [f"data_source = np.random.RandomState({recipe.seed})"] if "data_source." in draw else []
    )
    values = f"np.floor({values})" if "int" in dtype or dtype == "bool" else f"({values})"
    if "float16" in dtype:
        values += ".astype('float32')"
    if dtype == "bfloat16":
        lines.append(f"bits = {values}.view('uint32')  # rounded to bfloat16 below")
        values = "((bits + 0x7FFF + (bits >> 16 & 1)) >> 16 << 16).astype('uint32').view('float32')"
    elif dtype in dtypes.FLOAT8:
        top, least = dtypes.largest(dtype), dtypes.smallest_normal(dtype)
        exponents = f"np.frexp(np.maximum(abs(unrounded), {least}))[1]"
        lines.append(f"unrounded = {values}.clip(-{top}, {top})  # rounded to {dtype} below")
        lines.append(f"spacing = np.ldexp({dtypes.epsilon(dtype) / 2}, {exponents})")
        values = "((unrounded / spacing).round() * spacing).astype('float32')"
    else:
        values += f".astype({dtype!r})"
    shaped = f"np.resize({values}, {shape})" if recipe.period else f"{values}.reshape({shape})"
    return [*lines, f"{name} = {shaped}"]
