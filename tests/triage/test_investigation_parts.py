"""Halving, one mistake under several symptoms, and conditions on a call's result and cost."""

from dataclasses import replace
from unittest import mock

import numpy as np
import pytest
from pretend import Pretend

from fuzzdiff.case.model import Case, Input, Ref, Step, TensorType
from fuzzdiff.oracle.verdict import IMPRECISE, Failure, Verdict
from fuzzdiff.report.wording import in_words
from fuzzdiff.triage import cost
from fuzzdiff.triage.facts import result_facts
from fuzzdiff.triage.recurrence import fewest_of
from fuzzdiff.triage.same_mistake import plainer_defect
from fuzzdiff.triage.trial import Trials
from fuzzdiff.triage.trigger import Signature, is_inside, trigger_from_text


def test_only_the_earlier_cases_that_a_failure_needs_are_kept():
    assert fewest_of(list(range(40)), lambda cases: {11, 30} <= set(cases), 60) == [11, 30]
    assert fewest_of(list(range(40)), lambda _: False, 60) is None


class Imprecise(Pretend):
    def verdict(self, case):
        if not self.fails(case):
            return Verdict("passed", case, elements=1)
        return Verdict("failed", case, failure=Failure("value", "torch.op", is_imprecise=True))


@pytest.mark.parametrize(("is_always_imprecise", "is_one"), [(False, True), (True, False)])
def test_lost_digits_belong_to_a_wrong_value_only_if_they_go_with_its_trigger(
    is_always_imprecise, is_one
):
    target = Imprecise("torch.op(tensor([2]), up=bool())", lambda c: c.steps[0].kwargs["up"])
    draft, trials = target.first_failure()
    target.fails = lambda case: is_always_imprecise or case.steps[0].kwargs["up"]
    assert trials.symptom.detail == IMPRECISE
    wrong = Signature("op-1", trials.symptom._replace(detail=""), (trigger_from_text("up"),))
    assert (plainer_defect([wrong], draft, trials) is wrong) == is_one


def test_a_wrong_value_never_belongs_to_lost_digits():
    target = Pretend("torch.op(tensor([2]), up=bool())", lambda c: c.steps[0].kwargs["up"], "value")
    draft, trials = target.first_failure()
    slight = Signature(
        "op-1", trials.symptom._replace(detail=IMPRECISE), (trigger_from_text("up"),)
    )
    assert plainer_defect([slight], draft, trials) is None


@pytest.mark.parametrize(("shape", "holds"), [((1, 1, 1), True), ((1, 1, 3), False)])
def test_a_condition_on_the_result_ignores_axes_that_kept_their_length(shape, holds):
    x = Input("x", "float32", np.ones((1, 1, 5), "float32"))
    step = Step("y", "function", "torch.op", (Ref("x"),))
    case = Case((x,), (step,), results={"y": TensorType("float32", shape)})
    trigger = trigger_from_text("result.resized <= 1")
    assert is_inside(result_facts(case), trigger) == holds
    assert in_words(trigger) == "an axis resized to length 1 in the result"


@pytest.mark.parametrize("power", [1, 2])
def test_the_growth_of_a_slow_calls_time_is_measured(power):
    target, clock = Pretend("torch.op(tensor([size(1, 70000)]))", lambda _: True, "value"), [0.0]
    draft, trials = target.first_failure()
    ((path, _),) = draft.of_kind("size")

    def judge(cases):
        clock[0] += 20 * (cases[0].elements / 65536) ** power
        return target.judge(cases)

    slow = Trials(replace(trials.lab, judge=judge), trials.symptom)
    with mock.patch.object(cost, "time", mock.Mock(monotonic=lambda: clock[0])):
        assert cost.power_of_length(trials.replay(draft, {path: 65536}), slow) == power
