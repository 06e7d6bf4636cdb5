"""Learn a minimized failure's trigger, and test it on fresh calls inside and outside.

The fresh calls come from a fixed seed, so that a defect gets much the same trigger in every run.
"""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from fuzzdiff.case.findings import Tested
from fuzzdiff.case.seeded import LISTED_UP_TO
from fuzzdiff.oracle.precision import WHOLE_FROM
from fuzzdiff.oracle.verdict import SINGLE_PRECISION
from fuzzdiff.sampling.draft import Draft
from fuzzdiff.triage.covers import without
from fuzzdiff.triage.edits import call_edits, data_edits, in_whole_blocks, tamed
from fuzzdiff.triage.facts import LARGEST_BLOCK, Facts, result_facts
from fuzzdiff.triage.harm import effort_deserved
from fuzzdiff.triage.rules import Reach, Sample, induce, pruned
from fuzzdiff.triage.trial import Trials
from fuzzdiff.triage.trigger import Condition, Trigger, is_inside

# Calls at each stage, for a target that allows the usual 300 runs to minimize a failure.
_CALL_EDITS, _DATA_EDITS, _FRESH, _CROSSED, _EACH_SIDE = 36, 24, 24, 16, 16
_LOOSE, _RARE = 0.9, 0.6  # shares of the calls inside that fail
_BISECTIONS = 7
_AFFORDABLE_ELEMENTS = 1 << 19
_DRAWS_PER_TEST = 8


class Learned(NamedTuple):
    trigger: Trigger
    tested: Tested | None = None  # None for a stored or untested trigger
    power_of_length: int = 0  # of a call that is only slow: see `cost`


def learn_trigger(
    minimal: Draft,
    trials: Trials,
    known: Sequence[Trigger] = (),
    also_failing: Sequence[Draft] = (),
) -> Learned | None:
    """`known` are the triggers of other defects with this symptom. None if time runs out."""
    if trials.lab.out_of_time:
        return None
    if trials.lab.depth == "by rank" and trials.symptom.detail == SINGLE_PRECISION:
        # It will stand far down, and which calls show it only depends on their last digits.
        return Learned((Condition("api", "in", (trials.facts(minimal)["api"],)),))
    learner = _Learner(minimal, trials, known)
    if minimal.case.is_program and len(minimal.case.calls) > 1:
        # Its calls are its trigger. Facts speak of one call, and each try may cost a compile.
        return Learned((), learner.test(()))
    for edits, count in ((call_edits, _CALL_EDITS), (data_edits, _DATA_EDITS)):
        neighbours = filter(None, (trials.replay(minimal, edit) for edit in edits(minimal)))
        learner.run(neighbours, count, are_near=True)
    learner.bisect_magnitudes()
    if trials.lab.space.policy.works_in_blocks:
        learner.try_whole_blocks()
    learner.run(learner.crossed(0), _FRESH)
    learner.run(learner.crossed(0.6), _CROSSED)
    learner.samples += [learner.sample(facts, True) for facts in trials.all_facts(also_failing)]
    reach: Reach = "all" if trials.symptom.names_its_cause else "most"
    trigger = learner.induce(reach)
    tested = learner.test(trigger)
    if tested.share < _RARE:
        learner.look_inside(trigger)
    for is_last in (False, True):
        # A trigger that is loose may be so because it takes in other defects' failures.
        if reach == "most" and tested.inside_failed < _LOOSE * tested.inside:
            reach = "near"
        passed_its_test = not tested.outside_failed and tested.inside_failed == tested.inside
        better = trigger if passed_its_test else learner.induce(reach)
        if not better and reach != "all" and tested.inside_failed < _RARE * tested.inside:
            # With no condition, a rare failure would cover every other one of its kind.
            better = learner.induce(reach := "few")
        # A new condition is tested before it is judged.
        if is_last or better == trigger:
            better = pruned(better, learner.samples, reach)
        if better == trigger:
            break
        trigger, tested = better, learner.test(better)
    if trials.lab.out_of_time:
        return None
    failing = [sample.facts for sample in learner.samples if sample.fails]
    tested = tested._replace(is_needed=all(is_inside(facts, trigger) for facts in failing))
    trigger += tuple(learner.needed_options(trigger))
    if not trigger:
        # Other forms of the op may be right today, and must not be excused tomorrow.
        trigger = (Condition("api", "in", tuple(sorted({facts["api"] for facts in failing}))),)
    return Learned(trigger, tested)


class _Learner:
    def __init__(self, minimal: Draft, trials: Trials, known: Sequence[Trigger]):
        self._minimal, self._trials, self._known = minimal, trials, known
        self._random = Random(0)
        self._seen = {minimal.fingerprint}
        self._facts, *simplest = trials.all_facts([minimal, *filter(None, [trials.simplest()])])
        self._simplest = simplest[0] if simplest else {}
        self.samples = [Sample(self._facts, True, is_near=True)]
        verdict = trials.verdict(minimal)
        self._in_backward = trials.in_backward
        # A large case is run again here, and one near a limit may then pass.
        difference = verdict.failure.difference if verdict.failure else None
        # Below that size, it is the test that is blind, and not the defect that is absent.
        self._least_size = WHOLE_FROM if difference and difference.is_by_rms else 0
        self._effort = trials.effort / (3 if verdict.case.largest_tensor > LISTED_UP_TO else 1)
        self._least_for_a_test = self._effort * 0.55  # a sentence needs enough calls to stand on
        if trials.lab.depth == "thorough":
            self._effort *= 4
        elif trials.lab.depth == "by rank":
            self._effort *= effort_deserved(trials.symptom, self._facts)

    def sample(self, facts: Facts, fails: bool, is_near: bool = False) -> Sample:
        is_explained = fails and any(is_inside(facts, trigger) for trigger in self._known)
        return Sample(facts, fails, is_near, is_explained)

    def _scaled(self, count: int) -> int:
        return max(3, round(count * self._effort))

    def crossed(self, share: float) -> Iterator[Draft]:
        """Fresh calls, with about this share of their choices taken from the minimal case."""
        random = self._random
        for _ in range(self._scaled(_EACH_SIDE) * _DRAWS_PER_TEST):
            if (fresh := self._trials.draw(random.getrandbits(32))) is None:
                continue
            choices = self._minimal.choices.items()
            edit = {path: choice.value for path, choice in choices if random.random() < share}
            if self._in_backward and (edit or not fresh.case.backward):
                edit["backward#"] = True
            if draft := self._trials.replay(fresh, edit) if edit else fresh:
                yield draft

    def run(
        self, drafts: Iterable[Draft], count: int, are_near: bool = False
    ) -> list[tuple[Draft, bool]]:
        """Of so many calls not yet seen, those that say something, each with whether it fails."""
        batch: list[Draft] = []
        # Beside one long axis, an edit of a short one can make a case that takes many seconds.
        most = max(_AFFORDABLE_ELEMENTS, 4 * self._minimal.case.elements)
        for draft in drafts if not self._trials.lab.out_of_time else ():
            if draft.case.elements > most:
                continue
            if (fingerprint := draft.fingerprint) not in self._seen:
                self._seen.add(fingerprint)
                batch.append(draft)
            if len(batch) == self._scaled(count):
                break
        informative = []
        for draft, (result, verdict) in zip(batch, self._trials.results(batch), strict=False):
            facts, fails = self._trials.facts(draft) | result_facts(verdict.case), result == "fails"
            is_blind = verdict.case.largest_tensor < self._least_size
            is_blind |= not are_near and self._hides_errors(facts)
            if fails or (result == "passes" and not is_blind):
                self.samples.append(self.sample(facts, fails, are_near))
                if not self.samples[-1].is_explained:
                    informative.append((draft, fails))
        return informative

    def _hides_errors(self, facts: Facts) -> bool:
        """Zeros and NaN often stay what they are under a formula that is wrong for all else."""
        if self._trials.symptom.kind not in ("value", "grad", "state"):
            return False
        is_ordinary = self._facts.get("inputs.largest") and not self._facts["inputs.nonfinite"]
        is_blank = facts.get("inputs.nonfinite") or not facts.get("inputs.largest")
        return bool(is_ordinary and is_blank)

    def bisect_magnitudes(self) -> None:
        """Draws leave wide gaps between magnitudes, and a bound must not fall in one."""
        passing, failing = 0.0, 1.0
        for _ in range(min(_BISECTIONS, self._scaled(2 * _BISECTIONS))):
            power = (passing + failing) / 2
            draft = self._trials.replay(self._minimal, tamed(self._minimal, power))
            if draft is None or not (informative := self.run([draft], 1, are_near=True)):
                return
            passing, failing = (passing, power) if informative[0][1] else (power, failing)

    def try_whole_blocks(self) -> None:
        """Few fresh sizes are multiples of a large power of two."""
        for power in range(1, LARGEST_BLOCK.bit_length()):
            edits = in_whole_blocks(self._minimal, 1 << power)
            near = filter(None, (self._trials.replay(self._minimal, edit) for edit in edits))
            self.run(near, _EACH_SIDE, are_near=True)

    def look_inside(self, trigger: Trigger) -> None:
        """A loose trigger lacks a condition, which only calls inside it can show."""
        if self._effort >= 1:
            sources = itertools.chain(self.crossed(0.5), self.crossed(0.25))
            self.run((d for d in sources if self._trials.is_inside(d, trigger)), _FRESH)

    def needed_options(self, trigger: Trigger) -> Iterator[Condition]:
        """No draw can show the need for an option that the spec always gives, so it is left out."""
        case, named = self._minimal.case, {condition.argument for condition in trigger}
        *earlier, last = case.steps
        for name, value in last.kwargs.items():
            seen = {sample.facts.get(name) for sample in self.samples}
            if isinstance(value, str) and name not in named and None not in seen:
                without = last._replace(kwargs={k: v for k, v in last.kwargs.items() if k != name})
                is_always_given = all(sample.facts.get(f"{name}.given") for sample in self.samples)
                if is_always_given and self._trials.passes(
                    case._replace(steps=(*earlier, without))
                ):
                    yield Condition(name, "in", tuple(sorted(seen, key=repr)))

    def induce(self, reach: Reach) -> Trigger:
        has_blocks = self._trials.lab.space.policy.works_in_blocks
        facts = {k: v for k, v in self._facts.items() if has_blocks or ".block" not in k}
        return induce(facts, self._simplest, self.samples[1:], reach)

    def test(self, trigger: Trigger) -> Tested:
        """Half of the calls outside are near misses: a failing call, less one condition."""
        trials, half = self._trials, _EACH_SIDE // 2
        self._effort = max(self._effort, self._least_for_a_test)
        sources = itertools.chain(self.crossed(0), self.crossed(0.4), self.crossed(0.8))
        inside = self.run((d for d in sources if trials.is_inside(d, trigger)), _EACH_SIDE)
        outside = []
        if trigger:
            failing = [
                *(draft for draft, fails in inside if fails),
                *[self._minimal] * len(trigger),
            ]
            pairs = zip(failing, itertools.cycle(trigger), strict=False)
            near = (next(without(draft, condition, trials), None) for draft, condition in pairs)
            outside = self.run(filter(None, near), half, are_near=True)
            outside += self.run(
                (d for d in self.crossed(0) if not trials.is_inside(d, trigger)), half
            )
        inside = inside or [(self._minimal, True)]
        failed = [sum(fails for _, fails in side) for side in (inside, outside)]
        return Tested(failed[0], len(inside), failed[1], len(outside))
