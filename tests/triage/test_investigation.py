"""The parts of an investigation, with no framework."""

from dataclasses import replace

import pytest
from pretend import Pretend

from fuzzdiff.case.endings import Ending, change
from fuzzdiff.case.findings import Finding
from fuzzdiff.case.findings import Tested as Counts
from fuzzdiff.execution.record import Stretch
from fuzzdiff.oracle.verdict import NO_GRADIENT, SINGLE_PRECISION, Symptom
from fuzzdiff.regression.precedent import Precedent
from fuzzdiff.report.wording import sentence
from fuzzdiff.sampling.stream import Position
from fuzzdiff.triage.defect import IN_TORCH, Defect
from fuzzdiff.triage.docket import Docket
from fuzzdiff.triage.learning import Learned
from fuzzdiff.triage.ranking import ranked
from fuzzdiff.triage.refitting import refit
from fuzzdiff.triage.sightings import Discovery
from fuzzdiff.triage.trigger import Signature, trigger_from_text, trigger_to_text

CALL = "torch.sum(tensor(shape(1, 4)), dim=0, keepdim=bool())"
EXACT, LOOSE, RARE = Counts(12, 12, 0, 12), Counts(7, 12, 0, 12), Counts(1, 12, 0, 12)


def keeps_dim(case):
    return case.steps[-1].kwargs["keepdim"]


def refitted(kind, failure_rate, fails=keeps_dim):
    draft, trials = Pretend(CALL, fails, kind).first_failure()
    trigger = trigger_from_text("keepdim and inputs.ndim >= 9")
    filed = Signature("sum-1", trials.symptom, (trigger,), failure_rate=failure_rate)
    found = refit([filed], draft, trials)
    return found and trigger_to_text(found[1])


def test_a_loose_trigger_loses_the_condition_that_a_new_failure_lacks():
    assert refitted("value", 0.6) == "keepdim"


def test_an_exact_trigger_stays_unless_a_message_names_the_defect():
    assert (refitted("value", 1.0), refitted("error", 1.0)) == (None, "keepdim")


def test_a_failure_that_outlives_the_shared_condition_is_not_refitted():
    calls = []

    def fails(case):
        calls.append(case)
        return keeps_dim(case) or any(map(keeps_dim, calls))

    assert refitted("value", 0.6, fails) is None


@pytest.mark.parametrize(
    ("first", "second", "findings"),
    [
        (("keepdim and dim == 1", EXACT), ("keepdim and inputs.nan", EXACT), 2),
        (("keepdim and dim == 1", LOOSE), ("keepdim and inputs.nan", EXACT), 1),
        (("inputs.nan", LOOSE), ("inputs.nonfinite and dim == 1", LOOSE), 1),
        (("keepdim", LOOSE), ("inputs.nan", LOOSE), 2),
        (("keepdim", LOOSE), ("inputs.zero", RARE), 1),
        (("keepdim", EXACT), ("inputs.zero", RARE), 2),
    ],
)
def test_when_two_discoveries_are_one_finding(first, second, findings):
    draft, trials = Pretend(CALL, keeps_dim, "value").first_failure()
    docket = Docket("target", "cpu", [], lambda *_: None)
    for text, tested in (first, second):
        docket.file(Discovery(trials.verdict(draft), Learned(trigger_from_text(text), tested)))
    assert len(docket.known) == findings
    filed = docket.filed_like(trials.symptom, False)
    assert set(filed) == {signature.id for signature in docket.known}
    assert sum(len(signature.triggers) for signature in docket.known) == 2


@pytest.mark.parametrize(
    ("text", "tested", "words"),
    [
        ("inputs.numel >= 2", RARE, "in this call, and no condition was found"),
        ("keepdim", Counts(3, 12, 0, 12, True), "in some calls with keepdim=True, and in none"),
        ("keepdim", Counts(2, 2, 0, 12), "in this call, which has keepdim=True"),
        ("keepdim", LOOSE, "in 7 of 12 calls with keepdim=True"),
    ],
)
def test_a_sentence_says_nothing_rather_than_little(text, tested, words):
    assert sentence(trigger_from_text(text), tested, {"inputs.length": 1}).startswith(words)


def defect(name, api="torch.nn.functional.linear", kind="value", error=1.0, detail="", **changes):
    finding = Finding(
        name, "spec", api, "paddle", "cpu", kind, "new", "target", "", "", (), False, 1, 1,
        "", "", "", "", tested=EXACT,
    )  # fmt: skip
    signature = Signature(name, Symptom(kind, name, detail), ((),), error=error)
    return Defect(replace(finding, **changes), signature, ())


def test_findings_are_ranked_by_harm_and_not_by_their_count():
    expected = [
        defect("silent"),
        defect("loud", kind="error", error=0, detail="ValueError"),
        defect("seldom_used", "torch.erfinv", count=900),
        defect("unusual", "torch.erfinv", edge=True, count=900),
        defect("last_digits", detail=SINGLE_PRECISION),
        defect("of_torch", features=(IN_TORCH,)),
    ]
    assert [d.finding.id for d in ranked(expected[::-1])] == [d.finding.id for d in expected]


def test_missing_gradients_of_unrelated_ops_are_not_one_group():
    missing = [defect(op, f"torch.{op}", "grad", detail=NO_GRADIENT) for op in ("lerp", "diag")]
    assert {d.finding.group for d in ranked(missing)} == {"lerp", "diag"}


def test_a_precedent_bounds_how_often_and_how_wrong():
    precedent = Precedent(200)
    precedent.errors["abc"] = [0.001] * 10
    assert not precedent.why_too_often("abc", 18, 200, 1)
    assert "fails in 190 of 200" in precedent.why_too_often("abc", 190, 200, 1)
    near, far = (Ending("failed", "value", "abc", error) for error in (0.004, 1.0))
    assert not precedent.why_too_wrong(near, [near] * 9)
    assert not precedent.why_too_wrong(far, [near, near, far])
    assert precedent.why_too_wrong(far, [far] * 3)


def test_a_record_reads_back_whatever_the_size_of_a_case():
    endings = {
        Position(0, 3, 10**15): Ending("passed"),
        Position(2, 0): Ending("failed", "value", "abc", 0.001, "sin-1"),
    }
    stretch = Stretch.of(7, 0, endings, 1)
    stretch.check()
    assert stretch.endings() == endings


def test_to_declare_a_limit_is_lost_support_unless_the_call_used_to_raise():
    now = Ending("unsupported")
    before = [Ending("passed"), Ending("failed", "value"), Ending("failed", "error"), now]
    assert [change(each, now) for each in before] == ["lost", "lost", None, None]
