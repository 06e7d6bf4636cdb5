"""The cases that all solutions of one problem get, with the reference's results."""

import itertools
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from fuzzdiff.execution.exploring import Explored, explore
from fuzzdiff.execution.side import Side
from fuzzdiff.grade.options import GradeOptions
from fuzzdiff.grade.remembering import remembering
from fuzzdiff.kernel.policy import problem_policy
from fuzzdiff.kernel.problems.cases import (
    OTHER_CALL,
    OTHER_DATA,
    OTHER_WEIGHTS,
    ProblemCases,
    ProblemSource,
    elements_within,
    of_problem,
)
from fuzzdiff.kernel.problems.command import sizes_in_words
from fuzzdiff.kernel.problems.outline import Outline
from fuzzdiff.sampling import Chooser, InputSpace, InvalidDraw, Source
from fuzzdiff.sampling.draft import Draft
from fuzzdiff.sampling.stream import Position, Stream

SMALL = 1 << 17  # elements of a case that is cheap to judge
_INTERPRETED = 1 << 17  # the most, under Triton's interpreter
_ROUND_ELEMENTS = 1 << 15
_ATTEMPTS = 30
_HOSTILE = ("large", "zeros", "exact", "tiny", "ties", "edges")
_FAR_FROM_ONE = ("large", "large", "large", "scaled", "scaled", "scaled")


class Question(NamedTuple):
    draft: Draft
    explored: Explored


def valid_questions(drafts: Iterable[Draft | None], reference: Side) -> Iterator[Question]:
    for draft in filter(None, drafts):
        (explored,) = explore(reference, [draft.case])
        if not explored.refusal:
            yield Question(draft, explored)


def drawn(source: Source, chooser: Chooser) -> Draft | None:
    try:
        return Draft(source.draw(chooser), chooser.choices)
    except InvalidDraw:
        return None


def questions_of(stream: Stream, numbers: Iterable[int], reference: Side) -> list[Question]:
    """For each number, the first attempt that the reference accepts."""

    def attempts(number: int) -> Iterator[Draft]:
        for attempt in range(_ATTEMPTS):
            try:
                yield stream.draw(Position(number, attempt))
            except InvalidDraw:
                continue

    found = (next(valid_questions(attempts(number), reference), None) for number in numbers)
    return list(filter(None, found))


@dataclass
class ProblemExam:
    """Of a problem in KernelBench's form. Its anchors are the cases at the problem's own sizes.

    Where those need too much memory, they are at the nearest that do not.
    """

    reference: Side
    options: GradeOptions
    memory_mb: int
    is_interpreted: bool

    def __post_init__(self) -> None:
        self.outline: Outline = of_problem(self.reference, "outline")
        room = elements_within(self.memory_mb)
        self.sizes = self._nearest(min(room, _INTERPRETED) if self.is_interpreted else room)
        self.is_at_own_sizes = self.sizes == self.outline.usual
        self.where = sizes_in_words(self.outline, self.sizes)
        if self.is_interpreted:
            self.where = self.where.replace("fit in memory", "Triton's interpreter can run")
        cases = ProblemCases(
            "ModelNew", self.outline, self.sizes, _ROUND_ELEMENTS, self.options.licence
        )
        self.source = ProblemSource(cases, "ModelNew", self.reference)
        self.space = InputSpace(
            finite=True, huge=False, empty=False, large=False, policy=problem_policy()
        )
        self.shared = remembering(self.reference, self.memory_mb << 18)
        shapes = self.source.shapes(self.sizes)
        assert shapes is not None
        self.elements, self.flops = shapes.elements, shapes.flops
        self._anchors: dict[str, Question] = {}

    def _nearest(self, elements: int) -> tuple[int, ...]:
        return of_problem(self.reference, "nearest", self.outline, elements)

    def at(
        self, sizes: tuple[int, ...], profile: str, seed: int = 0, other_call: int = 0
    ) -> Draft | None:
        """With the `profile` "own", on the problem's own data and weights."""
        is_other = int(profile != "own")
        space = replace(self.space, profile_weights=((profile if is_other else "ordinary", 1),))
        chooser = Chooser(space, self.options.seed << 16 | seed)
        chooser.fixed = self.source.problem.at(sizes) | {
            OTHER_DATA: is_other,
            OTHER_WEIGHTS: is_other,
            OTHER_CALL: other_call,
        }
        return drawn(self.source, chooser)

    def moved(self, draft: Draft, sizes: tuple[int, ...]) -> Question | None:
        """The same case at other sizes, with its data cropped or repeated."""
        recorded: Mapping[str, Any] = {path: c.value for path, c in draft.choices.items()}
        chooser = Chooser(self.space, recorded={**recorded, **self.source.problem.at(sizes)})
        return next(valid_questions([drawn(self.source, chooser)], self.reference), None)

    @cached_property
    def steps_up(self) -> list[tuple[int, ...]]:
        """Sizes like the problem's, and smaller than the anchors'."""
        budgets = (n for n in (1 << 12, SMALL) if n < self.elements)
        return [
            sizes for sizes in dict.fromkeys(map(self._nearest, budgets)) if sizes != self.sizes
        ]

    @cached_property
    def rounds(self) -> list[Question]:
        """At other sizes than the anchors', the smallest first."""
        stream = Stream(self.source, self.space, self.options.seed)
        found = questions_of(stream, range(1, self.options.cases + 1), self.shared)
        found.sort(key=lambda question: question.explored.case.total_elements)
        larger = [self.at(sizes, "ordinary", other_call=1) for sizes in self.steps_up]
        like = [*self.steps_up, self.sizes][0]  # what chance may not bring in so few cases
        larger += [self.at(like, profile, seed) for seed, profile in enumerate(_FAR_FROM_ONE)]
        # Each axis in turn is long, where the others are as short as they may be.
        least = [
            max(knob.least, 2) + -max(knob.least, 2) % knob.multiple for knob in self.outline.knobs
        ]
        for place, size in enumerate(self.sizes):
            for length in (size, min(size, 4097), min(size, 257)):
                length -= length % self.outline.knobs[place].multiple
                sizes = (*least[:place], max(length, least[place]), *least[place + 1 :])
                if (shapes := self.source.shapes(sizes)) and shapes.fits(SMALL):
                    larger.append(self.at(sizes, "ordinary"))
                    break
        return [*found, *valid_questions(larger, self.shared)]

    def anchors(self, is_suspect: bool) -> Iterator[Question]:
        """More of them where they are cheap, or where a solution fails the other cases."""
        is_cheap = self.elements <= SMALL
        profiles = ["ordinary", *["own"] * (self.is_at_own_sizes or is_suspect)]
        profiles += _HOSTILE if is_cheap else _HOSTILE[:2] * is_suspect
        for seed, profile in enumerate(profiles):
            other_call = int(profile == "own" or (is_cheap and not seed))
            if (question := self._anchors.get(profile)) is None:
                draft = self.at(self.sizes, profile, seed, other_call)
                question = next(valid_questions([draft], self.reference), None)
            if question and (is_cheap or profile not in _HOSTILE):
                self._anchors[profile] = question
            yield from filter(None, [question])

    def fresh(self) -> Iterator[Question]:
        """At the anchors' sizes, on the problem's own kind of data, each time drawn anew."""
        drafts = (self.at(self.sizes, "own", seed) for seed in itertools.count(100))
        return valid_questions(itertools.islice(drafts, 200), self.reference)
