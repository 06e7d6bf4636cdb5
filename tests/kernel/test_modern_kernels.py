"""Attention, routers, float8, dropout, autotuning, custom ops, and the user's own rules."""

import importlib.util
import random
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
import torch

import fuzzdiff
from fuzzdiff.case import dtypes
from fuzzdiff.case.model import Backward, Case, Input, Licence, Ref, Step
from fuzzdiff.case.seeded import Recipe
from fuzzdiff.execution.lane import Lane, Pairing
from fuzzdiff.execution.side import Limits
from fuzzdiff.kernel.recorded_random import RecordedRandom
from fuzzdiff.report.literals import array_definition
from fuzzdiff.targets.torch.hooks import ask
from fuzzdiff.targets.torch.locations import Location

KERNELS = Path(__file__).parents[1] / "fixtures/modern_kernels.py"
QUICK = {"cases": 24, "without": ["large"], "dtype": "float32"}


@pytest.fixture(scope="module")
def symptoms():
    def of(kernel, reference, cases):
        against = Location.parse(f"{KERNELS}:{reference}")
        target = Location.parse(f"{KERNELS}:{kernel}").as_target("kernel")
        pairing = Pairing(
            against.as_target("function"), target + against.as_option("against"), "cpu"
        )
        verdicts = lane.judge(pairing)(cases)
        assert {verdict.status for verdict in verdicts} <= {"passed", "failed"}
        return {v.failure.symptom.detail or v.failure.kind for v in verdicts if v.failure}

    with closing(Lane(Limits())) as lane:
        yield of


def call(*arrays, numbers=(), grad=False, lenient=()):
    inputs = [
        Input(f"x{i}", "float32", np.float32(a), requires_grad=grad) for i, a in enumerate(arrays)
    ]
    step = Step("y", "function", "kernel.f", (*(Ref(tensor.name) for tensor in inputs), *numbers))
    backward = Backward(("y",), random_upstream=True) if grad else None
    return Case(tuple(inputs), (step,), backward=backward, licence=Licence(lenient=lenient))


def noise(seed, *shape):
    return np.random.RandomState(seed).standard_normal(shape)


def test_a_gradient_that_cancels_to_zero_has_the_rounding_error_of_its_terms(symptoms):
    one_key = [
        call(*(noise(3 * n + i, 1, 32) * 10**n for i in range(3)), grad=True) for n in range(4)
    ]
    near_tie = [[1], [1000]], [[-7726.7], [-7726.6]], [[1, 2, 3], [-3025.8386, 1, -3025.7612]]
    assert symptoms("flash", "attention", [*one_key, call(*near_tie, grad=True)]) == set()
    assert symptoms("flash_a_little_off", "attention", one_key[:1]) == {"grad"}


def test_a_router_may_break_ties_in_any_way_but_may_not_pick_an_expert_twice(symptoms):
    cases = [call(noise(seed, 40, 8).round(), grad=True) for seed in range(4)]
    assert symptoms("router_from_the_end", "router", cases) == set()
    assert symptoms("router_that_repeats", "router", cases) == {"value"}


def test_float8_may_round_either_way_only_at_an_edge(symptoms):
    cases = [call(np.arange(-64, 65) * scale) for scale in (0.5, 0.3, 1.7, 3)]
    assert symptoms("to_float8_by_multiplying", "to_float8", cases) == set()
    assert symptoms("to_float8_by_truncating", "to_float8", cases) == {"value"}


@pytest.mark.parametrize("dtype", dtypes.FLOAT8)
def test_float8_is_rounded_as_torch_rounds_it_and_its_script_makes_the_same(dtype):
    values = np.float32(noise(0, 5000) * 10.0 ** np.random.RandomState(1).uniform(-6, 1.5, 5000))
    expected = torch.tensor(values).to(getattr(torch, dtype)).float().numpy()
    assert np.array_equal(dtypes.cast(values, dtype), expected)
    recipe, names = Recipe(dtype, "normal", 3, 100.0), {"np": np}
    source = array_definition("x", recipe.build((9000,)), recipe)
    exec(source, names)
    assert len(source) < 500 and np.array_equal(names["x"], recipe.build((9000,)))


@pytest.mark.parametrize(
    ("kernel", "found"),
    [
        ("seeded", set()),
        ("ignores_its_seed", {"repeats"}),
        ("drops_too_many", {"distribution"}),
        ("repeats_its_block", {"distribution"}),
        ("has_another_mask_in_backward", {"backward"}),
    ],
)
def test_a_random_kernel(symptoms, kernel, found):
    arrays = noise(0, 64, 128), noise(1, 1, 64) * 600, noise(2, 4, 64) + 1e4
    cases = [call(x, numbers=(0.3, 7), grad=True, lenient=("draws",)) for x in arrays]
    assert symptoms(kernel, "dropout", cases) == found


def test_a_spec_may_name_float8_and_a_run_may_choose_it(cli):
    specs = (
        "a:\n  dtypes: float8_e5m2\n  call: tensor([3]).float()\nb:\n  call: tensor([3]).float()\n"
    )
    (cli.folder / "s.yaml").write_text(specs)
    for flags, with_float8 in (((), ["a"]), (("--dtype=float8",), ["a", "b"])):
        assert (
            cli("run", "s.yaml", "--target=torch", "--cases=20", "--jobs=1", *flags).returncode == 0
        )
        rows = cli.report()["specs"]
        assert [row["spec"] for row in rows if "float8_e5m2" in row["dtypes"]] == with_float8


@pytest.mark.skipif(not importlib.util.find_spec("triton"), reason="needs Triton")
def test_the_config_that_fails_is_named(cli):
    cli.environment["TRITON_INTERPRET"] = "1"
    names = [f"triton_kernels:{name}" for name in ("tuned", "reference", "example_on_the_host")]
    flags = "--cases=12", "--jobs=1", "--without=large", "--dtype=float32"
    done = cli("kernel", names[0], "--against", names[1], "--example", names[2], *flags)
    assert done.returncode == 1, done.stdout + done.stderr
    (finding,) = cli.report()["findings"]
    assert "with the config BLOCK=512 of" in finding["call"]
    assert cli("repro", finding["id"]).returncode == 1


@pytest.mark.modes
def test_a_wrong_fake_kernel_fails_opcheck(cli):
    (cli.folder / "ops.py").write_text(
        "import torch\n"
        "@torch.library.custom_op('mine::twice', mutates_args=())\n"
        "def twice(x: torch.Tensor) -> torch.Tensor: return x + x\n"
        "twice.register_fake(lambda x: x.new_empty(x.shape[:1]))\n"
        "reference, example = lambda x: 2 * x, (torch.ones(2, 3),)\n"
    )
    flags = (
        "--example=ops.py:example",
        "--cases=8",
        "--jobs=1",
        "--without=large",
        "--dtype=float32",
    )
    done = cli("kernel", "ops.py:twice", "--against=ops.py:reference", *flags)
    (finding,) = cli.report()["findings"]
    assert finding["title"] == "fails opcheck" and "test_faketensor" in finding["actual"], (
        done.stdout
    )


def test_valid_rules_calls_out_and_compare_judges_in_the_references_place():
    def largest_in_any_order(x):
        return x.topk(2).values.flip(-1) * (x.shape[-1] % 2 == 0)

    def compare(x, result):
        assert torch.equal(result.sort(descending=True).values, x.topk(2).values), "not the largest"

    def check(**rules):
        functions = largest_in_any_order, lambda x: x.topk(2).values
        return fuzzdiff.check_kernel(*functions, (torch.randn(3, 8),), **QUICK, **rules)

    assert check(compare=compare, valid=lambda x: x.shape[-1] % 2 == 0).compared == 24
    with pytest.raises(AssertionError, match="AssertionError: not the largest"):
        check(compare=compare)
    with pytest.raises(ValueError, match="--compare refuses the reference's result on the example"):
        check(compare=lambda x, result: False)


@pytest.mark.parametrize(
    "compare",
    [
        lambda x, w, result: (x, w, result),
        lambda x, w, out, eps=0: (x, w, out),
        lambda args, result: (*args, result),
        lambda *given, **_: given,
    ],
)
def test_compare_may_take_the_arguments_in_any_usual_way(compare):
    assert ask(compare, (1, 2), {"eps": 3}, 9) == (1, 2, 9)


def test_the_draws_of_inputs_replay_and_an_edit_of_one_leaves_the_others():
    def draws(source):
        sizes = [source.randint(1, 99) for _ in range(source.randint(2, 4))]
        return sizes, source.choice("abc"), source.uniform(-1, 1), source.randrange(-8, 80, 8)

    first = RecordedRandom(5, None)
    sizes, *rest = draws(first)
    recorded = {path: choice.value for path, choice in first.made.items()}
    assert isinstance(first, random.Random) and draws(RecordedRandom(6, recorded)) == (sizes, *rest)
    fewer = recorded | {next(iter(recorded)): 2}
    assert draws(RecordedRandom(6, fewer)) == (sizes[:2], *rest)


def test_a_reference_that_crashes_during_inference_is_shown_with_its_call():
    def fragile(x):
        return x + 1 if x.shape == (3, 4) else __import__("os").abort()

    with pytest.raises(ValueError, match=r"dies of SIGABRT on the call \(x=float32\[3, \d\]\)"):
        fuzzdiff.check_kernel(torch.sin, fragile, (torch.ones(3, 4),))
