"""The values that a float tensor of the example may hold."""

import torch

from fuzzdiff.kernel.domain import Domain
from fuzzdiff.kernel.example import Example, Leaf, computable
from fuzzdiff.kernel.structure import Structure

_SURELY_NOT_CHANCE = 16  # elements of one sign


def float_domain(leaf: Leaf, example: Example) -> Domain:
    structured = {
        Structure.PROBABILITIES: Domain("probabilities", "", "each row sums to 1"),
        Structure.LOG_PROBABILITIES: Domain("log_probabilities", "", "logarithms of probabilities"),
        Structure.ZERO_OR_ONE: Domain("class_labels", "2", "0 or 1"),
        Structure.MASKED: Domain("masked", "-inf, low=-4, high=4", "from -4 to 4, or -inf"),
    }
    if leaf.structure in structured:
        return structured[leaf.structure]
    own, usual = example.values[leaf], example.attempt({})
    assert usual is not None

    def is_defined(*ends: float) -> bool:
        """On data between these ends, and on each end alone, which one element could miss."""
        spread = min(ends) + (max(ends) - min(ends)) * torch.rand(own.shape)
        trials = [spread, *(end * (1 - torch.rand(own.shape) / 64) for end in ends)]
        outcomes = (example.attempt({leaf: trial.to(own.dtype)}) for trial in trials)
        return all(o is not None and o.finite_share >= usual.finite_share for o in outcomes)

    if own.is_complex():
        return Domain("tensor", "", "")
    finite = computable(leaf.value).nan_to_num()
    low, high = float(finite.min()), float(finite.max())
    # The logarithm of a gate or of a decay, which a kernel may count on to shrink its state.
    if high <= 0 and low < 0 and finite.numel() >= _SURELY_NOT_CHANCE:
        return Domain("tensor", f"low={4 * low:.4g}, high=0", f"from {4 * low:.4g} to 0")
    if is_defined(-3, 3):
        return Domain("tensor", "", "")
    if low >= 0 and is_defined(0, 3):
        return Domain("tensor", "low=0", "not negative")
    if low >= 0 and is_defined(0.001, 3):
        return Domain("tensor", "low=0.001", "positive")
    for least, most in ((0.01, 0.99), (-0.99, 0.99)):
        if round(least) <= low and high <= 1 and is_defined(least, most):
            return Domain("tensor", f"low={least}, high={most}", f"from {least} to {most}")
    low, high = float(f"{low:.4g}"), float(f"{high:.4g}")
    return Domain("tensor", f"low={low}, high={high}", f"from {low} to {high}, as in the example")
