"""Judge one solution's answers, and examine the one that decides its grade."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from fuzzdiff.case.model import Case
from fuzzdiff.case.outcome import Outcome, Program, unpack
from fuzzdiff.execution.arguments import overloads_from
from fuzzdiff.execution.judge import Judge
from fuzzdiff.execution.side import Side
from fuzzdiff.grade.exam import SMALL, Question
from fuzzdiff.oracle.difference import rms
from fuzzdiff.oracle.precision import precision_of
from fuzzdiff.oracle.variants import with_data
from fuzzdiff.oracle.verdict import Verdict
from fuzzdiff.report.describe import describe_defect
from fuzzdiff.sampling import InputSpace, Source
from fuzzdiff.triage.defect import Defect
from fuzzdiff.triage.docket import Docket
from fuzzdiff.triage.investigation import Investigation
from fuzzdiff.triage.lab import Lab
from fuzzdiff.triage.sightings import Discovery, Sighting
from fuzzdiff.triage.trigger import Signature

_TRIALS = 60  # to minimize a failure
_GROSS = 0.05  # of a result's size
_HISTORY = 8


@dataclass
class Judging:
    """`shared` is the reference, with a memory of what other solutions have asked of it."""

    judge: Judge
    shared: Side
    compared: int = 0
    _history: list[Case] = field(default_factory=list)

    def verdict(self, question: Question) -> Verdict:
        case = question.explored.case
        if case.largest_tensor > SMALL:
            program = self.judge.target.translate(case)
            verdict = self.verdict_on(question, program, self.judge.target.run([program])[0])
        else:
            judge = replace(self.judge, explorer=self.shared, reference=self.shared)
            (verdict,) = judge.judge([question.explored])
            self._history = [*self._history[-_HISTORY:], case]
        self.compared += verdict.status != "unsupported"
        return verdict

    def verdict_on(self, question: Question, program: Program, outcome: Outcome) -> Verdict:
        """The oracle runs the reference dozens of times before it calls a result wrong. At a
        problem's own sizes that takes minutes, so a gross error is settled by one more run."""
        case, expected = question.explored.case, question.explored.values

        def judged(case: Case) -> Verdict:
            return self.judge.verdict(case, expected, program, outcome, self.shared)

        def within(atol: float) -> Case:
            return case._replace(licence=case.licence._replace(rtol=_GROSS, atol=atol))

        results = {k: unpack(v) for k, v in expected.items() if v and k.role == "result"}
        are_floats = all(result.dtype.kind == "f" for result in results.values())
        if case.largest_tensor <= SMALL or case.licence.has_tolerance or not are_floats:
            return judged(case)
        size = max((rms(result.reshape(-1)[:SMALL]) for result in results.values()), default=0)
        if not 0 < size < np.inf or (gross := judged(within(_GROSS * size))).failure is None:
            return judged(case)
        if gross.failure.difference is None:
            return gross._replace(case=case)
        step = 4 * precision_of(case).epsilon

        def nudged(array: np.ndarray, _: int) -> np.ndarray:
            return array * (1 + step * np.cos(np.arange(array.size, dtype="float32"))).reshape(
                array.shape
            )

        ((moved, stop),) = self.shared.run([with_data(self.shared.translate(case), nudged)])
        gaps = (
            np.abs(unpack(v) - results[k]).max() for k, v in moved.items() if v and k in results
        )
        if not stop and (noise := 100 * float(max(gaps))) < np.inf:
            gross = judged(within(_GROSS * size + noise))
            if gross.failure:
                return gross._replace(case=case)
        return judged(case)

    def first_failure(self, questions: Iterable[Question]) -> tuple[Question, Verdict] | None:
        judged = ((question, self.verdict(question)) for question in questions)
        return next(((q, verdict) for q, verdict in judged if verdict.status != "passed"), None)

    def defect(
        self, question: Question, verdict: Verdict, source: Source, space: InputSpace
    ) -> Defect:
        """With its smallest case, unless the case is too large for experiments, or hangs."""
        judge, defects = self.judge, list[Defect]()
        assert verdict.failure is not None

        def record(discovery: Discovery, signature: Signature) -> None:
            defects.append(describe_defect(discovery, judge, source.name, signature, is_small))

        is_small = verdict.case.largest_tensor <= SMALL and verdict.failure.kind != "hang"
        docket = Docket(judge.target.target.name, judge.target.device, [], record)
        if is_small:
            overloads = overloads_from(judge.explorer)
            lab = Lab(source, space, judge, overloads, judge.target, _TRIALS, depth="by rank")
            history: Sequence[Case] = self._history[:-1]
            sighting = Sighting(
                verdict.failure.symptom, lambda: question.draft, verdict, lambda: [*history]
            )
            Investigation(lab, docket, [sighting]).owner_of(sighting)
        if not defects:
            docket.file(Discovery(verdict))
        return defects[-1]
