"""What is inferred from an example, and that the spec's calls are valid."""

import pytest
import torch
import torch.nn.functional as F
from torch import randint, randn

from fuzzdiff.kernel.example import BadExample, Call, Example
from fuzzdiff.kernel.inference import check_example, infer
from fuzzdiff.kernel.inferred import Licences, spec_text
from fuzzdiff.sampling import Chooser, InputSpace
from fuzzdiff.spec import SpecFile, parse_specs
from fuzzdiff.targets.torch.weights import with_weights
from fuzzdiff.targets.writer import Writer


def inferred_from(reference, *args, **kwargs):
    is_module = isinstance(reference, torch.nn.Module)
    example = Example(Call(args, kwargs), reference, with_weights, is_module)
    check_example(example, reference)
    return infer(example, True, [])


def words(inferred):
    return {line.name: line.words for line in inferred.lines}


@pytest.fixture(autouse=True)
def seeded():
    torch.manual_seed(0)


def test_equal_lengths_move_apart_where_the_reference_lets_them():
    found = words(inferred_from(lambda a, b: a @ b, randn(8, 8), randn(8, 8)))
    (rows, inner), (same, columns) = (found[name][6:-1].split(", ") for name in "ab")
    assert inner == same and len({rows, inner, columns}) == 3


def test_labels_stay_below_the_classes_and_may_be_ignored():
    def loss(logits, labels, ignore_index=-100, reduction="mean"):
        return F.cross_entropy(logits, labels, ignore_index=ignore_index, reduction=reduction)

    found = words(inferred_from(loss, randn(4, 10), randint(10, (4,)), reduction="sum"))
    assert found["n"].startswith("1 to 262,145")
    assert found["labels"] == "int64[m], from 0 to n - 1, or -100"
    assert found["reduction"] == '"sum" or "mean" or "none"'


def test_an_input_without_a_derivative_gets_no_gradient_and_an_updated_one_is_compared():
    def norm(x, mean, var):
        return F.batch_norm(x, mean, var, training=True)

    inferred = inferred_from(norm, randn(4, 6), randn(6), torch.rand(6))
    assert (inferred.differentiated, inferred.writes) == (["x"], ["mean", "var"])


def packed_sums(x, starts):
    return torch.stack([part.sum(0) for part in x.split(starts.diff().tolist())])


EXAMPLES = {
    "gated": (lambda x, w: F.glu(x) * w, lambda: (randn(3, 16), randn(8))),
    "logarithm": (lambda x, base: x.log() / base, lambda: (torch.rand(5, 3), 2.0)),
    "packed": (packed_sums, lambda: (randn(12, 4), torch.tensor([0, 3, 7, 12]))),
    "masked": (lambda x: x.softmax(-1), lambda: (randn(3, 5).tril().add(1).log().nan_to_num(0),)),
    "nested": (lambda xs, how: torch.cat(xs), lambda: ([randn(2, 3), randn(4, 3)], "a: #b")),
    "module": (torch.nn.Linear(5, 3), lambda: (randn(2, 5),)),
}


@pytest.mark.parametrize("name", EXAMPLES)
def test_the_reference_takes_the_calls_of_the_inferred_spec(name):
    reference, example = EXAMPLES[name]
    text = spec_text(name, inferred_from(reference, *example()), Licences())
    (spec,) = parse_specs([SpecFile("inferred.yaml", text)])
    shapes = set()
    for seed in range(40):
        try:
            case = spec.draw(Chooser(InputSpace(("float32",), ordinary=True), seed))
        except Exception as error:
            assert "cannot be packed" in str(error)
            continue
        program = Writer(case, "cpu").program()
        names = {"kernel": reference, "torch": torch, "with_weights": with_weights, **program.data}
        exec("import numpy as np\n" + "\n".join(c for c, key in program.lines if not key), names)
        assert not names["y"].isnan().any()
        shapes.add(case.inputs[0].data.shape)
    assert len(shapes) > 3


@pytest.mark.parametrize(
    ("reference", "argument", "message"),
    [
        (lambda x: x @ x, randn(2, 3), "the reference refuses the example: RuntimeError"),
        (lambda x: F.dropout(x), randn(20, 3), "another result each time"),
        (lambda x: None, randn(2), "returns no tensor"),
        (lambda x: x, object(), "the example's x is a object"),
    ],
)
def test_an_example_that_cannot_be_used_is_explained(reference, argument, message):
    with pytest.raises(BadExample, match=message):
        inferred_from(reference, argument)
