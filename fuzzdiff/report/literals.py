"""Source text that makes an array."""

import base64
import re
import textwrap

import numpy as np

from fuzzdiff.case.seeded import LISTED_UP_TO, Recipe, find_recipe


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
        listed = "".join(f"\n    {row}" for row in rows) + "\n"
    if values.ndim == 0:
        return f"np.array({listed}, {dtype})"
    return f"np.array([{listed}], {dtype})" + (f".reshape({shape})" if values.ndim > 1 else "")


def array_definition(name: str, values: np.ndarray, hint: Recipe | None = None) -> str:
    """Statements that assign it. A large array comes from `seeded`, where that can make it."""
    if values.size <= LISTED_UP_TO:
        return f"{name} = {array_literal(values)}"
    recipe = find_recipe(values, hint)
    if recipe is None:
        encoded = base64.encodebytes(values.tobytes()).decode()
        decoded = f'bytearray(base64.b64decode("""\n{encoded}"""))'
        return (
            f"import base64\n{name} = np.ndarray({values.shape}, {str(values.dtype)!r}, {decoded})"
        )
    fields = recipe._asdict()
    del fields["patches"]
    arguments = ", ".join(f"{key}={value!r}" for key, value in fields.items())
    lines = [f"{name} = seeded({values.shape}, {arguments})"]
    if recipe.patches:
        places = [place for place, _ in recipe.patches]
        lines.append(f"{name}.flat[{places}] = {array_literal(values.flat[places])}")
    return "\n".join(lines)
