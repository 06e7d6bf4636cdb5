"""Build one call with a claim on it, and fuzz a spec under one check."""

from pathlib import Path

import numpy as np

from fuzzdiff.campaign.subject import Subject
from fuzzdiff.campaign.tasks import Fuzz
from fuzzdiff.case.model import Backward, Case, Claim, Input, Ref, Step
from fuzzdiff.execution.lane import Pairing
from fuzzdiff.sampling import InputSpace
from fuzzdiff.spec import load_specs

DETECTION = Path(__file__).parents[2] / "scripts/benchmarks/detection"


def call(claim, op, *args, dtype="float32", grad=False, **kwargs):
    """Lists and arrays among `args` become inputs."""
    inputs = {
        position: Input(f"x{position}", dtype, np.array(value, dtype), requires_grad=grad)
        for position, value in enumerate(args)
        if isinstance(value, list | np.ndarray)
    }
    given = tuple(Ref(inputs[i].name) if i in inputs else value for i, value in enumerate(args))
    step = Step("y", "function", f"torch.{op}", given, kwargs)
    backward = Backward(("y",), random_upstream=True) if grad else None
    return Case(tuple(inputs.values()), (step,), dtype, backward=backward, claim=Claim(*claim))


def judge(lane, case, target="torch", reference="torch"):
    return lane.judge(Pairing(reference, target, "cpu"))([case])[0]


def fuzz(lane, folder, text, check, target, cases, reference="torch", large=False):
    path = folder / "spec.yaml"
    path.write_text(f"a:\n  call: {text}\n")
    (spec,) = load_specs([path])
    subject = Subject(spec.file, spec.name, Pairing(reference, target, "cpu"), 0, check=check)
    space = InputSpace(("float32", "float64", "complex128"), large=large)
    fuzzed = Fuzz(subject, range(cases), space, True).run(lane, None).fuzzed
    assert not fuzzed.tally.error
    return fuzzed
