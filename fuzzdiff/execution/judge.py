"""Run cases on the reference and on a target, and give each a verdict."""

from collections.abc import Sequence
from typing import NamedTuple

from fuzzdiff.case.model import Case
from fuzzdiff.case.outcome import BACKWARD, SETUP, Outcome, Program, Stop, Values
from fuzzdiff.execution.side import Side
from fuzzdiff.oracle.compare import compare
from fuzzdiff.oracle.verdict import Verdict, scrub
from fuzzdiff.targets import Unsupported, exploration


class Explored(NamedTuple):
    """A completed case with torch's results, or the reason why torch refuses it."""

    case: Case
    values: Values
    refusal: str = ""


def _reason(stop: Stop) -> str:
    return (
        scrub(stop.message)[:120] or stop.name
        if stop.kind == "error"
        else f"{stop.kind} {stop.name}"
    )


def _forward_only(case: Case) -> Case:
    inputs = tuple(tensor._replace(requires_grad=False) for tensor in case.inputs)
    return case._replace(inputs=inputs, backward=None)


def explore(torch: Side, cases: Sequence[Case]) -> list[Explored]:
    programs = [exploration.exploring_program(case) for case in cases]
    explored = []
    for case, program, (values, stop) in zip(cases, programs, torch.run(programs), strict=True):
        if stop is None:
            explored.append(Explored(exploration.complete(case, values), values))
        elif (
            case.backward
            and stop.kind == "error"
            and (
                program.owners[stop.line] == BACKWARD or "automatic differentiation" in stop.message
            )
        ):
            # The call is valid, and torch has no derivative for it.
            explored += explore(torch, [_forward_only(case)])
        else:
            explored.append(Explored(case, {}, _reason(stop)))
    return explored


class Judge:
    """`explorer` is eager torch on the CPU, and is also the reference unless another is given."""

    def __init__(self, explorer: Side, reference: Side, target: Side, strict: bool = False) -> None:
        self.strict = strict  # whether an imprecise result fails
        self.explorer = explorer
        self.reference = reference
        self.target = target

    def __call__(self, cases: Sequence[Case]) -> list[Verdict]:
        return self.judge(explore(self.explorer, cases))

    def judge(self, explored: Sequence[Explored]) -> list[Verdict]:
        verdicts: dict[int, Verdict] = {
            position: Verdict("rejected", item.case, item.refusal)
            for position, item in enumerate(explored)
            if item.refusal
        }
        expected = [item.values for item in explored]
        if self.reference is not self.explorer:
            for position, (_, outcome) in self._run(self.reference, explored, verdicts).items():
                expected[position] = outcome.values
                if outcome.stop:
                    reason = f"the reference fails: {_reason(outcome.stop)}"
                    verdicts[position] = Verdict("unsupported", explored[position].case, reason)
        for position, (program, outcome) in self._run(self.target, explored, verdicts).items():
            case = explored[position].case
            verdicts[position] = self._verdict(case, expected[position], program, outcome)
        return [verdicts[position] for position in range(len(explored))]

    @staticmethod
    def _run(
        side: Side, explored: Sequence[Explored], verdicts: dict[int, Verdict]
    ) -> dict[int, tuple[Program, Outcome]]:
        """Run the cases with no verdict yet, and give one to those that `side` cannot express."""
        programs = {}
        for position, item in enumerate(explored):
            if position not in verdicts:
                try:
                    programs[position] = side.translate(item.case)
                except Unsupported as limit:
                    verdicts[position] = Verdict("unsupported", item.case, str(limit))
        outcomes = side.run(list(programs.values()))
        return dict(zip(programs, zip(programs.values(), outcomes, strict=True), strict=True))

    def _verdict(self, case: Case, expected: Values, program: Program, outcome: Outcome) -> Verdict:
        target = self.target.target
        # What a compiler returns of a fused step is not what the next step was given.
        compared = compare(case, expected, outcome, program, self.reference, not target.compiles)
        failure, imprecision = compared.failure, compared.imprecision
        verdict = Verdict(
            "passed", case, "", None, program, compared.ambiguous, outcome.stop, compared.elements
        )
        if failure is None and imprecision is not None and imprecision.difference is not None:
            verdict = verdict._replace(imprecision=imprecision.difference.excess)
            failure = imprecision if self.strict else None
        if failure is None:
            return verdict
        if own_steps := case.alternatives.get(target.framework):
            failure = failure._replace(api=own_steps[-1].api)  # torch has no name for this op
        if (stop := failure.stop) is not None:
            limit = target.declared_limit(stop) if stop.kind != "hang" else None
            if limit is None and stop.kind == "error" and program.owners[stop.line] == SETUP:
                limit = f"cannot make the inputs: {_reason(stop)}"
            if limit is not None:
                return Verdict("unsupported", case, limit, program=program, stop=stop)
        return verdict._replace(status="failed", failure=failure)
