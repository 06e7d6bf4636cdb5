"""Why a large case runs out of time: how the time of its call grows with its longest axis."""

import math
import time

from fuzzdiff.sampling.draft import Draft
from fuzzdiff.triage.edits import resized
from fuzzdiff.triage.trial import Trials

_ENOUGH_SECONDS = 0.08  # far more than a round trip to a worker takes


def power_of_length(draft: Draft, trials: Trials) -> int:
    """2 if twice the length takes four times as long. 0 if that cannot be measured."""
    longest = max((n for tensor in draft.case.inputs for n in tensor.data.shape), default=0)
    before = 0.0
    for shift in range(longest.bit_length() - 9, -1, -1):
        edit = resized(draft, lambda n: n >> shift if n == longest else n)  # noqa: B023
        shorter, started = trials.replay(draft, edit), time.monotonic()
        if shorter is None or trials.verdict(shorter).stop:
            break
        seconds = time.monotonic() - started
        if before > _ENOUGH_SECONDS / 4 and seconds > _ENOUGH_SECONDS:
            return round(math.log2(seconds / before))
        before = seconds
    return 0
