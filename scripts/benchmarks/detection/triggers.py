"""Hold the learned triggers of conditional.py's defects against their true conditions."""

from contextlib import closing

import torch
from conditional import DEFECTS

from fuzzdiff.case.model import Ref
from fuzzdiff.execution.arguments import overloads_from
from fuzzdiff.execution.exploring import explore
from fuzzdiff.execution.lane import Lane
from fuzzdiff.execution.side import Limits
from fuzzdiff.sampling import InputSpace
from fuzzdiff.sampling.stream import Position, Stream
from fuzzdiff.spec import SpecFile, parse_specs
from fuzzdiff.store.folder import RunFolder
from fuzzdiff.triage.facts import facts_of
from fuzzdiff.triage.trigger import is_inside

TARGET = "torch,setup=conditional:install"
SPECS = "".join(f"{defect.op}:\n  call: {defect.call}\n" for defect in DEFECTS)
CASES = 200


def _truth(defect, case):
    tensors = {t.name: torch.tensor(t.data).to(getattr(torch, t.dtype)) for t in case.inputs}
    (step,) = case.steps
    args = [tensors[value.name] if isinstance(value, Ref) else value for value in step.args]
    return bool(defect.holds(*args, **step.kwargs))


def agreements(folder, seed):
    """For each defect: its main finding, and in how many fresh cases its trigger is right."""
    findings = RunFolder(folder).ledger().findings()
    specs = parse_specs([SpecFile("specs.yaml", SPECS)])
    with closing(Lane(Limits())) as lane:
        explorer = lane.explorer()
        for defect, spec in zip(DEFECTS, specs, strict=True):
            own = [found for found in findings if found.finding.spec == spec.name]
            main = max(own, key=lambda found: found.finding.count, default=None)
            if main is None or not main.signature.triggers:
                yield defect, None, len(own), 0
                continue
            stream = Stream(spec, InputSpace(large=False), seed)
            drawn = [stream.draw(Position(number, 0)).case for number in range(4 * CASES)]
            cases = [item.case for item in explore(explorer, drawn) if not item.refusal][:CASES]
            assert len(cases) == CASES
            op, trigger = main.signature.symptom.op, main.signature.triggers[0]
            learned = (is_inside(facts_of(c, op, overloads_from(explorer)), trigger) for c in cases)
            right = sum(a == _truth(defect, c) for a, c in zip(learned, cases, strict=True))
            yield defect, main.finding, len(own), right
