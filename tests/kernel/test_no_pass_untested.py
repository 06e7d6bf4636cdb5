"""A kernel or a back end passes only if it was tested."""

import pytest


def fuzz(cli, kernel, reference="softmax", example="example"):
    names = [f"untested_kernels:{name}" for name in (kernel, reference, example)]
    flags = (
        "--cases=24",
        "--jobs=1",
        "--without=large",
        "--without=non-finite",
    )
    return cli("kernel", names[0], "--against", names[1], "--example", names[2], *flags)


@pytest.mark.parametrize(
    ("names", "code", "words"),
    [
        (["declares_its_limits"], 0, "0 delegated"),
        (["computes_in_float32"], 0, "No new findings"),
        (["wrong_on_its_example"], 1, "wrong value"),
        (["keeps_its_first_width"], 1, "after an earlier call"),
        (["wants_another_dtype", "softmax", "half_example"], 1, "expected scalar type"),
        (["detaches_one_result", "two_results"], 1, "in backward"),
        (["refuses_its_example"], 3, "refused its own example"),
        (["refuses_most_sizes"], 3, "The kernel refused"),
        (["refuses_backward"], 3, "not written yet"),
        (["falls_back"], 3, "only made the reference's own calls"),
    ],
    ids=lambda value: value[0] if isinstance(value, list) else "",
)
def test_the_exit_code_of_a_kernel(cli, names, code, words):
    done = fuzz(cli, *names)
    assert done.returncode == code and words in done.stdout, done.stdout + done.stderr


@pytest.mark.modes
def test_a_back_end_that_hands_its_graph_back_is_not_tested(cli):
    target = "--target=torch:compile,backend=untested_kernels:eager_back_end"
    done = cli("run", cli.unary_specs("sin"), target, "--cases=8", "--steps=1", "--jobs=1")
    assert done.returncode == 3 and "only made the reference's own calls" in done.stdout
