from collections import Counter

import pytest
from autotest_support import cases
from torch.nn.common_types import _size_2_t

from fuzzdiff.autotest import (
    autotest,
    choice_tensor,
    constant,
    nothing,
    oneof,
    random,
    random_bool,
    random_device,
    random_dtype,
    random_or_nothing,
    random_pytorch_tensor,
    random_tensor,
    torch,
)
from fuzzdiff.case.model import Device
from fuzzdiff.sampling import InvalidDraw

SHARED = random(1, 100)


def values(make, count=100):
    seen = []

    def record():
        seen.append(make().value())
        return random_tensor(0)

    cases(record, count)
    return seen


def keywords(function, name, count=60):
    return [case.steps[0].kwargs.get(name, "left out") for case in cases(function, count)]


def test_the_upper_bound_is_excluded():
    assert set(values(lambda: random(1, 4).to(int))) == {1, 2, 3}
    floats = values(lambda: random(1, 2).to(float))
    assert all(type(value) is float and 1 <= value < 2 for value in floats)


def test_an_empty_range_is_redrawn():
    with pytest.raises(InvalidDraw, match="upper bound is excluded"):
        values(lambda: random(2, 2).to(int))


def test_types_come_from_a_python_signature():
    def pool():
        return torch.nn.MaxPool2d(kernel_size=random(1, 3), ceil_mode=random())

    def conv():
        return torch.nn.Conv2d(1, 1, kernel_size=random(1, 3), padding=random(1, 2))

    assert set(keywords(pool, "ceil_mode")) == {True, False}
    assert set(keywords(conv, "kernel_size")) == {1, 2, (1, 1), (1, 2), (2, 1), (2, 2)}
    assert set(keywords(conv, "padding")) == {1, (1, 1)}
    assert {type(v) for v in keywords(lambda: torch.nn.ELU(alpha=random()), "alpha")} == {float}


def test_types_come_from_an_operators_schema():
    def total():
        return random_tensor(2).sum(dim=random(0, 2), keepdim=random())

    assert {(type(v), v) for v in keywords(total, "dim")} == {(int, 0), (int, 1)}
    assert {type(v) for v in keywords(total, "keepdim")} == {bool}


def test_a_type_that_is_set_wins():
    assert {type(v) for v in values(lambda: random().to(_size_2_t))} == {int, list}
    elu = keywords(lambda: torch.nn.ELU(alpha=random().to(int)), "alpha")
    assert {type(value) for value in elu} == {int}
    assert set(values(random_bool)) == {True, False}


def test_a_generator_keeps_one_value_within_a_case():
    def arithmetic():
        k = random(1, 50).to(int)
        results = [(k + 1).value(), (k * k).value(), (60 - k).value(), (2 * k - k).value()]
        assert results == [k.value() + 1, k.value() ** 2, 60 - k.value(), k.value()]
        return k

    assert len(set(values(arithmetic))) > 20


def test_a_generator_made_outside_the_test_is_drawn_for_each_case():
    shapes = [
        case.inputs[0].data.shape for case in cases(lambda: random_tensor(2, SHARED, SHARED), 9)
    ]
    assert all(rows == columns for rows, columns in shapes)
    assert len(set(shapes)) > 3


def test_alternatives_have_their_chances():
    even = Counter(values(lambda: constant("a") | "b" | "c", 600))
    assert all(150 < even[name] < 250 for name in "abc")
    assert 500 < values(lambda: oneof("a", "b", possibility=0.9), 600).count("a") < 580
    assert set(values(lambda: oneof(1, 2, 3, possibility=[0.5, 0, 0.5]))) == {1, 3}


def test_nothing_leaves_the_argument_out():
    def pool():
        return torch.nn.MaxPool1d(2, stride=random_or_nothing(1, 2))

    assert {1, "left out"} <= set(keywords(pool, "stride"))
    (step,) = cases(lambda: torch.nn.MaxPool1d(4, nothing(), 1))[0].steps
    assert (step.args, step.kwargs) == ((4,), {"padding": 1})


def test_tensors_have_the_shape_range_and_type_asked_for():
    def tensors():
        made = (
            random_tensor(ndim=3, dim1=4, dim2=random(2, 4), low=2, high=3),
            random_pytorch_tensor(1, 50, low=-1, high=2, dtype=int),
            random_tensor(0, requires_grad=False),
            choice_tensor([3, 5, 7], (3,), replace=False),
        )
        return [tensor + 1 for tensor in made]

    for case in cases(tensors, 10):
        floats, integers, scalar, sample = case.inputs
        assert floats.data.shape in ((1, 4, 2), (1, 4, 3))
        assert floats.requires_grad and floats.data.min() >= 2 and floats.data.max() <= 3
        assert integers.dtype == "int64" and set(integers.data) == {-1, 0, 1}
        assert scalar.data.ndim == 0 and not scalar.requires_grad
        assert sorted(sample.data) == [3, 5, 7]


def test_data_with_no_bounds_is_sometimes_signed():
    lows = [case.inputs[0].data.min() for case in cases(lambda: random_tensor(1, 50), 40)]
    assert min(lows) < -6 and max(lows) >= 0


def test_dtypes_and_devices():
    assert set(values(lambda: random_dtype(["float", "bool"]))) == {
        torch.float32,
        torch.float64,
        torch.bool,
    }
    (step,) = cases(lambda: torch.ones(2, device=random_device()).to(random_device()))[0].steps
    assert step.kwargs == {"device": Device()}


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: random_dtype(["floats"]), "'floats' is not one of"),
        (lambda: oneof(1, 2, 3, possibility=0.5), "3 alternatives"),
        (lambda: autotest(n=0), "n=0"),
        (lambda: autotest(auto_backward="yes"), "auto_backward='yes'"),
        (lambda: autotest(rtol=-1), "rtol=-1"),
    ],
)
def test_bad_arguments_are_named(call, words):
    with pytest.raises(ValueError, match=words):
        call()
