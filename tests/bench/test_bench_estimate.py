import math
import random

import pytest

from fuzzdiff.bench.estimate import (
    Sample,
    estimate,
    first_verdict,
    is_suspect,
    sample_of,
    second_verdict,
    student_quantile,
)


def samples(*ratios):
    return [Sample(1.0, ratio, ratio) for ratio in ratios]


def noisy(rng, ratio, count, spread=0.05):
    return samples(*(ratio * math.exp(rng.gauss(0, spread)) for _ in range(count)))


@pytest.mark.parametrize(("freedom", "tabled"), [(1, 63.657), (3, 5.841), (7, 3.499), (30, 2.750)])
def test_quantiles_match_the_tables(freedom, tabled):
    assert student_quantile(freedom) == pytest.approx(tabled, rel=1e-3)


@pytest.mark.parametrize("count", [4, 8, 12])
def test_the_interval_holds_the_true_ratio_as_often_as_it_claims(count):
    rng = random.Random(count)
    found = [estimate(noisy(rng, 1.2, count)) for _ in range(2000)]
    assert 0.98 < sum(item.low < 1.2 < item.high for item in found) / len(found) < 0.998


def test_swapping_the_sides_inverts_the_estimate():
    ratios = (1.2, 1.3, 1.25, 1.4, 1.22)
    there, back = estimate(samples(*ratios)), estimate(samples(*(1 / r for r in ratios)))
    assert (there.ratio, there.low) == pytest.approx((1 / back.ratio, 1 / back.high))


def test_a_drift_that_both_sides_feel_cancels():
    load = [1, 1, 2, 3, 3, 5]
    assert sample_of(load, [1.3 * seconds for seconds in load]).ratio == pytest.approx(1.3)


def test_one_disturbed_process_neither_makes_nor_hides_a_slow_down():
    rng = random.Random(0)
    same = [noisy(rng, 1.0, 5, 0.01) + samples(9), noisy(rng, 1.0, 6, 0.01)]
    slower = [noisy(rng, 1.3, 5, 0.01) + samples(0.1), noisy(rng, 1.3, 6, 0.01)]
    assert second_verdict(same, 0.1)[1] == "ok"
    assert second_verdict(slower, 0.1)[1] == "slower"


def test_a_first_measurement_only_raises_suspicion():
    found = estimate(samples(5, 5.1, 4.9, 5))
    assert is_suspect(found, 0.1)
    assert first_verdict(found, 0.1) == "unclear"
    assert first_verdict(estimate(samples(0.5, 0.51, 0.49, 0.5)), 0.1) == "faster"


def test_a_ratio_past_the_threshold_is_not_enough():
    start = samples(0.9, 1.0, 1.15, 1.2, 1.4, 1.5)
    found, verdict = second_verdict([start, start], 0.1)
    assert found.low < 1.1 < found.ratio
    assert verdict == "unclear"


def test_every_start_of_the_interpreters_must_agree():
    found, verdict = second_verdict([samples(*[1.5] * 10), samples(1.0, 1.0)], 0.1)
    assert found.low > 1.1
    assert verdict == "unclear"


def test_noise_is_not_flagged_and_thirty_percent_is():
    rng = random.Random(1)

    def flagged(ratio):
        trials = ([noisy(rng, ratio, 6), noisy(rng, ratio, 6)] for _ in range(1000))
        return sum(second_verdict(starts, 0.1)[1] == "slower" for starts in trials)

    assert flagged(1.0) == 0
    assert flagged(1.3) >= 995
