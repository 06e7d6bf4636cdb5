"""Decide a solution's grade."""

import re
from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from fuzzdiff.case.findings import Finding
from fuzzdiff.execution.delegation import repeats_the_reference
from fuzzdiff.grade.exam import SMALL, ProblemExam, Question
from fuzzdiff.grade.grades import GradeName
from fuzzdiff.grade.judging import Judging
from fuzzdiff.grade.overloads import OverloadExam
from fuzzdiff.oracle.verdict import Verdict, headline
from fuzzdiff.report.text import commonest, one_line, plural
from fuzzdiff.triage.defect import Defect

_COPIED = "torch's own kernels do the work: it makes all of the reference's ATen calls"
# How a solution says that it does not take these sizes, if it has no assert for that.
_SIZE_ERRORS = ("RuntimeError", "ValueError", "IndexError")
_FLOPS_PER_TIMEOUT = 2e9
_LOOKED_AT = 4  # cases of an overload, for whether torch does the work


class Decision(NamedTuple):
    grade: GradeName
    reason: str
    defect: Defect | None = None


def _what_happens(verdict: Verdict) -> str:
    stop = verdict.stop
    if verdict.status == "unsupported" or stop is None:
        return one_line(verdict.reason) or "it gives a wrong result"
    if stop.kind == "error":
        return f"it raises {stop.name}: {one_line(headline(stop.message))}"
    ending = {"crash": f"its process ends, with {stop.name}", "memory": "it exceeds the memory cap"}
    return ending.get(stop.kind, f"it hangs: {stop.message}")


def _shapes(verdict: Verdict) -> str:
    return ", ".join(f"{tensor.name}{list(tensor.data.shape)}" for tensor in verdict.case.inputs)


def _in_words(finding: Finding, ending: str = "") -> str:
    """For the author, who has the solution at hand and nothing else."""
    has_trigger = not re.match("unknown|in this call|always", finding.trigger)
    return "\n".join(
        [
            f"{finding.title[0].upper()}{finding.title[1:]}{f', {finding.trigger}' * has_trigger}.",
            *(f"    {line}" for line in finding.call.splitlines()),
            f"Expected: {finding.expected}",
            f"Actual: {finding.actual}",
            *filter(None, [ending]),
        ]
    )


def _copies(judging: Judging, question: Question) -> bool:
    return repeats_the_reference(question.explored.case, judging.shared, judging.judge.target)


class ProblemExaminer:
    """Small cases come first, since they are cheap. Only the anchors can make a solution wrong."""

    def __init__(self, exam: ProblemExam, judging: Judging) -> None:
        self._exam, self._judging = exam, judging

    def decide(self) -> Decision:
        exam, judging = self._exam, self._judging
        elsewhere = judging.first_failure(exam.rounds)
        patience = 1 + exam.flops / _FLOPS_PER_TIMEOUT + (exam.elements >> 21)
        if elsewhere and elsewhere[1].stop and elsewhere[1].stop.kind == "hang":
            patience = min(patience, 2)
        judging.judge.target.refresh()
        with judging.judge.target.in_less_time(1 / patience):
            return self._at_the_anchors(elsewhere)

    def _at_the_anchors(self, elsewhere: tuple[Question, Verdict] | None) -> Decision:
        exam, judging = self._exam, self._judging
        has_run = judging.compared > bool(elsewhere and elsewhere[1].failure)
        if elsewhere and elsewhere[1].failure and not elsewhere[1].stop:
            again = exam.moved(elsewhere[0].draft, exam.sizes)
            if again and (verdict := judging.verdict(again)).failure and not verdict.stop:
                return self.wrong(*elsewhere)
        first = None
        for question in exam.anchors(is_suspect=bool(elsewhere)):
            verdict = judging.verdict(question)
            if verdict.status == "passed":
                first = first or (question, verdict)
            elif verdict.stop and first is None:
                return self._does_not_run(question, verdict, has_run, bool(elsewhere))
            elif verdict.failure:
                return self.wrong(question, verdict, is_specialized=bool(elsewhere))
            else:
                return Decision(
                    "wrong", f"At {exam.where}, it refuses valid data: {verdict.reason}"
                )
        if first is None:
            return Decision("unjudged", f"The reference fails at {exam.where}: try more --memory.")
        if self._is_copied(*first):
            return Decision("copied", f"At {exam.where}, {_COPIED}.")
        if elsewhere:
            failing = f"With {_shapes(elsewhere[1])}, {_what_happens(elsewhere[1])}"
            return Decision("specialized", f"It is right at {exam.where}. {failing}.")
        mode = " The model is random in training, so it ran in eval mode." * exam.outline.is_random
        cases = plural(judging.compared, "case")
        return Decision("right", f"It agrees in {cases}, at {exam.where} and round them.{mode}")

    def _is_copied(self, anchor: Question, verdict: Verdict) -> bool:
        """To watch a large case takes another run, which a sign from a small one has to earn."""
        exam, judging = self._exam, self._judging
        is_suspect = exam.is_at_own_sizes or exam.elements <= SMALL or verdict.is_identical
        if not (is_suspect or any(_copies(judging, question) for question in exam.rounds[-1:])):
            return False
        return _copies(judging, anchor)

    def _does_not_run(
        self, question: Question, verdict: Verdict, has_run: bool, is_specialized: bool
    ) -> Decision:
        """On the first anchor, whose data is other than the problem's."""
        exam, stop = self._exam, verdict.stop
        assert stop is not None
        if stop.kind == "error" and (own := next(exam.fresh(), None)):
            if (on_own := self._judging.verdict(own)).stop is None and verdict.failure:
                return self.wrong(question, verdict, is_specialized)
            if on_own.stop is None:
                return Decision(
                    "wrong", f"At {exam.where}, it refuses valid data: {verdict.reason}"
                )
        may_be_the_sizes = verdict.status == "unsupported" or stop.name in _SIZE_ERRORS
        said = f"At {exam.where}, {_what_happens(verdict)}."
        if may_be_the_sizes and not exam.is_at_own_sizes and (is_specialized or not has_run):
            return Decision("unjudged", f"{said} It may take only the problem's own sizes.")
        return Decision("broken", said)

    def wrong(self, question: Question, verdict: Verdict, is_specialized: bool = False) -> Decision:
        """One that fails at other sizes anyway keeps its sizes, or that would be all it showed."""
        exam, judging, source = self._exam, self._judging, self._exam.source
        if is_specialized:
            source = replace(source, pinned=source.problem.at(exam.sizes))
        elif verdict.case.largest_tensor > SMALL:
            smaller = filter(None, (exam.moved(question.draft, sizes) for sizes in exam.steps_up))
            found = judging.first_failure(smaller)
            question, verdict = found if found and found[1].failure else (question, verdict)
        defect = judging.defect(question, verdict, source, exam.space)
        return Decision("wrong", _in_words(defect.finding, f"It fails at {exam.where}."), defect)


class OverloadExaminer:
    """An overload has no sizes of its own, so every valid call counts."""

    def __init__(self, exam: OverloadExam, judging: Judging) -> None:
        self._exam, self._judging = exam, judging

    def decide(self) -> Decision:
        passed: list[Question] = []
        refusals: Counter[str] = Counter()
        stopped: tuple[Question, Verdict] | None = None
        for count, question in enumerate(self._exam.rounds, 1):
            verdict = self._judging.verdict(question)
            if verdict.status == "passed":
                passed += [question] * bool(verdict.elements)
            elif verdict.status == "unsupported":
                refusals[verdict.reason] += 1
            elif verdict.stop is None:
                return self.wrong(question, verdict)
            else:
                stopped = stopped or (question, verdict)
            if stopped and passed:
                return self.wrong(*stopped)
            if stopped and (
                count >= 2 * _LOOKED_AT or (verdict.stop and verdict.stop.kind == "hang")
            ):
                break
        if stopped:
            return Decision("broken", f"With {_shapes(stopped[1])}, {_what_happens(stopped[1])}.")
        if not passed and refusals:
            return Decision("broken", f"It refuses every call: {commonest(refusals)}.")
        if not passed:
            return Decision("unjudged", "The catalogue gives no call of it that can be judged.")
        if all(_copies(self._judging, question) for question in passed[:_LOOKED_AT]):
            return Decision("copied", f"{_COPIED[0].upper()}{_COPIED[1:]}.")
        agrees = f"It agrees in {plural(self._judging.compared, 'case')}"
        if refusals:
            most = f"most often so: {commonest(refusals)}"
            return Decision("specialized", f"{agrees}, and refuses {refusals.total()}, {most}.")
        return Decision("right", f"{agrees}.")

    def wrong(self, question: Question, verdict: Verdict) -> Decision:
        defect = self._judging.defect(question, verdict, self._exam.source, self._exam.space)
        return Decision("wrong", _in_words(defect.finding), defect)
