"""Cases whose target gives torch's own results, edited in a known way."""

import numpy as np

from fuzzdiff.case.model import Backward, Case, Input, Ref, Step
from fuzzdiff.case.observed import parse_observed
from fuzzdiff.case.outcome import Outcome, unpack
from fuzzdiff.execution.exploring import explore
from fuzzdiff.oracle.compare import compare

NAN, INF = np.nan, np.inf


def call(op, values, *args, dtype="float32", grad=False, check=None, **kwargs):
    x = Input("x", dtype, np.array(values, dtype), requires_grad=grad)
    step = Step("y", "function", f"torch.{op}", (Ref("x"), *args), kwargs)
    return Case((x,), (step,), dtype, backward=Backward(("y",)) if grad else None, check=check)


def compared(torch, case, edits):
    case, expected, refusal, _ = explore(torch, [case])[0]
    assert not refusal
    actual = dict(expected)
    for text, values in edits.items():
        key = parse_observed(text)
        stored = unpack(expected[key])
        values = np.array(values(stored) if callable(values) else values, stored.dtype)
        actual[key] = (expected[key][0], values.shape, values.tobytes())
    return case, compare(case, expected, Outcome(actual), torch.translate(case), torch)


def judge(torch, case, edits):
    case, comparison = compared(torch, case, edits)
    return case, comparison.failure


def noise(size):
    return np.random.RandomState(0).standard_normal(size)
