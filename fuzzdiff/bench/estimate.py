"""From paired timings to a ratio, its confidence interval and a verdict."""

import math
from collections.abc import Sequence
from functools import cache
from statistics import fmean, median, variance
from typing import Literal, NamedTuple

CONFIDENCE = 0.99

Verdict = Literal["slower", "unclear", "ok", "faster"]


class Sample(NamedTuple):
    """What one pair of processes measured. Its bursts are not independent, so they count once."""

    reference: float  # seconds
    target: float
    ratio: float


class Estimate(NamedTuple):
    """The target's time as a multiple of the reference's."""

    ratio: float
    low: float
    high: float
    reference_seconds: float
    target_seconds: float
    samples: int


def sample_of(reference: Sequence[float], target: Sequence[float]) -> Sample:
    """Each burst is set against its neighbour in time, which cancels a drift in the load."""
    ratios = [ours / theirs for theirs, ours in zip(reference, target, strict=True)]
    return Sample(median(reference), median(target), median(ratios))


@cache
def student_quantile(freedom: int, confidence: float = CONFIDENCE) -> float:
    """The t within which Student's distribution has this share of its mass."""
    # With t = sqrt(freedom) * tan(angle), the density is cos(angle) ** (freedom - 1).
    steps = 20_000
    width = math.pi / 2 / steps
    density = [math.cos((step + 0.5) * width) ** (freedom - 1) for step in range(steps)]
    left, step = confidence * sum(density), 0
    while left > density[step]:
        left -= density[step]
        step += 1
    return math.sqrt(freedom) * math.tan((step + left / density[step]) * width)


def estimate(samples: Sequence[Sample]) -> Estimate:
    """The 20% trimmed mean of the log ratios, with the interval of Tukey and McLaughlin.

    Trimming keeps one disturbed process from making, or hiding, a slow-down.
    """
    logs = sorted(math.log(sample.ratio) for sample in samples)
    count, cut = len(logs), len(logs) // 5
    kept = logs[cut : count - cut]
    winsorized = [kept[0]] * cut + kept + [kept[-1]] * cut
    error = math.sqrt(variance(winsorized) * (count - 1) / (len(kept) * (len(kept) - 1)))
    centre, margin = fmean(kept), student_quantile(len(kept) - 1) * error
    return Estimate(
        math.exp(centre),
        math.exp(centre - margin),
        math.exp(centre + margin),
        median(sample.reference for sample in samples),
        median(sample.target for sample in samples),
        count,
    )


def is_suspect(found: Estimate, threshold: float) -> bool:
    return found.ratio > 1 + threshold


def first_verdict(found: Estimate, threshold: float) -> Verdict:
    """Never "slower": among many ops, some first measurement is always unlucky."""
    if found.high > 1 + threshold:
        return "unclear"
    return "faster" if found.high < 1 / (1 + threshold) else "ok"


def second_verdict(
    starts: Sequence[Sequence[Sample]], threshold: float
) -> tuple[Estimate, Verdict]:
    """Judge a suspect on new samples alone, grouped by the start of the interpreters.

    Forks share the addresses of their parent's code, so each start must agree by itself.
    """
    found = estimate([sample for samples in starts for sample in samples])
    ratios = [median(sample.ratio for sample in samples) for samples in starts]
    is_slower = min(found.low, *ratios) > 1 + threshold
    return found, "slower" if is_slower else first_verdict(found, threshold)
