"""Draw a range of a source's cases and judge them."""

import time
from collections.abc import Iterable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from fuzzdiff.case.endings import Change, Ending, change
from fuzzdiff.case.findings import Tally
from fuzzdiff.case.seeded import LISTED_UP_TO
from fuzzdiff.execution.counting import WRONG, count, count_refusal, support_cells
from fuzzdiff.execution.delegation import can_delegate
from fuzzdiff.execution.exploring import Explored, explore
from fuzzdiff.execution.growing import large_case
from fuzzdiff.execution.judge import Judge
from fuzzdiff.execution.lacking import Lacking, Traits, traits_of
from fuzzdiff.execution.programs.source import PROGRAMS
from fuzzdiff.execution.record import Stretch, checksum_of
from fuzzdiff.oracle.verdict import Symptom, Verdict
from fuzzdiff.sampling import InvalidDraw
from fuzzdiff.sampling.draft import Draft
from fuzzdiff.sampling.kernel_cases import is_only_ragged
from fuzzdiff.sampling.stream import Position, Stream

_MAX_ATTEMPTS = 200  # redraws of one case
_HOPELESS = 400  # refusals with no valid case
_BATCH = 500  # each turn between processes starts with cold caches, for about 3 ms
_BATCH_BYTES = 8 << 20  # of inputs, results and gradients; each is held several times over
_REPLAY_BATCH = 64
_FIRST_BATCH = 4  # shows how large the results are
_LEAST_BATCH = 6
_REDRAWS = 8  # of a case that the target is known to lack
_UNSUPPORTED_SPEC = 20


class Suspect(NamedTuple):
    position: Position
    symptom: Symptom
    ending: Ending
    before: Ending | None = None  # in the earlier build, or in the baseline's record
    is_cut_short: bool = False  # a hang that did not get the whole timeout
    elements: int = 0
    cell: str = ""  # of `Tally.support`

    @staticmethod
    def of(position: Position, verdict: Verdict) -> "Suspect":
        assert verdict.failure is not None
        return Suspect(
            position,
            verdict.failure.symptom,
            verdict.ending,
            verdict.before,
            verdict.stop is not None and verdict.stop.is_cut_short,
            verdict.case.total_elements,
            next((cell for cell in support_cells(verdict) if cell.endswith(WRONG)), ""),
        )

    @property
    def change(self) -> Change | None:
        return self.before and change(self.before, self.ending)


@dataclass
class Fuzzed:
    tally: Tally
    suspects: list[Suspect] = field(default_factory=list)
    # What the target's process ran, in order: a failure may depend on it.
    endings: dict[Position, Ending] = field(default_factory=dict)
    checksum: int = 0  # of those cases
    # Of each symptom and change, the smallest failure: all there is to show if it never recurs.
    examples: dict[tuple[Symptom, Change | None], Verdict] = field(default_factory=dict)

    def add(self, position: Position, verdict: Verdict) -> None:
        self.endings[position] = verdict.ending
        self.checksum ^= checksum_of(verdict.case)
        if verdict.failure is not None:
            self.suspect(position, verdict)

    def suspect(self, position: Position, verdict: Verdict) -> None:
        self.suspects.append(suspect := Suspect.of(position, verdict))
        example = self.examples.setdefault((suspect.symptom, suspect.change), verdict)
        is_smaller = 0 < verdict.case.total_elements < example.case.total_elements
        if is_smaller and not suspect.is_cut_short:
            self.examples[suspect.symptom, suspect.change] = verdict

    def close(self, owners: Mapping[int, str], seed: int, step: int) -> Stretch | None:
        """Takes the id that each failing case was counted toward, or "" if it was only slow."""
        endings = {}
        for position, ending in self.endings.items():
            owner = owners.get(position.number)
            endings[position] = (
                Ending("passed") if owner == "" else ending._replace(owner=owner or "")
            )
        for suspect in self.suspects:
            if suspect.cell and (owner := owners.get(suspect.position.number)):
                self.tally.support[suspect.cell.removesuffix(WRONG) + owner] += 1
        return Stretch.of(seed, self.checksum, endings, step) if endings else None

    def example_of(self, suspect: Suspect) -> Verdict:
        return self.examples[suspect.symptom, suspect.change]


class _Valid(NamedTuple):
    position: Position
    explored: Explored
    draft: Draft | None = None  # None if it was grown
    traits: Traits | None = None


@dataclass
class _Fuzzing:
    stream: Stream
    judge: Judge
    fuzzed: Fuzzed
    lacking: Lacking | None
    before: Mapping[Position, Ending] = field(default_factory=dict)
    # Of recorded cases that the reference did not finish this time, as when the machine is busy.
    checksum_of_skipped: int = 0
    # The cases of a graph have the same sizes, so if one cannot grow, none can.
    stunted_graphs: set[int] = field(default_factory=set)

    def _draw(self, number: int, attempt: int) -> tuple[Position, Draft, Traits | None]:
        """The first from this attempt on that the target is not known to lack, within reason."""
        for position in (Position(number, attempt + more) for more in range(_REDRAWS)):
            draft = self.stream.draw(position)
            if self.lacking is None:
                return position, draft, None
            traits = traits_of(draft)
            if not self.lacking.avoids(number // self.stream.cases_per_graph, traits):
                break
        return position, draft, traits

    def _valid_cases(self, numbers: Sequence[int]) -> tuple[list[_Valid], int]:
        """The cases of as many leading numbers as fit in a batch, and how many numbers that is."""
        valid: list[_Valid] = []
        tally, attempts, taken = self.fuzzed.tally, dict.fromkeys(numbers, 0), len(numbers)
        for turn in range(_MAX_ATTEMPTS):
            drawn, input_bytes = [], 0
            for taken_now, number in enumerate(list(attempts), 1):
                try:
                    drawn.append(self._draw(number, attempts[number]))
                except InvalidDraw as problem:
                    tally.rejected[str(problem)] += 1
                    continue
                attempts[number] = drawn[-1][0].attempt
                input_bytes += sum(tensor.data.nbytes for tensor in drawn[-1][1].case.inputs)
                if turn == 0 and 4 * input_bytes > _BATCH_BYTES:
                    attempts, taken = {n: attempts[n] for n in numbers[:taken_now]}, taken_now
                    break
            explored = explore(self.judge.explorer, [draft.case for _, draft, _ in drawn])
            for (position, draft, traits), item in zip(drawn, explored, strict=True):
                if item.refusal:
                    tally.rejected[item.refusal] += 1
                else:
                    valid.append(_Valid(position, item, draft, traits))
                    del attempts[position.number]
            attempts = {n: last + 1 for n, last in attempts.items() if last < _MAX_ATTEMPTS}
            if not attempts or (
                not valid and not tally.dtypes and tally.rejected.total() > _HOPELESS
            ):
                break
        return sorted(valid, key=lambda entry: entry.position), taken

    def _judge(self, valid: list[_Valid]) -> None:
        fuzzed, verdicts = self.fuzzed, self.judge.judge([entry.explored for entry in valid])
        policy = self.stream.space.policy
        for (position, _, draft, traits), verdict in zip(valid, verdicts, strict=True):
            if position in self.before:
                verdict = verdict.after(self.before[position])
            count(verdict, fuzzed.tally)
            if policy.bounds_refusals and not verdict.case.claim:
                sized = draft if policy.works_in_blocks else None
                is_ragged = sized is not None and is_only_ragged(sized, policy.required_dtype)
                count_refusal(verdict, self.stream.is_example(position), is_ragged, fuzzed.tally)
            fuzzed.add(position, verdict)
            if self.lacking and traits:
                self.lacking.learn(traits, verdict)

    def again(self, positions: Iterable[Position]) -> None:
        """Judge just these cases. A large one runs by itself, after the others."""
        batch: dict[Position, Draft] = {}
        for position in sorted(positions, key=lambda position: bool(position.enlarged)):
            try:
                draft = batch[position] = self.stream.draw(position)
            except InvalidDraw:
                continue
            if len(batch) == _REPLAY_BATCH or draft.case.elements > LISTED_UP_TO:
                self._judge_cases(batch)
                batch = {}
        self._judge_cases(batch)

    def _judge_cases(self, drafts: Mapping[Position, Draft]) -> None:
        explored = explore(self.judge.explorer, [draft.case for draft in drafts.values()])
        for item in explored:
            self.checksum_of_skipped ^= checksum_of(item.case) if item.refusal else 0
        every = map(_Valid, drafts, explored, drafts.values())
        self._judge([valid for valid in every if not valid.explored.refusal])

    def batch(self, numbers: Sequence[int]) -> tuple[int, float]:
        """Returns how many of the numbers it took, and the mean bytes of a small case's values."""
        stream, tally, lacking = self.stream, self.fuzzed.tally, self.lacking
        wanted = [
            n for n in numbers if not (lacking and lacking.skips(n // stream.cases_per_graph))
        ]
        small = [number for number in wanted if not stream.size_goal(number)]
        valid, taken = self._valid_cases(small)
        self._judge(valid)
        packs = (packed for entry in valid for packed in entry.explored.values.values() if packed)
        case_bytes = sum(len(packed[2]) for packed in packs) / max(1, len(valid))
        done = numbers if taken == len(small) else numbers[: numbers.index(small[taken])]
        for number in (n for n in wanted if n in done and stream.size_goal(n)):
            # Growing a case is wasted on a target that takes none of the spec's calls.
            is_hopeless = not tally.compared and tally.unsupported.total() >= _UNSUPPORTED_SPEC
            is_hopeless |= (graph := number // stream.cases_per_graph) in self.stunted_graphs
            large = None if is_hopeless else large_case(stream, self.judge.explorer, number)
            if large is None:
                self.stunted_graphs.add(graph)
            self._judge([_Valid(*large)] if large else self._valid_cases([number])[0])
        return len(done), case_bytes


def _afresh(judge: Judge) -> Judge:
    """Fresh processes make results the same however the work was divided among processes."""
    for side in filter(None, (judge.target, judge.earlier)):
        side.refresh()
    judge.explorer.refresh_now_and_then()
    return replace(judge, watches_calls=can_delegate(judge.reference, judge.target))


def replay_stretch(stream: Stream, judge: Judge, stretch: Stretch, tally: Tally) -> Fuzzed:
    """Judge the cases of a baseline's record, each against how it ended then."""
    before = stretch.endings()
    fuzzed = Fuzzed(deepcopy(tally))
    fuzzing = _Fuzzing(stream, _afresh(judge), fuzzed, None, before)
    fuzzing.again(before)
    if fuzzed.checksum ^ fuzzing.checksum_of_skipped != stretch.checksum:
        # They are other cases, and as good as fresh ones.
        fuzzed = Fuzzed(replace(tally, is_stale=True))
        _Fuzzing(stream, _afresh(judge), fuzzed, None).again(before)
    fuzzed.tally.replayed = stretch.size
    return fuzzed


def fuzz(
    stream: Stream,
    judge: Judge,
    numbers: range,
    fuzzed: Fuzzed,
    deadline: float | None = None,
    lacking: Lacking | None = None,
) -> None:
    """Judge the cases with these numbers, or as many as fit before the monotonic `deadline`."""
    judge = _afresh(judge)
    tally, size, fuzzing = fuzzed.tally, _FIRST_BATCH, _Fuzzing(stream, judge, fuzzed, lacking)
    if stream.source.name == PROGRAMS:
        size = max(size, judge.target.target.programs_per_batch)
    in_time = _BATCH if deadline is None else max(size, stream.cases_per_graph)
    while numbers:
        started = time.monotonic()
        unsupported = tally.unsupported.total()
        taken, case_bytes = fuzzing.batch(numbers[:size])
        if not fuzzed.endings and tally.rejected.total() > _HOPELESS:
            break
        numbers = numbers[taken:]
        if deadline is not None:
            now = time.monotonic()
            # The first case of a graph compiles it, and the others then take no time.
            is_in_graph = stream.cases_per_graph > len(fuzzed.endings)
            if now + (now - started) > deadline and not is_in_graph:
                break
            if now + 4 * (now - started) < deadline:
                in_time = min(2 * in_time, _BATCH)
        most = in_time
        if lacking and stream.cases_per_graph == 1:
            # What a batch teaches helps only the next, so each is to hold about two lacking cases.
            lacked = tally.unsupported.total() - unsupported
            most = min(most, max(_LEAST_BATCH, 2 * taken // lacked) if lacked else 4 * size)
        size = max(1, min(most, int(_BATCH_BYTES / max(1, case_bytes))))
    if not fuzzed.endings and tally.rejected:
        commonest = tally.rejected.most_common(1)[0][0]
        tally.error = f"no valid case in {tally.rejected.total()} draws; most often: {commonest}"
