"""Triage with no framework: a function of the case plays the target."""

import itertools

from fuzzdiff.case.outcome import Stop
from fuzzdiff.oracle.verdict import Failure, Verdict
from fuzzdiff.sampling import InputSpace
from fuzzdiff.sampling.stream import Position, Stream
from fuzzdiff.spec import SpecFile, parse_specs
from fuzzdiff.triage.lab import Lab
from fuzzdiff.triage.trial import Trials


class Pretend:
    def __init__(self, call, fails, kind="error"):
        (spec,) = parse_specs([SpecFile("op.yaml", f"op:\n  call: {call}\n")])
        self.stream = Stream(spec, InputSpace(("float32", "float64", "int64"), large=False), 0)
        self.fails, self.kind = fails, kind

    def judge(self, cases):
        return [self.verdict(case) for case in cases]

    def verdict(self, case):
        if not self.fails(case):
            return Verdict("passed", case, elements=1)
        stop = Stop("error", 0, "ValueError", "no") if self.kind == "error" else None
        return Verdict("failed", case, failure=Failure(self.kind, case.steps[-1].api, stop=stop))

    def first_failure(self, budget=300):
        drafts = (self.stream.draw(Position(number, 0)) for number in itertools.count())
        draft = next(draft for draft in drafts if self.fails(draft.case))
        symptom = self.verdict(draft.case).failure.symptom
        lab = Lab(self.stream.source, self.stream.space, self.judge, lambda _: (), None, budget)
        return draft, Trials(lab, symptom)
