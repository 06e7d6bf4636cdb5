from typing import get_args

import numpy as np
import pytest

from fuzzdiff.case.seeded import Law, Recipe
from fuzzdiff.report.literals import array_definition


def assert_exact(values, hint=None, most_characters=None):
    text, names = array_definition("x", values, hint), {"np": np}
    exec(text, names)
    assert (names["x"].dtype, names["x"].shape) == (values.dtype, values.shape)
    assert names["x"].tobytes() == values.tobytes()
    assert text.count("\n") < 8
    assert most_characters is None or len(text) < most_characters


@pytest.mark.parametrize("law", get_args(Law))
def test_a_seeded_array_is_rebuilt_exactly_in_a_few_lines(law):
    for dtype in ("float32", "float16", "bfloat16", "complex64", "int64", "bool"):
        for period in (0, 100):
            recipe = Recipe(dtype, law, 5, 3.0, -0.25, period, ((7, 1),))
            assert_exact(recipe.build((9, 77)), recipe, most_characters=500)


def test_a_pattern_with_a_few_other_values_is_short():
    values = np.resize(np.arange(1, 8, dtype="float32") / 3, (3, 768))
    values[0, 2], values[2, 700] = np.nan, -0.0
    assert_exact(values, most_characters=300)


@pytest.mark.parametrize("size", [768, 5000])
def test_data_with_no_pattern_takes_no_more_lines(size):
    assert_exact(np.random.default_rng(0).random(size, "float32"))
