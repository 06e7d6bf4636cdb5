"""Which defects, found apart, become one finding."""

import pytest

from fuzzdiff.case.findings import Finding
from fuzzdiff.ops.records import op_name
from fuzzdiff.oracle.verdict import Symptom
from fuzzdiff.triage.consolidation import consolidate
from fuzzdiff.triage.defect import Defect
from fuzzdiff.triage.trigger import Condition, Signature, has_edge, in_words

NAN = Condition("data", ("nan",), "edge", "NaN")
LARGE = Condition("data", ("large",), "edge", "a large magnitude")
TINY = Condition("data", ("tiny",), "edge", "a tiny magnitude")
SCALAR = Condition("0-d", (), "edge", "a 0-d tensor")
MODE = Condition("mode#0", ("1",), "mode", "mode='a'")


def defect(op, kind, *trigger, status="new", features=(), backward=False, count=1):
    api, name = f"torch.{op}", repr((op, kind, trigger, features))
    finding = Finding(
        name, op, api, "paddle", "cpu", kind, status, "target", kind, in_words(trigger), features,
        has_edge(trigger), 1, count, "", "", "", "",
    )  # fmt: skip
    symptom = Symptom(kind, op_name(api), ("fatal" if kind == "crash" else ""))
    case = {"backward": {}} if backward or kind == "grad" else {}
    return Defect(finding, Signature(name, symptom, (trigger,)), (case,))


ONE = {
    "a related op that inherits an accepted defect": (
        defect("cummax", "value", NAN, status="known"),
        defect("cummin", "value", NAN),
    ),
    "overflow and underflow": (
        defect("norm", "value", LARGE, features=("overflow",)),
        defect("dist", "value", TINY, features=("overflow",)),
    ),
    "a variance, forward and backward": (
        defect("group_norm", "value", LARGE, features=("cancellation",)),
        defect("group_norm", "grad", TINY, features=("cancellation",)),
    ),
    "one rule of type promotion": (
        defect("max", "dtype", SCALAR, features=("0-d", "mixed-dtypes")),
        defect("mul", "dtype", SCALAR, features=("0-d", "mixed-dtypes")),
    ),
    "a backward crash after a wrong result": (
        defect("roll", "value", MODE),
        defect("roll", "crash", MODE, backward=True),
    ),
}
TWO = {
    "other causes on the same data": (
        defect("norm", "value", TINY, features=("overflow",)),
        defect("norm", "grad", TINY, features=("constant",)),
    ),
    "lost digits at either end of a function": (
        defect("erfinv", "value", LARGE, features=("cancellation",)),
        defect("erfinv", "value", TINY, features=("cancellation",)),
    ),
    "a crash where a wrong result was accepted": (
        defect("roll", "value", MODE, status="known"),
        defect("roll", "crash", MODE),
    ),
    "ordinary data where an edge was accepted": (
        defect("roll", "value", LARGE, MODE, status="known"),
        defect("roll", "value", MODE),
    ),
    "unrelated ops": (defect("relu", "value", NAN), defect("tanh", "value", NAN)),
}


@pytest.mark.parametrize("name", ONE)
def test_one_defect_is_one_finding(name):
    (kept,) = consolidate(reversed(ONE[name]))
    assert (kept.finding.id, kept.finding.count) == (ONE[name][0].finding.id, 2)


@pytest.mark.parametrize("name", TWO)
def test_two_defects_stay_apart(name):
    assert len(consolidate(TWO[name])) == 2


def test_a_finding_ranks_by_its_worst_symptom():
    common = defect("sin", "value", count=99)
    first, _ = consolidate([common, *ONE["a backward crash after a wrong result"]])
    assert [other.kind for other in first.finding.other_symptoms] == ["crash"]
