"""Runs beside a user's kernel. Its text goes into workers and reproducers, and is not imported."""

from typing import Any

import numpy as np
import torch


def mend_interpreter() -> None:
    """Make Triton's interpreter round to float8 as a GPU does. Left alone, it turns 126 into 64."""
    import triton.language as tl
    from triton.runtime import interpreter

    known = {tl.float8e4nv: torch.float8_e4m3fn, tl.float8e5: torch.float8_e5m2}
    wide = {tl.float16: np.float16, tl.float32: np.float32}
    own = interpreter._convert_float

    def convert(values: Any, source: Any, result: Any, rounding: Any) -> Any:
        if source in known and result in wide:
            bits = torch.from_numpy(np.array(values, order="C").view("uint8"))
            return bits.view(known[source]).float().numpy().astype(wide[result])
        if source in wide and result in known and "RTZ" not in str(rounding):
            top = torch.finfo(known[result]).max
            saturated = torch.from_numpy(np.array(values, "float32")).clamp(-top, top)
            return saturated.to(known[result]).view(torch.uint8).numpy()
        return own(values, source, result, rounding)

    if own.__name__ != convert.__name__:
        interpreter._convert_float = convert
