import numpy as np
import pytest
from pretend import Pretend

from fuzzdiff.triage.minimize import minimize
from fuzzdiff.triage.trigger import trigger_from_text

SUM = "torch.sum(tensor(shape(1, 4)), dim=0 | -1, keepdim=bool() | nothing)"


def minimal(call, fails, known=(), budget=300):
    draft, trials = Pretend(call, fails).first_failure(budget)
    return minimize(draft, trials, known).case


def data(case):
    return case.inputs[0].data


def test_all_that_does_not_matter_is_taken_away():
    case = minimal(SUM, lambda case: case.elements > 0 and case.steps[0].kwargs.get("keepdim"))
    assert (data(case).tolist(), case.dtype, case.backward) == ([1.0], "float32", None)
    assert case.steps[0].kwargs == {"dim": 0, "keepdim": True}


@pytest.mark.parametrize("threshold", [2, 17, 33])
def test_a_size_shrinks_to_its_threshold(threshold):
    assert data(minimal(SUM, lambda case: data(case).shape[-1] >= threshold)).shape == (threshold,)


def test_data_is_cropped_round_the_value_that_matters():
    case = minimal(SUM, lambda case: np.isnan(data(case)).any())
    assert data(case).size == 1 and np.isnan(data(case)).all()


def test_an_argument_that_depends_on_an_edited_one_stays_valid():
    call = "torch.sum(tensor(shape(2, 2, 1) + shape(0, 2, 1)), dim=int(1, 1))"
    assert data(minimal(call, lambda case: data(case).ndim >= 2)).size == 1


def test_the_case_is_kept_out_of_a_known_trigger():
    case = minimal(SUM, lambda case: case.elements > 0, [trigger_from_text("inputs.numel == 1")])
    assert case.elements == 2


def test_the_budget_bounds_the_runs():
    pretend = Pretend(SUM, lambda case: case.elements > 100)
    draft, trials = pretend.first_failure(budget=5)
    runs = []
    pretend.fails = lambda case: runs.append(case) or case.elements > 100
    assert minimize(draft, trials).case.elements > 100 and len(runs) <= 5
