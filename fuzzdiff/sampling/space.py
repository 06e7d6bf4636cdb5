"""What the engine may vary."""

from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from fuzzdiff.case import dtypes
from fuzzdiff.sampling import data
from fuzzdiff.sampling.policy import Policy


@dataclass(frozen=True)
class InputSpace:
    """What the engine may vary in the cases of one spec."""

    dtypes: tuple[str, ...] = dtypes.USUAL
    inplace_dtypes: tuple[str, ...] | None = None  # where fewer work in place
    mixed_dtypes: tuple[str, ...] = ()  # for operands after the first
    only_inplace: bool = False
    finite: bool = False
    ordinary: bool = False  # no hostile data at all
    profile_weights: tuple[tuple[str, float], ...] = ()  # in place of the usual kinds of data
    huge: bool = True  # values near the largest of their dtype
    empty: bool = True
    strided: bool = True
    strided_share: float = 0.0  # of the cases, in place of the usual
    backward: bool = True
    large: bool = True  # a share of the cases has large sizes
    # For targets that get few distinct calls: common dtypes and small sizes are not favoured.
    even: bool = False
    # Replaces every free size, for cases large enough to time.
    fixed_size: int | None = None
    policy: Policy = Policy()  # noqa: RUF009 (it is frozen)

    @cached_property
    def dtype_weights(self) -> tuple[tuple[str, float], ...]:
        """Any other dtype has a weight of 1."""
        if self.policy.dtype_weights:
            return self.policy.dtype_weights
        if self.even:
            return (("float32", 3),)
        return ("float32", 16), ("float64", 3), ("int64", 2), ("int32", 2)

    @cached_property
    def profiles(self) -> tuple[list[str], list[float]]:
        usual = data.PROFILE_WEIGHTS | dict(self.policy.more_profiles)
        weights = dict(self.profile_weights) or usual
        names = [
            name
            for name in weights
            if not (self.finite and name in data.NON_FINITE_PROFILES)
            and (self.huge or name != "huge")
            and not (self.ordinary and name not in data.ORDINARY_PROFILES)
        ]
        return names, list(accumulate(weights[name] for name in names))
