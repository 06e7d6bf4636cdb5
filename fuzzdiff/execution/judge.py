"""Run cases on the reference and on a target, and give each a verdict."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from fuzzdiff.case.model import Case
from fuzzdiff.case.outcome import SETUP, Outcome, Program, Values
from fuzzdiff.case.seeded import LISTED_UP_TO
from fuzzdiff.execution import packing
from fuzzdiff.execution.checks.judging import judge_claim
from fuzzdiff.execution.exploring import Explored, explore, reason_of
from fuzzdiff.execution.side import Side
from fuzzdiff.ops.records import op_name
from fuzzdiff.oracle.compare import compare
from fuzzdiff.oracle.reruns import Reference
from fuzzdiff.oracle.verdict import Verdict
from fuzzdiff.targets import Unsupported

_RUNS_PER_BATCH = 16


@dataclass(frozen=True)
class Judge:
    """`explorer` is eager torch on the CPU, and is also the reference unless another is given."""

    explorer: Side
    reference: Side
    target: Side
    strict: bool = False  # whether an imprecise result fails
    without_vectors: Callable[[Side], Side] | None = None  # starts a side with scalar kernels

    def __call__(self, cases: Sequence[Case]) -> list[Verdict]:
        return self.judge(explore(self.explorer, cases))

    def judge(self, explored: Sequence[Explored]) -> list[Verdict]:
        verdicts: dict[int, Verdict] = {}
        cases: dict[int, Case] = {}
        for position, item in enumerate(explored):
            if item.refusal:
                verdicts[position] = Verdict("rejected", item.case, item.refusal)
            elif item.case.claim:
                verdicts[position] = judge_claim(item, self)
            else:
                cases[position] = self._with_precision(item.case)
        expected = {position: explored[position].values for position in cases}
        if self.reference is not self.explorer:
            programs = _translated(self.reference, cases, verdicts)
            runs = zip(programs, self.reference.run(list(programs.values())), strict=True)
            for position, outcome in runs:
                expected[position] = outcome.values
                if outcome.stop:
                    reason = f"the reference fails: {reason_of(outcome.stop)}"
                    verdicts[position] = Verdict("unsupported", cases[position], reason)
        programs = _translated(self.target, cases, verdicts)

        def verdict_of(position: int, outcome: Outcome) -> Verdict:
            return self.verdict(cases[position], expected[position], programs[position], outcome)

        packable = {
            position: cases[position] for position in programs if cases[position].is_program
        }
        for group in packing.packs(packable, self.target.target.programs_per_graph):
            verdicts |= self._passing_together({key: cases[key] for key in group}, verdict_of)
        alone = [position for position in programs if position not in verdicts]
        outcomes = self.target.run([programs[position] for position in alone])
        for position, outcome in zip(alone, outcomes, strict=True):
            verdicts[position] = verdict_of(position, outcome)
            if cases[position].repeats > 1 and verdicts[position].status == "passed":
                others = self._other_outcomes(programs[position], cases[position].repeats, outcome)
                judged = (verdict_of(position, other) for other in others)
                verdicts[position] = next((v for v in judged if v.failure), verdicts[position])
        return [verdicts[position] for position in range(len(explored))]

    def _other_outcomes(self, program: Program, runs: int, first: Outcome) -> Iterator[Outcome]:
        """Of so many runs in all, those that are not bit for bit like the first."""
        is_small = sum(array.size for array in program.data.values()) <= LISTED_UP_TO
        batch = _RUNS_PER_BATCH if is_small else 1
        for done in range(1, runs, batch):
            outcomes = self.target.run([program] * min(batch, runs - done))
            yield from (outcome for outcome in outcomes if outcome != first)

    def _with_precision(self, case: Case) -> Case:
        """TF32 has the digits of float16, and does not touch float64."""
        is_coarse = self.target.target.fast_math and self.target.device != "cpu"
        if is_coarse and case.dtype in ("float32", "complex64"):
            return case._replace(precision="float16")
        return case

    def _passing_together(
        self, cases: Mapping[int, Case], verdict_of: Callable[[int, Outcome], Verdict]
    ) -> dict[int, Verdict]:
        """The programs that pass in one graph. Any other is left to be run alone."""
        if len(cases) < 2:
            return {}
        try:
            (outcome,) = self.target.run([self.target.translate(packing.packed([*cases.values()]))])
        except Unsupported:
            return {}
        if outcome.stop:
            items = list(cases.items())
            halves = (dict(items[: len(items) // 2]), dict(items[len(items) // 2 :]))
            first, second = (self._passing_together(half, verdict_of) for half in halves)
            return first | second
        verdicts = {
            key: verdict_of(key, Outcome(packing.unpacked(outcome.values, case, position)))
            for position, (key, case) in enumerate(cases.items())
        }
        return {key: verdict for key, verdict in verdicts.items() if verdict.status == "passed"}

    def testing(self, side: Side) -> "Judge":
        """With one of its references in the target's place too."""
        return replace(self, reference=side, target=side)

    def verdict(
        self,
        case: Case,
        expected: Values,
        program: Program,
        outcome: Outcome,
        reference: Reference | None = None,
    ) -> Verdict:
        target = self.target.target
        # What a compiler returns of a fused step is not what the next step was given.
        by_step = not target.compiles and case.claim is None
        compared = compare(case, expected, outcome, program, reference or self.reference, by_step)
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
        if case.is_program and len(calls := case.calls) > 1:
            ops = {step.name: op_name(step.api) for step in calls}
            links = {
                f"{ops[used]} to {ops[s.name]}" for s in calls for used in s.uses if used in ops
            }
            failure = failure._replace(
                among=tuple(sorted(set(ops.values()))), links=tuple(sorted(links))
            )
        if (stop := failure.stop) is not None:
            limit = target.limit_of(case, stop) if stop.kind != "hang" else None
            if limit is None and stop.kind == "error" and program.owners[stop.line] == SETUP:
                limit = f"cannot make the inputs: {reason_of(stop)}"
            if limit is not None:
                return Verdict("unsupported", case, limit, program=program, stop=stop)
        return verdict._replace(status="failed", failure=failure)


def _translated(
    side: Side, cases: Mapping[int, Case], verdicts: dict[int, Verdict]
) -> dict[int, Program]:
    """The cases with no verdict yet. Those that `side` cannot express get one."""
    programs = {}
    for position, case in cases.items():
        if position not in verdicts:
            try:
                programs[position] = side.translate(case)
            except Unsupported as limit:
                verdicts[position] = Verdict("unsupported", case, str(limit))
    return programs
