"""Spare inductor the work that does not change the code that it writes."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator
from typing import Any
from unittest.mock import patch

import sympy
import torch._functorch.config
import torch._inductor.config

from fuzzdiff.worker.joint_build import jointly

_simplify = sympy.simplify


def _simplified(expression: Any, *args: Any, **kwargs: Any) -> Any:
    """Most indices are like `16*x0 + x1 + 4`. sympy takes 7 ms to leave one as it is."""
    if isinstance(expression, sympy.Expr):
        terms = (term.as_coeff_Mul() for term in sympy.Add.make_args(expression))
        if all(number.is_Integer and (rest.is_Symbol or rest == 1) for number, rest in terms):
            return expression
    return _simplify(expression, *args, **kwargs)


@contextlib.contextmanager
def quickly(is_rehearsal: bool) -> Iterator[None]:
    """Its caches of whole graphs are off too: a program is seldom seen again."""
    with (
        jointly(is_rehearsal),
        patch.object(sympy, "simplify", _simplified),
        torch._inductor.config.patch(fx_graph_cache=False),
        torch._functorch.config.patch(enable_autograd_cache=False),
    ):
        yield
