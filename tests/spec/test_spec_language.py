import math
import re
from pathlib import Path

import numpy as np
import pytest
from spec_samples import cases, draws, load, load_all, one_case

from fuzzdiff.case.model import Check, Constant, DType, Ref, Step
from fuzzdiff.sampling import Chooser, InputSpace, InvalidDraw
from fuzzdiff.sampling.data import refit
from fuzzdiff.spec.calls import FUNCTIONS

DOCS = Path(__file__).parents[2] / "docs"
CAT = """
cat:
  let:
    s: shape(1, 4)
    dim: axis(s) | nothing
    xs: repeat(int(1, 4), tensor(replace(s, default(dim, 0), size())))
  call: torch.cat(xs, dim=dim)
"""


def values_of(expression, count=80):
    spec = f"a:\n  call: torch.full(({expression}))"
    return [case.steps[0].args[0] for case in cases(spec, count)]


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("2 * 3 + 7 // 2 - 2 ** 2", 5),
        ("1e-5", 1e-5),
        ("1 < 2 <= 2 and not 3 in [1, 2]", True),
        ("default(nothing, 4)", 4),
        ("default(0, 4)", 0),
        ("0 is False", False),
        ("[1, nothing, *[2, 3]]", [1, 2, 3]),
        ("replace([1, 2, 3], -1, 9)", [1, 2, 9]),
        ("replace([], -1, 9)", []),
        ("insert([1, 2], -1, 9)", [1, 2, 9]),
        ("drop([1, 2, 3], [0, -1])", [2]),
        ("each(2, 3) + each((4, 5), 2)", [2, 2, 2, 4, 5]),
        ("[i * n for i, n in enumerate([5, 6, 7]) if n != 6]", [0, 14]),
        ("[a + b for a in [1, 2] for b in range(a)]", [1, 2, 3]),
        ("sum(a * b for a, b in zip([1, 2], [3, 4]))", 11),
        ("{'a':1, 'b':2}['b']", 2),
        ("[1, 2, 3][::-1]", [3, 2, 1]),
        ("(slice(2), slice(1, None, 2), ...)", (slice(2), slice(1, None, 2), ...)),
        ("real(complex128)", DType("float64")),
        ("complex_of(torch.float16)", DType("complex64")),
        ("bfloat16 in floats and bool not in integers", True),
        ("torch.channels_last", Constant("torch.channels_last")),
    ],
)
def test_plain_expressions(expression, expected):
    assert values_of(expression, 1) == [expected]


def test_generators_stay_in_range_and_reach_both_ends():
    assert set(values_of("int(-1, 2)")) == {-1, 0, 1, 2}
    assert set(values_of("'a' | 'b' | None")) == {"a", "b", None}
    assert set(values_of("axis([5, 5])")) == {-2, -1, 0, 1}
    assert set(values_of("ints(2, 1, 2)")) == {1, 2, (1, 1), (1, 2), (2, 1), (2, 2)}
    assert set(values_of("ints(2, [1, 3], [1, 3])")) == {(1, 3)}
    assert all(len({a % 3 for a in axes}) == len(axes) > 0 for axes in values_of("axes([1, 1, 1])"))
    assert {math.prod(shape) for shape in values_of("factors([4, 6])")} == {24}
    assert {math.prod(shape) for shape in values_of("factors([4, 0])")} == {0}
    assert all(sum(p) == 7 and len(p) == 3 and min(p) > 0 for p in values_of("partition(7, 3, 1)"))


def test_dependent_arguments_are_valid():
    for case in cases(CAT):
        dim = case.steps[0].kwargs.get("dim", 0)
        assert [tensor.name for tensor in case.inputs] == [
            f"xs{i}" for i in range(len(case.inputs))
        ]
        np.concatenate([tensor.data for tensor in case.inputs], dim)


def test_recorded_values_move_to_another_long_axis_without_filling_both():
    wide = np.arange(10**6).reshape(1, -1)
    assert np.array_equal(refit(wide, (10**6, 2), 0), np.tile([0, 1], (10**6, 1)))


def test_recorded_choices_replay_to_the_same_case():
    spec = load(CAT)
    for case, chooser in draws(spec):
        recorded = {path: choice.value for path, choice in chooser.choices.items()}
        again = spec.draw(Chooser(InputSpace(), 999, recorded=recorded))
        assert again.steps == case.steps
        assert [t.data.tobytes() for t in again.inputs] == [t.data.tobytes() for t in case.inputs]


def test_simplest_case_leaves_optional_arguments_out():
    case = load(CAT).draw(Chooser(InputSpace(), recorded={}))
    assert case.steps == (Step("y", "function", "torch.cat", ([Ref("xs0")],)),)


def test_paths_do_not_depend_on_which_alternative_was_drawn():
    spec = "a:\n  call: torch.full(int(0, 1) | float(5, 6), int(8, 9), alpha=int(2, 3) | nothing)"
    for case, chooser in draws(spec):
        assert chooser.choices["y#3"].value == case.steps[0].args[1]


def test_forms():
    spec = load(
        "a:\n  forms: function | method | inplace\n  call: torch.neg(torch.abs(tensor([2])))"
    )
    seen = {(case.steps[0].api, case.steps[1].kind, case.steps[1].api) for case in cases(spec)}
    assert seen == {
        ("torch.abs", "function", "torch.neg"),
        ("torch.abs", "method", "torch.Tensor.neg"),
        ("torch.abs", "method", "torch.Tensor.neg_"),
    }
    assert spec.apis == {"torch.abs", "torch.neg", "torch.Tensor.neg", "torch.Tensor.neg_"}
    assert spec.matches("TENSOR.NEG_") and not spec.matches("sin")


def test_the_method_of_where_takes_the_condition_second():
    case = one_case("""
    a:
      forms: method
      let:
        c: tensor([2], dtype=bool)
        a: tensor([2])
      call: torch.where(c, a, 0)
    """)
    assert case.steps[0].args == (Ref("a"), Ref("c"), 0)


def test_ops_make_one_spec_each():
    specs = load_all("""
    u:
      ops: [torch.sin, torch.relu, F.relu]
      call: op(tensor([1]), inplace=True if op == F.relu else nothing)
    """)
    assert [spec.name for spec in specs] == ["u.sin", "u.torch.relu", "u.functional.relu"]
    assert [one_case(spec).steps[0].kwargs for spec in specs] == [{}, {}, {"inplace": True}]
    assert len({spec.digest for spec in specs}) == 3


def test_operators_and_indexing_become_steps():
    case = one_case("""
    a:
      let:
        x: tensor([3, 3])
      call:
        a: 2 - x.mT
        b: assign(a[1:, 0], x.shape[0])
        c: torch.sort(0 < a).indices
    """)
    assert [(step.api.removeprefix("torch."), step.args) for step in case.steps] == [
        ("Tensor.mT", (Ref("x"),)),
        ("Tensor.__rsub__", (Ref("mT"), 2)),
        ("Tensor.__setitem__", (Ref("a"), (slice(1, None), 0), 3)),
        ("Tensor.__gt__", (Ref("a"), 0)),
        ("sort", (Ref("t"),)),
        ("Tensor.__getitem__", (Ref("t1"), 1)),
    ]


def test_names_suit_a_script_and_unused_inputs_are_dropped():
    case = one_case("""
    a:
      let:
        input: tensor([1])
        y: tensor([1])
        x_data: tensor([1])
        spare: tensor([1])
      call: torch.stack([input, y, x_data, tensor([1])])
    """)
    assert [tensor.name for tensor in case.inputs] == ["input_", "y1", "x_data_", "x"]
    assert case.steps[-1].name == "y"


def test_which_tensors_get_gradients():
    text = """
    a:
      dtypes: floats
      let:
        x: tensor([2])
        weight: tensor([2])
        fixed: tensor([2], grad=False)
      call: nn.BCELoss(weight=weight)(x, fixed)
    """
    assert {t.name for case in cases(text) for t in case.inputs if t.requires_grad} == {"x"}
    for case in cases(text + "  backward: false"):
        assert case.backward is None and not any(t.requires_grad for t in case.inputs)


def test_runs_of_steps_are_inlined_or_become_closures():
    case = one_case("""
    a:
      call:
        layers: nn.ModuleList([nn.Linear(1, 1), nn.Tanh()])
        sgd: optim.SGD(layers.parameters())
        epoch:
          loss: layers[1](tensor([1]))
          done: loss.backward()
        first: epoch()
        second: sgd.step(epoch)
    """)
    closure, last = case.steps[-2:]
    assert closure.kind == "closure" and closure.args == (Ref("loss1"),)
    assert [step.api for step in closure.body] == [
        "torch.nn.Module.__getitem__",
        "torch.nn.Tanh",
        "torch.Tensor.backward",
    ]
    assert last == Step("second", "method", "torch.optim.SGD.step", (Ref("sgd"), Ref("epoch")))
    assert len({step.name for step in case.all_steps()}) == len(list(case.all_steps()))
    assert len(case.inputs) == 2


def test_check_follows_train():
    drawn = cases("""
    a:
      let:
        x: tensor([4])
      train: bool()
      call: nn.Dropout()(x)
      check: random_mask(x, drop=0.5) if train else nothing
    """)
    expected = {True: Check("random_mask", (Ref("x"),), {"drop": 0.5}), False: None}
    assert {case.train for case in drawn} == {True, False}
    assert all(case.check == expected[case.train] for case in drawn)


def test_targets_and_overrides():
    spec = load("""
    a:
      let:
        x: tensor([2])
      call: x.to(int32)
      targets:
        oneflow: oneflow.abs(x).cast(int32)
      rtol: 1e-5
      cases: 7
    """)
    case = one_case(spec)
    assert [step.api for step in case.alternatives["oneflow"]] == [
        "oneflow.abs",
        "oneflow.Tensor.cast",
    ]
    assert case.alternatives["oneflow"][-1].name == case.steps[-1].name
    assert spec.apis == {"torch.Tensor.to"}
    assert (spec.cases, case.licence.rtol, case.licence.atol) == (7, 1e-5, None)


def test_a_range_that_is_empty_for_this_draw_only_discards_it():
    spec = load("a:\n  call: torch.ones(int(1, int(0, 1)))")
    with pytest.raises(InvalidDraw):
        spec.draw(Chooser(InputSpace(), recorded={}))


def test_digest_follows_meaning_not_layout():
    digest = load("a:\n  call: torch.full([1], 'a b')").digest
    assert load('# note\nb:\n  call: torch.full( [1],\n    "a b")').digest == digest
    assert load("a:\n  call: torch.full([1], 'ab')").digest != digest


def adjoint(matrices):
    return matrices.swapaxes(-1, -2).conj()


@pytest.mark.parametrize(
    ("expression", "holds"),
    [
        ("tensor([9], nonzero=True)", lambda a: (a != 0).all()),
        ("sorted_tensor([2, 5], axis=0)", lambda a: (a[0].real <= a[1].real).all()),
        ("symmetric([2, 3, 3])", lambda a: (a == adjoint(a)).all()),
        (
            "positive_definite([2, 4, 4])",
            lambda a: (a == adjoint(a)).all() and np.linalg.eigvalsh(a).min() > 0.99,
        ),
        ("invertible([5, 3])", lambda a: np.linalg.cond(a) < 7.1),
        ("triangular([6, 6])", lambda a: (a == np.tril(a)).all() and np.linalg.cond(a) < 30),
        ("unique_indices([2, 3], 4)", lambda a: all(len({*row} & {0, 1, 2, 3}) == 3 for row in a)),
        ("probabilities([2, 3], axis=0)", lambda a: np.allclose(a.sum(0), 1) and a.real.min() > 0),
        ("log_probabilities([3])", lambda a: np.isclose(np.exp(a).sum(), 1)),
    ],
)
def test_structure_holds_even_after_the_data_is_zeroed(expression, holds):
    spec = load(f"a:\n  dtypes: float32 | complex128\n  call: torch.clone({expression})")
    for case, chooser in draws(spec, 25):
        assert holds(case.inputs[0].data)
        zeroed = {
            path: np.zeros_like(choice.value) if choice.kind == "values" else choice.value
            for path, choice in chooser.choices.items()
        }
        assert holds(spec.draw(Chooser(InputSpace(), recorded=zeroed)).inputs[0].data)


@pytest.mark.parametrize("page", ["specs.md", "add-an-op.md"])
def test_examples_in_the_docs_draw(page):
    examples = re.findall(r"```yaml\n(.*?)```", (DOCS / page).read_text("utf-8"), re.S)
    assert examples
    for example in examples:
        assert all(case.steps for spec in load_all(example) for case in cases(spec, 20))


def test_every_function_is_documented():
    documented = set(re.findall(r"`(\w+)[(`]", (DOCS / "specs.md").read_text("utf-8")))
    assert FUNCTIONS - documented == set()
