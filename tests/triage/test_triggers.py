"""Learning, wording and storing triggers, and what they cover."""

import numpy as np
import pytest
from pretend import Pretend

from fuzzdiff.oracle.verdict import Symptom, scrub
from fuzzdiff.report.wording import sentence
from fuzzdiff.sampling.stream import Position
from fuzzdiff.triage.covers import covers
from fuzzdiff.triage.identity import defect_id
from fuzzdiff.triage.learning import learn_trigger
from fuzzdiff.triage.minimize import minimize
from fuzzdiff.triage.trigger import Signature, trigger_from_text, trigger_to_text, without_repeats

CALL = "torch.op(tensor(shape(1, 3)), size=int(1, 9), stride=int(1, 9), p=float(0, 3), up=bool())"


def pretend(fails, kind="error"):
    return Pretend(CALL, lambda c: bool(fails(c.inputs[0].data, **c.steps[0].kwargs)), kind)


def learned_sentence(fails, kind="error"):
    draft, trials = pretend(fails, kind).first_failure()
    minimal = minimize(draft, trials)
    return sentence(*learn_trigger(minimal, trials)[:2], trials.facts(minimal))


@pytest.mark.parametrize(
    ("fails", "words"),
    [
        (lambda x, **_: True, "always"),
        (lambda x, up, **_: up, "only with up=True"),
        (lambda x, size, **_: size % 2 == 0, "only with an even size"),
        (lambda x, size, **_: size > 4, "only with size >= 5"),
        (lambda x, p, **_: p < 1, "only with p < 1"),
        (lambda x, size, stride, **_: size > stride, "only with size > stride"),
        (lambda x, up, **_: up and x.ndim == 3, "only with x.ndim == 3 and up=True"),
        (lambda x, **_: np.isnan(x).any(), "only with NaN in x"),
    ],
)
def test_a_trigger_is_the_condition_and_not_the_minimal_cases_numbers(fails, words):
    assert learned_sentence(fails) == words


def test_an_option_that_the_spec_always_gives_is_named_if_the_failure_needs_it():
    call = "torch.op(tensor(shape(1, 3)), up=bool(), mode='a' | 'b', side='left')"
    target = Pretend(call, lambda c: c.steps[0].kwargs["up"] and "mode" in c.steps[0].kwargs)
    draft, trials = target.first_failure()
    assert trigger_to_text(learn_trigger(draft, trials).trigger) == "up and mode in ('a', 'b')"


def test_where_no_short_condition_fits_the_sentence_says_less():
    words = learned_sentence(lambda x, size, stride, up, **_: up and (7 * size + stride) % 3 == 0)
    assert words.startswith("in ") and " calls with up=True" in words


def test_of_two_defects_with_one_symptom_each_gets_its_own_trigger():
    words = learned_sentence(lambda x, size, p, up, **_: size == 9 or (up and p > 2.5), "value")
    assert words in ("with size >= 9", "with size=9", "with p > 2.5 and up=True")


def test_a_failure_that_does_not_recur_is_no_fault_of_the_triage():
    target = pretend(lambda x, **_: True)
    draft, trials = target.first_failure()
    target.fails = lambda case: False
    assert minimize(draft, trials) is draft
    assert learn_trigger(draft, trials).tested.inside_failed == 0


def covered(fails, stored):
    """For each failure among some calls: the call, and whether an entry with `stored` covers it."""
    target = pretend(fails)
    _, trials = target.first_failure()
    entry = Signature("known", trials.symptom, tuple(map(trigger_from_text, stored)))
    drafts = (target.stream.draw(Position(number, 0)) for number in range(80))
    failing = [draft for draft in drafts if target.fails(draft.case)]
    return [(d.case.steps[0].kwargs, covers([entry], d, trials)[0] is entry) for d in failing]


def test_a_failure_that_outlives_the_trigger_is_not_covered():
    verdicts = covered(lambda x, up, size, **_: up or size > 6, ["up"])
    assert all(is_covered == (call["size"] <= 6) for call, is_covered in verdicts)
    assert any(call["up"] and not is_covered for call, is_covered in verdicts)


def test_triggers_side_by_side_cover_what_each_would_alone():
    # The nearest call outside either of them is inside the other.
    verdicts = covered(lambda x, size, **_: size <= 4, ["size == 1", "size >= 2 and size <= 4"])
    assert len(verdicts) > 10 and all(is_covered for _, is_covered in verdicts)


def test_a_threshold_is_seen_in_the_data_wherever_it_stands():
    target = pretend(lambda x, **_: True)
    draft, trials = target.first_failure()
    data = np.full(50_000, 7.0, "float32")
    data[-1] = -0.5
    (step,), (tensor,) = draft.case.steps, draft.case.inputs
    step = step._replace(kwargs={**step.kwargs, "p": 0.5})
    case = draft.case._replace(steps=(step,), inputs=(tensor._replace(data=data),))
    assert trials.is_inside(draft._replace(case=case), trigger_from_text("p.in_data"))


@pytest.mark.parametrize(
    ("stored", "expected"),
    [(["always"], True), (["api == 'torch.op'"], True), (["api == 'torch.op3d'"], False),
     ([], False), (["absent >= 1"], False)],
)  # fmt: skip
def test_entries_with_nothing_to_switch_off(stored, expected):
    assert {is_covered for _, is_covered in covered(lambda x, up, **_: up, stored)} == {expected}


def test_an_entry_covers_no_other_kind_or_message():
    draft, trials = pretend(lambda x, **_: True).first_failure()
    for other in ({"kind": "value"}, {"detail": "ValueError: yes"}, {"op": "other"}):
        entry = Signature("known", trials.symptom._replace(**other), ((),))
        assert covers([entry], draft, trials)[0] is None


@pytest.mark.parametrize(
    "text",
    [
        "always",
        "inputs.nan and not keepdim and input.shape[-1] >= 17",
        "inputs.dtype in ('float16', 'int8') and p == -inf and eps < 1e-05",
        "a.ndim - b.ndim != 0 and not a.shape is b.shape and bias == None",
    ],
)
def test_a_stored_trigger_reads_back(text):
    assert trigger_to_text(trigger_from_text(text)) == text


@pytest.mark.parametrize(
    "text", ["", "a or b", "f(x)", "1 < a < 3", "a > 'b'", "a == b", "(" * 500]
)
def test_what_is_no_trigger_is_refused(text):
    with pytest.raises(ValueError):
        trigger_from_text(text)


def test_a_trigger_within_another_is_left_out():
    triggers = list(map(trigger_from_text, ["a >= 5 and b", "a >= 3", "a == 7", "b"]))
    assert list(map(trigger_to_text, without_repeats(triggers))) == ["a >= 3", "b"]


def test_an_id_goes_by_the_names_in_a_trigger_and_not_by_its_numbers():
    def name(text):
        return defect_id("paddle", "cpu", Symptom("value", "sum"), [trigger_from_text(text)])

    assert name("inputs.numel >= 16 and keepdim") == name("keepdim and input.shape[-1] >= 17")
    assert name("inputs.nan") != name("inputs.inf")


def test_messages_that_differ_in_numbers_and_dtypes_are_one():
    message = "(InvalidArgument) shape [{}] of {} is not 1 (at /src/kernel.cc:{})"
    assert scrub(message.format("2, 3", "float32", 7)) == scrub(message.format("4", "int8", 9))
    assert scrub("Variable [ linear_12.w_1 ]") == scrub("Variable [ linear_7.w_0 ]")
    assert scrub("Expected kBool, but got kFloat") == scrub("Expected kUInt8, but got kDouble")
    assert scrub("axis 1 is out of range") != scrub("index 1 is out of range")
