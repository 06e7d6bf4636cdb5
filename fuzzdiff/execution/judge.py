"""Run cases on the reference and on a target, and give each a verdict."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from fuzzdiff.case.model import Case
from fuzzdiff.case.outcome import Outcome, Program, Values
from fuzzdiff.case.seeded import LISTED_UP_TO
from fuzzdiff.execution import delegation
from fuzzdiff.execution.accuracy import loses_what_it_exists_for
from fuzzdiff.execution.checks.judging import judge_claim
from fuzzdiff.execution.exploring import Explored, explore, reason_of
from fuzzdiff.execution.limits import declared_limit, failed_transfer
from fuzzdiff.execution.side import Side
from fuzzdiff.ops.records import op_name
from fuzzdiff.oracle.compare import compare, measured_together
from fuzzdiff.oracle.reruns import Reference
from fuzzdiff.oracle.tensors import TensorJudge
from fuzzdiff.oracle.verdict import Verdict
from fuzzdiff.targets import Target, Unsupported
from fuzzdiff.targets.base import QUICK_BUILD_FAILED

_RUNS_PER_BATCH = 16
_FAR_SLOWER = 4  # times
_Judged = dict[int, tuple[Outcome, Verdict]]  # by position


@dataclass(frozen=True)
class Judge:
    """`explorer` is eager torch on the CPU, and is also the reference unless another is given."""

    explorer: Side
    reference: Side
    target: Side
    strict: bool = False  # whether an imprecise result fails
    without_vectors: Callable[[Side], Side] | None = None  # starts a side with scalar kernels
    required_dtype: str = ""  # to refuse this one is an error, and no limit
    watches_calls: bool = False  # whether passing verdicts say if the target delegated
    earlier: Side | None = None  # the build of --since

    def __call__(self, cases: Sequence[Case]) -> list[Verdict]:
        return self.judge(explore(self.explorer, cases))

    def judge(self, explored: Sequence[Explored]) -> list[Verdict]:
        """With an earlier build, what does not pass runs there too, and has a `before`."""
        if self.earlier is None:
            return self._judge(explored, {})
        outcomes: _Judged = {}
        verdicts = self.alone._judge(explored, outcomes)
        places = [i for i, v in enumerate(verdicts) if v.status in ("failed", "unsupported")]
        alike = {turn: outcomes[place] for turn, place in enumerate(places) if place in outcomes}
        # A build that takes about as long as the timeout is no better than one that runs into it.
        hangs = any(v.stop and v.stop.kind == "hang" for v in verdicts)
        with self.earlier.in_less_time(_FAR_SLOWER if hangs else 1):
            earlier = self.of_earlier._judge([explored[place] for place in places], alike)
        for place, before in zip(places, earlier, strict=True):
            verdicts[place] = verdicts[place].after(before.ending)
        return verdicts

    @property
    def alone(self) -> "Judge":
        """Without the earlier build."""
        return replace(self, earlier=None)

    @property
    def of_earlier(self) -> "Judge":
        assert self.earlier is not None
        return replace(self, target=self.earlier, earlier=None, watches_calls=False)

    def on_stage(self, stage: Target, explored: Sequence[Explored]) -> list[Verdict]:
        """With a cheaper form of the target. A script of such a verdict calls the whole of it."""
        verdicts = replace(self, target=self.target.speaking_for(stage)).judge(explored)
        return [v._replace(program=v.program and self.target.translate(v.case)) for v in verdicts]

    def quickly(self, explored: Sequence[Explored]) -> list[Verdict]:
        """With the target's quick build, but for the cases in which that may itself be at fault."""
        assert self.target.quick_build is not None
        verdicts = self.alone.on_stage(self.target.quick_build, explored)
        for position, verdict in enumerate(verdicts):
            has_died = verdict.stop is not None and verdict.stop.kind != "error"
            if has_died or verdict.reason == QUICK_BUILD_FAILED:
                (verdicts[position],) = self._judge([explored[position]], {})
        return verdicts

    def _judge(self, explored: Sequence[Explored], judged: _Judged) -> list[Verdict]:
        """An outcome that is in `judged` gets the same verdict. Any other is put there."""
        are_programs = len(explored) > 1 and all(item.case.is_program for item in explored)
        if are_programs and self.target.quick_build:
            return self.quickly(explored)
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

        def verdict_of(key: int, outcome: Outcome, tensors: TensorJudge | None = None) -> Verdict:
            return self.verdict(cases[key], expected[key], programs[key], outcome, None, tensors)

        outcomes = dict(zip(programs, self.target.run(list(programs.values())), strict=True))
        unjudged = {
            position: (cases[position], expected[position], outcome)
            for position, outcome in outcomes.items()
            if position not in judged or judged[position][0] != outcome
        }
        begun = measured_together(unjudged, self.reference)
        for position, outcome in outcomes.items():
            if position in unjudged:
                judged[position] = outcome, verdict_of(position, outcome, begun.pop(position, None))
            verdicts[position] = self._unless_refused_for_guards(
                judged[position][1], expected[position]
            )
            if cases[position].repeats > 1 and verdicts[position].status == "passed":
                others = self._other_outcomes(programs[position], cases[position].repeats, outcome)
                again = (verdict_of(position, other) for other in others)
                verdicts[position] = next((v for v in again if v.failure), verdicts[position])
        if self.watches_calls:
            watched = {position: verdicts[position] for position in programs}
            verdicts |= delegation.marked(watched, self.reference, self.target)
        return [verdicts[position] for position in range(len(explored))]

    def _unless_refused_for_guards(self, verdict: Verdict, expected: Values) -> Verdict:
        """A call that is refused only in guarded memory is no limit of the target's."""
        plain = self.target.target.unguarded() if verdict.status == "unsupported" else None
        if plain is None:
            return verdict
        program = self.target.speaking_for(plain).translate(verdict.case)
        again = self.verdict(verdict.case, expected, program, self.target.run([program])[0])
        return verdict if again.status == "unsupported" else again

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
            return case._replace(licence=case.licence._replace(precision="float16"))
        return case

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
        tensors: TensorJudge | None = None,
    ) -> Verdict:
        target = self.target.target
        # What a compiler returns of a fused step is not what the next step was given.
        by_step = not target.compiles and case.claim is None
        reference = reference or self.reference
        compared = compare(case, expected, outcome, program, reference, by_step, tensors)
        failure, imprecision = compared.failure, compared.imprecision
        verdict = Verdict(
            "passed", case, "", None, program, compared.ambiguous, outcome.stop, compared.elements,
            excuses=frozenset(compared.excuses), without_float64=compared.without_float64,
            is_identical=all(outcome.values.get(key, v) == v for key, v in expected.items()),
        )  # fmt: skip
        if failure is None and imprecision is not None and imprecision.difference is not None:
            found = imprecision.difference
            verdict = verdict._replace(
                imprecision=found.excess, imprecise_values=found.worst_values
            )
            if loses_what_it_exists_for(case, imprecision, self.reference):
                verdict = verdict._replace(imprecision=0)
                failure = imprecision._replace(is_imprecise=False)
            elif self.strict:
                failure = imprecision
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
            limit = declared_limit(self.target, case, program, stop)
            is_required = case.dtype == self.required_dtype and target.refuses_dtype(stop)
            if limit is not None and not is_required:
                return Verdict("unsupported", case, limit, program=program, stop=stop)
            if api := failed_transfer(self.target, case, program, stop):
                failure = failure._replace(api=api, among=(), links=())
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
