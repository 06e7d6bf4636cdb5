"""Learn from a kernel's refusals which sizes it takes, so that cases are drawn within them."""

import itertools
from collections.abc import Iterator, Mapping
from dataclasses import replace

from fuzzdiff.case.model import Case
from fuzzdiff.case.observed import result_of
from fuzzdiff.case.outcome import FINAL, SETUP, unpack
from fuzzdiff.execution.exploring import explore
from fuzzdiff.execution.judge import Judge
from fuzzdiff.execution.lane import Lane, Pairing
from fuzzdiff.execution.limits import declared_limit
from fuzzdiff.kernel.affording import longest
from fuzzdiff.kernel.inferred import Inferred, Licences, Range, spec_text
from fuzzdiff.oracle.verdict import headline
from fuzzdiff.sampling import Chooser, InputSpace, InvalidDraw
from fuzzdiff.sampling.draft import Draft
from fuzzdiff.sampling.kernel_cases import ExampleCall, choices_of_example
from fuzzdiff.spec import SpecFile, parse_specs

_POWERS = tuple(1 << power for power in range(11))
_LONGEST_WITHOUT_ASKING, _LONGEST_OF_TWO, _FEW = 1025, 4097, 8
# Work is counted in Python's function calls, which unlike seconds are the same in every run.
_CALLS_OF_A_CASE = 3_000_000
_CALLS = result_of("calls")
_START_COUNTING = "_profile = __import__('cProfile').Profile()\n_profile.enable()"
_COUNT = "_profile.disable() or sum(entry.callcount for entry in _profile.getstats())"


def within_limits(lane: Lane, pairing: Pairing, inferred: Inferred, call: ExampleCall) -> Inferred:
    judge = lane.judge(pairing)
    try:
        learner = _Learner(judge, inferred, call)
        if not learner.takes({}):
            return inferred  # the run will say that it refuses its example
        found = _Learner(judge, learner.with_ties(), call).with_ranges()
    finally:
        judge.target.refresh(at_any_cost=True)  # the example is to be the kernel's first case
    has_one_shape = all(len(size.only) == 1 or size.same_as for size in found.ranges)
    return inferred if found.ranges and has_one_shape else found  # which would be no test


class _Learner:
    def __init__(self, judge: Judge, inferred: Inferred, call: ExampleCall) -> None:
        self._judge, self._inferred, self._limits = judge, inferred, list(inferred.limits)
        self._is_interpreted = getattr(judge.target.target, "is_interpreted", False)
        (self._spec,) = parse_specs([SpecFile("", spec_text("f", inferred, Licences()))])
        self._space = InputSpace((call.dtype,), ordinary=True)
        usual = Chooser(self._space, sizing="usual")
        draft = Draft(self._spec.draw(usual), usual.choices)
        data = dict(draft.of_kind("values"))
        self._base = {k: v for k, v in choices_of_example(draft, call).items() if k not in data}
        # The first choice that each name of the spec makes.
        self._paths = {path.partition("#")[0]: path for path in reversed(draft.choices)}
        self._reason = ""  # of the last refusal
        self._has_run = True  # the last call, to its end

    def _case(self, values: Mapping[str, int]) -> Case | None:
        """The call so far, with other values for these names. None if it is not valid."""
        edits = {self._paths[name]: value for name, value in values.items()}
        chooser = Chooser(self._space, recorded=self._base | edits)
        try:
            case = self._spec.draw(chooser)
        except InvalidDraw:
            return None
        if any(chooser.choices[path].value != value for path, value in edits.items()):
            return None
        (explored,) = explore(self._judge.explorer, [case])
        return None if explored.refusal else explored.case

    def takes(self, values: Mapping[str, int], errors_count: bool = False) -> bool | None:
        """None if the reference does not. Any failure but a refusal is left for the run to find."""
        if (case := self._case(values)) is None:
            return None
        side = self._judge.target
        program = side.translate(case)
        ((_, stop),) = side.run([program])
        self._has_run = stop is None
        if stop is None or stop.kind != "error":
            return True
        reason = declared_limit(side, case, program, stop)
        if reason is None and errors_count:
            reason = f"it raises {stop.name}: {headline(stop.message)[:100]}"
        self._reason = reason or self._reason
        return reason is None

    def with_ties(self) -> Inferred:
        """Sizes that are equal in the example, where the kernel insists on that."""
        ranges = {size.name: size for size in self._inferred.ranges}

        def move(sizes: tuple[Range, ...]) -> bool:
            lengths = (sizes[0].usual // 2, sizes[0].usual * 2)
            return any(self.takes({size.name: n for size in sizes}) for n in lengths if n)

        for usual in {size.usual for size in ranges.values()}:
            equal = [size for size in ranges.values() if size.usual == usual]
            stuck = [size for size in equal if len(equal) > 1 and not move((size,))]
            for count in range(2, len(stuck) + 1):
                for first, *rest in itertools.combinations(stuck, count):
                    reason, is_left = self._reason, all(s in stuck for s in (first, *rest))
                    if is_left and move((first, *rest)):
                        stuck = [size for size in stuck if size not in (first, *rest)]
                        ranges |= {s.name: s._replace(same_as=first.name) for s in rest}
                        most = min(size.most for size in (first, *rest))
                        # Work that grows with each of two lengths may grow with the square.
                        ranges[first.name] = first._replace(most=min(most, _LONGEST_OF_TWO))
                        self._limits.append(f"{', '.join(s.name for s in rest)}: {reason}")
        return replace(self._inferred, ranges=list(ranges.values()), limits=self._limits)

    def with_ranges(self) -> Inferred:
        ranges = {size.name: size for size in self._inferred.ranges}
        for narrow in (self._from_below, self._affordable, self._from_above):
            for size in sorted(ranges.values(), key=lambda size: -size.usual):
                if size.is_free and (found := narrow(size)) != size:
                    ranges[size.name] = found
                    self._limits += [f"{size.name}: {self._reason}"] * (narrow != self._affordable)
        if batch := self._inferred.batch:
            first = len(batch.line.expression.split(" | ")) - len(batch.ranks)
            offered = enumerate(batch.ranks, first)
            taken = tuple(n for i, n in offered if self.takes({batch.name: i}, True) is not False)
            self._limits += [f"the rank: {self._reason}"] * (taken != batch.ranks)
            batch = batch._replace(ranks=taken)
        limits = list(dict.fromkeys(self._limits))
        return replace(self._inferred, ranges=list(ranges.values()), batch=batch, limits=limits)

    def _from_below(self, size: Range) -> Range:
        """Leaves the call at a short length that the kernel takes, so later trials are cheap."""
        name, step, usual = size.name, size.multiple, size.usual

        def takes(length: int) -> bool | None:
            # A kernel that fails loudly on a second batch or head has said that it takes one.
            return self.takes({name: length}, errors_count=usual == 1)

        def settle(length: int) -> None:
            self._base[self._paths[name]] = min(length, usual) if self._has_run else usual

        short = max(3 * step, size.least)
        if answer := takes(short):
            settle(short)
            return size
        if answer is None and takes(usual + step) is not False:
            return size
        for multiple in self._multiples(size):
            counts = (3, usual // multiple + 1, usual // multiple - 1)
            ragged = (n * multiple for n in dict.fromkeys(counts) if n > 2 and n.bit_count() > 1)
            if length := next(filter(takes, ragged), None):
                settle(length)
                lower = (n for n in sorted({multiple, *_POWERS, usual}) if n % multiple == 0)
                least = next((n for n in lower if n < length and takes(n)), min(length, usual))
                least = size.least if least == multiple else least
                most = size.most - size.most % multiple
                return size._replace(least=least, most=most, multiple=multiple)
        only = tuple(n for n in sorted({*_POWERS, usual}) if n == usual or takes(n))
        return size._replace(only=only)

    @staticmethod
    def _multiples(size: Range) -> Iterator[int]:
        candidates = {*range(1, 9), *_POWERS, size.usual}
        return (n for n in sorted(candidates) if size.usual % n == 0 and n % size.multiple == 0)

    def _from_above(self, size: Range) -> Range:
        lengths = [n for n in _POWERS if size.usual < n <= size.most and n % size.multiple == 0]
        if not lengths or self.takes({size.name: lengths[-1]}) is not False:
            return size
        taken = (n for n in reversed(lengths[:-1]) if self.takes({size.name: n}))
        return size._replace(most=next(taken, size.usual))

    def _affordable(self, size: Range) -> Range:
        """A kernel that loops over an axis in Python would seem to hang where that is long."""
        side = self._judge.target

        def calls(length: int) -> int | None:
            if (case := self._case({size.name: length})) is None:
                return None
            program = side.translate(case)
            lines = [(_START_COUNTING, None), *program.lines, (_COUNT, _CALLS)]
            counting = program._replace(lines=lines, owners=[SETUP, *program.owners, FINAL])
            # The first run may compile, and so is not counted.
            if not self._is_interpreted and side.run([program])[0].stop:
                return None
            ((values, stop),) = side.run([counting])
            if stop:
                side.refresh()  # the profiler is still on
            return int(unpack(packed)) if (packed := values.get(_CALLS)) else None

        if size.most > _LONGEST_WITHOUT_ASKING:
            most = longest(calls, _CALLS_OF_A_CASE, size.most, size.multiple)
        elif self._is_interpreted and size.usual <= _FEW:  # such as heads: a program for each
            most = longest(calls, _CALLS_OF_A_CASE / _FEW, size.most, size.multiple, first=1)
        else:
            return size
        most = min(size.most, max(most, 2 * size.usual))
        return size._replace(most=most - most % size.multiple)
