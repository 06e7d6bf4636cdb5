import json

import numpy as np
import pytest

from fuzzdiff.case.serial import case_from_json, case_to_json
from fuzzdiff.report.literals import array_literal
from fuzzdiff.sampling import Chooser, InputSpace, InvalidDraw
from fuzzdiff.spec import load_specs
from fuzzdiff.targets.exploration import exploring_program


@pytest.fixture(scope="module")
def drawn():
    found = []
    for seed, spec in enumerate(load_specs()):
        chooser = Chooser(InputSpace(), seed)
        try:
            found.append((spec, chooser, spec.draw(chooser)))
        except InvalidDraw:
            continue
    return found


def assert_same_program(first, second):
    first, second = exploring_program(first), exploring_program(second)
    assert first.lines == second.lines
    for name, values in first.data.items():
        np.testing.assert_array_equal(values, second.data[name], strict=True)


def test_every_bundled_spec_draws_cases_that_survive_json(drawn):
    for _, _, case in drawn:
        text = json.dumps(case_to_json(case), allow_nan=False)
        assert_same_program(case, case_from_json(json.loads(text)))


def test_recorded_choices_replay_to_the_same_case(drawn):
    for spec, chooser, case in drawn:
        recorded = {path: choice.value for path, choice in chooser.choices.items()}
        assert_same_program(case, spec.draw(Chooser(InputSpace(), recorded=recorded)))


def test_array_literals_are_exact(drawn):
    for _, _, case in drawn:
        for tensor in case.inputs:
            rebuilt = eval(array_literal(tensor.data), {"np": np})
            np.testing.assert_array_equal(rebuilt, tensor.data, strict=True)


@pytest.mark.parametrize(
    "step",
    [
        {"name": "y", "api": "torch.sin(1); import os"},
        {"name": "y = 1; y", "api": "torch.sin"},
        {"name": "y", "api": "torch.sin", "args": [{"ref": "open('f')"}]},
        {"name": "y", "api": "torch.sin", "kwargs": {"a=1, b": 2}},
        {"name": "y"},
    ],
)
def test_a_stored_case_cannot_smuggle_source_text(step):
    with pytest.raises(ValueError):
        case_from_json({"inputs": [], "steps": [step]})
