import pytest

from fuzzdiff.oracle.verdict import Symptom, scrub
from fuzzdiff.triage.trigger import Condition, Signature, in_words, same_defect

NAN = Condition("data", ("nan",), "edge", "NaN in the input")
LARGE = Condition("data", ("large", "inf"), "edge")
INFINITY = Condition("data", ("inf",), "edge")
NEGATIVE = Condition("data", ("negative",), "number")
CEIL = Condition("ceil_mode#0", ("1",), "mode", "ceil_mode=True")
STRIDE = Condition("stride#1", (), "number", "stride=2")
PADDING = Condition("padding#1", (), "number")
LONG = Condition("size", ("17",), "number")
INT8 = Condition("dtype#", ("int8",), "mode", "dtype int8")
DTYPE_ARGUMENT = Condition("dtype#0", ("1",), "mode", "dtype=float64")


def defect(*conditions, kind="value"):
    return Signature("", Symptom(kind, "op"), (conditions,))


@pytest.mark.parametrize(
    ("first", "second", "is_same"),
    [
        (defect(CEIL, STRIDE), defect(CEIL, PADDING), True),
        (defect(LARGE), defect(INFINITY, CEIL), True),
        (defect(), defect(STRIDE), True),
        (defect(NAN), defect(LARGE), False),
        (defect(INT8), defect(DTYPE_ARGUMENT), False),
        (defect(NAN), defect(NAN, kind="grad"), False),
        (defect(NEGATIVE), defect(LONG), False),
        (defect(NEGATIVE, STRIDE), defect(NAN, STRIDE), False),
        # An accepted defect that needs something does not excuse one that needs nothing.
        (defect(NEGATIVE), defect(), False),
        (defect(LARGE, STRIDE), defect(STRIDE), False),
        (defect(NAN, INFINITY), defect(NAN), False),
    ],
)
def test_whether_a_later_failure_repeats_an_earlier_one(first, second, is_same):
    assert same_defect(first, second) is is_same


def test_a_trigger_reads_as_a_sentence():
    words = in_words((NAN, CEIL, PADDING, STRIDE))
    assert words == "only with NaN in the input, ceil_mode=True and stride=2"


def test_messages_that_differ_in_numbers_and_dtypes_are_one():
    message = "(InvalidArgument) shape [{}] of {} is not 1 (at /src/kernel.cc:{})"
    assert scrub(message.format("2, 3", "float32", 7)) == scrub(message.format("4", "int8", 9))
    assert scrub("axis 1 is out of range") != scrub("index 1 is out of range")
