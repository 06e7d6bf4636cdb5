"""Time every selected spec, measure the suspects again, and save the results."""

import platform
import re
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, field, replace
from functools import partial

from fuzzdiff import __version__
from fuzzdiff.bench.estimate import estimate, first_verdict, is_suspect, second_verdict
from fuzzdiff.bench.results import FILE_NAME, HEADER, Options, Results, Timing
from fuzzdiff.bench.routine import require_timeable
from fuzzdiff.bench.scaling import Scaler, outline
from fuzzdiff.bench.script import write_script
from fuzzdiff.bench.timing import NotTimed, Pair, Routines, Samples
from fuzzdiff.campaign import plan
from fuzzdiff.case.model import Case
from fuzzdiff.errors import UnavailableError, UsageError
from fuzzdiff.execution.lane import Lane
from fuzzdiff.execution.members import members
from fuzzdiff.execution.side import Limits
from fuzzdiff.ops.blamed_step import blamed_step
from fuzzdiff.report.text import one_line, plural
from fuzzdiff.spec import Spec, load_specs
from fuzzdiff.spec.trial import sample_cases
from fuzzdiff.storage import write_atomically
from fuzzdiff.store.folder import RunFolder, new_folder
from fuzzdiff.targets import resolve

_FIRST_SAMPLES = 4  # and as many again if they leave the verdict open
_FRESH_STARTS, _SAMPLES_FOR_A_START = 2, 6
# Suspects wait so as to share the cost of starting interpreters, and hold their tensors meanwhile.
_MOST_WAITING = 16


@dataclass
class _Suspect:
    routines: Routines
    timings: list[Timing]
    starts: list[Samples] = field(default_factory=list)


class Benchmark:
    """`results` holds what was measured even if `run` is interrupted."""

    def __init__(self, options: Options, say: Callable[[str], None]) -> None:
        self._options, self._say = options, say
        self._sides = resolve(options.reference), resolve(options.target)
        for side in self._sides:
            require_timeable(side)
            side.fast_math = options.fast_math
        self._waiting: list[_Suspect] = []
        versions = {"fuzzdiff": __version__, "python": platform.python_version()}
        self.results = Results(options, versions)

    def run(self) -> None:
        options = self._options
        if (out := options.out) and ((out / FILE_NAME).exists() or RunFolder(out).holds_run):
            raise UsageError(f"{out} already holds results: give another --out")
        self._say(
            f"fuzzdiff {__version__}: speed of {options.target} against {options.reference} on "
            f"{options.device}, threshold {options.threshold * 100:g}%, seed {options.seed}"
        )
        with ExitStack() as stack:
            lane = stack.enter_context(closing(Lane(Limits())))
            explorer = lane.explorer(options.reference)
            pair = stack.enter_context(closing(Pair(*self._sides, options.device)))
            specs = self._select(lane)
            self.results.versions |= pair.versions()
            self._folder = options.out or new_folder("bench-", becomes_latest=False)
            stack.enter_context(closing(RunFolder(self._folder))).lock()
            try:
                self._time_specs(specs, Scaler(explorer, pair), pair)
            finally:
                for suspect in self._waiting:
                    self.results.timings += suspect.timings
                self._save(FILE_NAME, self.results.to_json())
                self._say("\n".join(self.results.summary(self._folder)))

    def _select(self, lane: Lane) -> list[Spec]:
        options = self._options
        specs = load_specs(options.paths, partial(members, lane, options.reference))
        # Some mistakes show only in a draw. They are errors, and no reason to skip a spec.
        chosen = [spec for spec in plan.select(specs, options.filters) if not spec.lacking]
        return [spec for spec, _ in sample_cases(chosen, 0, 0)]

    def _time_specs(self, specs: Sequence[Spec], scaler: Scaler, pair: Pair) -> None:
        self._say(HEADER)
        for spec in specs:
            try:
                cases = scaler.cases(spec, self._options.cases, self._options.seed)
            except NotTimed as reason:
                self._skip(spec.name, reason)
                continue
            for number, case in enumerate(cases, 1):
                try:
                    self._time_case(spec.name, number, case, pair)
                except NotTimed as reason:
                    self._skip(spec.name, reason)
            if len(self._waiting) >= _MOST_WAITING:
                self._measure_suspects()
        self._measure_suspects()
        self.results.complete = True

    def _time_case(self, spec: str, number: int, case: Case, pair: Pair) -> None:
        threshold, routines = self._options.threshold, pair.routines(case)
        samples = pair.measure(routines, _FIRST_SAMPLES)
        if any(
            found.low <= 1 + threshold < found.high for found in map(estimate, samples.values())
        ):
            for phase, more in pair.measure(routines, _FIRST_SAMPLES).items():
                samples[phase] += more
        api, call, suspects = blamed_step(case).api, outline(case), []
        for phase in samples:
            found = estimate(samples[phase])
            timing = Timing(spec, number, api, call, phase, found, first_verdict(found, threshold))
            if is_suspect(found, threshold):
                suspects.append(timing)
                self._say(timing.line("to be measured again"))
            else:
                self._record(timing)
        if suspects:
            self._waiting.append(_Suspect(routines, suspects))

    def _measure_suspects(self) -> None:
        if not self._waiting:
            return
        self._say(f"Measuring {plural(len(self._waiting), 'case')} again, in new interpreters")
        for _ in range(_FRESH_STARTS):
            with closing(Pair(*self._sides, self._options.device)) as pair:
                pair.versions()  # waits, so that nothing is timed while a side still loads
                for suspect in self._waiting:
                    try:
                        suspect.starts.append(pair.measure(suspect.routines, _SAMPLES_FOR_A_START))
                    except NotTimed as reason:
                        self._skip(suspect.timings[0].spec, reason)
        while self._waiting:
            suspect = self._waiting.pop(0)
            for timing in suspect.timings:
                is_measured = len(suspect.starts) == _FRESH_STARTS
                self._record(self._judge(timing, suspect) if is_measured else timing)

    def _judge(self, timing: Timing, suspect: _Suspect) -> Timing:
        starts = [samples[timing.phase] for samples in suspect.starts]
        found, verdict = second_verdict(starts, self._options.threshold)
        timing = replace(timing, estimate=found, verdict=verdict, remeasured=True)
        if verdict != "slower":
            return timing
        stem = re.sub(r"[^A-Za-z0-9_]+", "-", timing.spec).strip("-")[:80]
        name = f"slower/{len(self.results.slow_downs) + 1}-{stem}-{timing.phase}.py"
        versions = self.results.versions
        self._save(
            name, write_script(timing, suspect.routines, self._sides, self._options, versions)
        )
        return replace(timing, script=name)

    def _record(self, timing: Timing) -> None:
        self.results.timings.append(timing)
        self._say(timing.line())

    def _skip(self, spec: str, reason: NotTimed) -> None:
        self.results.skipped.append((spec, str(reason)))
        self._say(f"{one_line(spec):<32} not timed: {one_line(str(reason), 160)}")

    def _save(self, name: str, text: str) -> None:
        path = self._folder / name
        try:
            path.parent.mkdir(exist_ok=True)
            write_atomically(path, text)
        except OSError as error:
            raise UnavailableError(f"cannot write {path}: {error.strerror}") from None
