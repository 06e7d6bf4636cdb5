"""What is inferred from an example, and that the spec's calls are valid."""

import random

import pytest
import torch
import torch.nn.functional as F
from torch import randint, randn

from fuzzdiff.kernel.answering import BadExample
from fuzzdiff.kernel.example import Call, Example
from fuzzdiff.kernel.inference import check_example, infer
from fuzzdiff.kernel.inferred import Licences, spec_text
from fuzzdiff.kernel.trial import KernelTrial
from fuzzdiff.sampling import Chooser, InputSpace
from fuzzdiff.spec import SpecFile, parse_specs
from fuzzdiff.targets.torch.weights import with_weights
from fuzzdiff.targets.writer import Writer


def inferred_from(reference, *args, **kwargs):
    is_module = isinstance(reference, torch.nn.Module)
    example = Example(Call(args, kwargs), reference, with_weights, is_module)
    check_example(example)
    return infer(example, KernelTrial(keywords=list(example.defaults)))


def words(inferred):
    return {line.name: line.words for line in inferred.let}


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
    assert found["labels"] == "int64[*batch], from 0 to n - 1, or -100"
    assert found["reduction"] == '"sum" or "mean" or "none"'


def test_an_input_without_a_derivative_gets_no_gradient_and_an_updated_one_is_compared():
    def norm(x, mean, var):
        return F.batch_norm(x, mean, var, training=True)

    inferred = inferred_from(norm, randn(4, 6), randn(6), torch.rand(6))
    assert (inferred.differentiated, inferred.writes) == (["x"], ["mean", "var"])


def packed_sums(x, starts):
    return torch.stack([part.sum(0) for part in x.split(starts.diff().tolist())])


def paged_sums(cache, table, lens):
    pairs = zip(table, lens.tolist(), strict=False)  # it would take a longer table
    return torch.stack([cache[pages].flatten(0, 1)[:n].sum(0) for pages, n in pairs])


def paged_example():
    return randn(20, 16, 8), torch.randperm(20)[:12].view(3, 4), torch.tensor([40, 7, 64])


def experts(x, w, sizes):
    return torch.cat([a @ b for a, b in zip(x.split(sizes.tolist()), w, strict=False)])


def grouped_heads(q, k, v):
    return F.scaled_dot_product_attention(q, k, v, enable_gqa=True)


def unpacked(packed, scales, block):
    codes = torch.stack([packed % 16, packed // 16], -1).flatten(1)
    return codes * scales.repeat_interleave(block, 1)[:, : codes.shape[1]]


def packed_example():
    return randint(256, (6, 128), dtype=torch.uint8), torch.rand(6, 4), 64


def test_lengths_stay_within_their_block_table():
    found = words(inferred_from(paged_sums, *paged_example()))
    _, page, _ = found["cache"][6:-1].split(", ")
    rows, pages = found["table"][6:].partition("]")[0].split(", ")
    assert found["lens"] in (
        f"int64[{rows}], from 1 to {a} * {b}" for a, b in [(page, pages), (pages, page)]
    )


def test_indices_stay_distinct_only_where_equal_ones_would_race():
    def write(x, cache, slots):
        cache[slots] = x

    def add(x, cache, slots):
        cache.index_add_(0, slots, x)

    call = randn(5, 32), randn(96, 32), torch.tensor([70, 3, 41, 18, 90])
    assert "distinct" in words(inferred_from(write, *call))["slots"]
    assert "distinct" not in words(inferred_from(add, *call))["slots"]


def test_an_index_may_be_padding_only_where_the_reference_has_a_rule_for_it():
    def skipping(table, index):
        return table[index] * (index >= 0)[:, None]

    given = randn(9, 4), torch.tensor([3, 3, 8])
    assert words(inferred_from(skipping, *given))["index"].endswith("or -1")
    assert "-1" not in words(inferred_from(lambda table, index: table[index], *given))["index"]


def test_a_table_may_take_the_length_that_it_is_broadcast_to_and_a_bias_may_not():
    found = words(
        inferred_from(lambda x, t, b: x * t + b, randn(2, 5, 7), randn(1, 5, 7), randn(1, 7))
    )
    assert "_or_1" in found["t"] and found["b"].startswith("float[1, ")


def test_group_sizes_add_up_to_the_rows_but_labels_that_do_so_by_chance_need_not():
    found = words(inferred_from(experts, *EXAMPLES["experts"][1]()))
    assert f"adding up to {found['x'][6]}, some of them 0" in found["sizes"]
    found = words(inferred_from(F.embedding, torch.tensor([3, 7, 4, 6]), randn(20, 8)))
    assert "adding up" not in found["input"]


def test_scales_keep_up_with_their_blocks_whatever_the_size_of_a_block():
    found = words(inferred_from(unpacked, *packed_example()))
    assert found["packed"].endswith("from 0 to 255") and found["block"] == "64 or 32 or 128"
    assert "ceil(2 * n / block)" in found["scales"]


def test_what_the_example_happens_to_fix_is_varied_and_the_rest_is_named():
    def loss(x, target, label_smoothing=0.0, weight=None):
        return F.cross_entropy(
            x.flatten(0, -2), target.flatten(), weight, label_smoothing=label_smoothing
        )

    inferred = inferred_from(loss, randn(1, 10), torch.tensor([3]))
    found = words(inferred)
    assert found["label_smoothing"] == "left out, or from 0.0 to 0.5"
    assert found["batch"] == "[m] or [m, 1 to 4]" and found["m"].startswith("1 to 131,073")
    assert inferred.not_varied == ["weight=None"]


def test_an_axis_is_shorter_where_the_work_grows_with_its_square():
    found = words(inferred_from(lambda x: (x @ x.mT).softmax(-1) @ x, randn(5, 3)))
    assert found["m"].startswith("0 to 4,097")


EXAMPLES = {
    "gated": (lambda x, w: F.glu(x) * w, lambda: (randn(3, 16), randn(8))),
    "logarithm": (lambda x, base: x.log() / base, lambda: (torch.rand(5, 3), 2.0)),
    "packed": (packed_sums, lambda: (randn(12, 4), torch.tensor([0, 3, 7, 12]))),
    "masked": (lambda x: x.softmax(-1), lambda: (randn(3, 5).tril().add(1).log().nan_to_num(0),)),
    "nested": (lambda xs, how: torch.cat(xs), lambda: ([randn(2, 3), randn(4, 3)], "a: #b")),
    "paged": (paged_sums, paged_example),
    "experts": (experts, lambda: (randn(20, 8), randn(4, 8, 6), torch.tensor([3, 7, 4, 6]))),
    "heads": (grouped_heads, lambda: (randn(1, 8, 5, 16), *randn(2, 1, 2, 5, 16))),
    "bytes": (unpacked, packed_example),
    "float8": (lambda x: x.float() * 2, lambda: (randn(5, 64).to(torch.float8_e4m3fn),)),
    "module": (torch.nn.Linear(5, 3), lambda: (randn(2, 5),)),
}


@pytest.mark.parametrize("name", EXAMPLES)
def test_the_reference_takes_the_calls_of_the_inferred_spec(name):
    reference, example = EXAMPLES[name]
    text = spec_text(name, inferred_from(reference, *example()), Licences())
    (spec,) = parse_specs([SpecFile("inferred.yaml", text)])
    shapes = set()
    for seed in range(40):
        case = spec.draw(Chooser(InputSpace(spec.dtypes[:1], ordinary=True), seed))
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
        (lambda x: x + random.random(), randn(20, 3), "another result each time"),
        (lambda x: None, randn(2), "returns no tensor"),
        (lambda x: x, object(), "the example's x is a object"),
    ],
)
def test_an_example_that_cannot_be_used_is_explained(reference, argument, message):
    with pytest.raises(BadExample, match=message):
        inferred_from(reference, argument)
