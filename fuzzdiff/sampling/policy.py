"""What a way in wants done otherwise than for the catalogue. The engine never asks who called."""

import math
from dataclasses import dataclass


@dataclass(frozen=True)
class Policy:
    # How cases are drawn.
    dtype_weights: tuple[tuple[str, float], ...] = ()  # any other dtype has a weight of 1
    more_profiles: tuple[tuple[str, float], ...] = ()  # kinds of data, with their weights
    small_share: float = 0.7  # of cases, with no long axis
    strided_share: float = 0.2
    has_strided_upstream: bool = False  # upstream gradients get layouts too
    # Aligned sizes, long sums and more large cases are drawn, and triggers may speak of blocks.
    works_in_blocks: bool = False
    other_calls: tuple[float, ...] = ()  # the weights of no other call in a case, of one, and so on
    has_programs: bool = True  # for a target that compiles
    tests_reference: bool = True  # on a GPU, as one more target
    # What the target may refuse.
    required_dtype: str = ""  # to refuse this one is an error, and no limit
    bounds_refusals: bool = False  # a target that refuses most calls of a kind is not tested
    # How failures are examined.
    is_one_function: bool = False  # so one bug may spoil results and gradients, in any spec
    patience: float = math.inf  # seconds of trials, to minimize one failure
    elements_per_trial: int = 1 << 20  # a larger case takes more of the minimizer's budget
