"""Carry out a run: start the pool, feed it, and store what comes back."""

import platform
import time
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing, suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from fuzzdiff import __version__
from fuzzdiff.campaign import plan, questions
from fuzzdiff.campaign.options import RunOptions
from fuzzdiff.campaign.pool import LocalPool, Pool, default_jobs, noting_signals
from fuzzdiff.campaign.questions import Question, about
from fuzzdiff.campaign.schedule import Schedule, Unit
from fuzzdiff.campaign.tasks import Fuzz, Task, Triage
from fuzzdiff.campaign.with_baseline import attach, replay_witnesses, with_reasons
from fuzzdiff.case.model import KERNEL
from fuzzdiff.errors import UnavailableError, UsageError
from fuzzdiff.execution.devices import jobs_that_fit, plan_devices, with_defaults
from fuzzdiff.execution.lane import Pairing
from fuzzdiff.execution.members import members
from fuzzdiff.report.console import RunDisplay
from fuzzdiff.report.judged import JudgedReport
from fuzzdiff.spec import Spec, load_specs
from fuzzdiff.spec.trial import distinct_calls
from fuzzdiff.store.baseline_file import Baseline, digest, read_baseline
from fuzzdiff.store.folder import LATEST, RunFolder, StorageError, new_folder
from fuzzdiff.store.ledger import Entry, Key, Ledger, build_report
from fuzzdiff.targets import resolve
from fuzzdiff.triage.defect import Defect, Triaged


class Finished(NamedTuple):
    report: JudgedReport
    folder: Path
    signal: int | None  # the one that cut the run short


class Interrupted(Exception):
    def __init__(self, number: int) -> None:
        self.number = number


class _OutOfTime(Exception):
    """`--time` has run out before the fuzzing."""


RunAll = Callable[[Sequence[Task]], list[Any]]
# For a way in that must ask the run's workers before it has specs. It may amend the options.
FindSpecs = Callable[[RunOptions, RunAll], tuple[list[Spec], RunOptions]]


def run(options: RunOptions, display: RunDisplay, find_specs: FindSpecs | None = None) -> Finished:
    """Raises `Interrupted` only if a signal comes before there is anything to save."""
    targets, devices = with_defaults(options.targets, options.devices)
    options = replace(options, targets=targets, devices=devices)
    options.check_targets()
    with ExitStack() as stack:
        try:
            return _Run(options, display, stack).execute(find_specs or stored_specs)
        except _OutOfTime:
            sides = " and ".join(dict.fromkeys([options.reference, *options.targets]))
            raise UnavailableError(f"--time ran out before {sides} had started") from None


def read_specs(options: RunOptions, run_all: RunAll) -> list[Spec]:
    def ask(namespaces: set[str]) -> dict[str, list[str]]:
        return run_all([Question(members, (options.reference, namespaces))])[0]

    return load_specs(options.paths, ask)


def stored_specs(options: RunOptions, run_all: RunAll) -> tuple[list[Spec], RunOptions]:
    specs = read_specs(options, run_all)
    for spec in specs:
        if any(api.startswith(KERNEL) for api in spec.apis):
            cause = f"'{spec.name}' calls a kernel: give it to `fuzzdiff kernel` with --spec"
            raise UsageError(f"{spec.file.path}: {cause}")
    return specs, options


class _Run:
    def __init__(self, options: RunOptions, display: RunDisplay, stack: ExitStack) -> None:
        self._options, self._display, self._stack = options, display, stack
        self._started = time.monotonic()
        self._signals: list[int] = []
        self._unminimized: dict[Key, dict[str, Defect]] = {}
        self._shown: set[str] = set()
        self._ledger = Ledger()
        self._earlier_seconds = 0.0
        self._schedule: Schedule | None = None

    @property
    def _elapsed(self) -> float:
        return self._earlier_seconds + time.monotonic() - self._started

    def execute(self, find_specs: FindSpecs) -> Finished:
        options = self._options
        path = options.out or (LATEST.resolve() if options.resume else None)
        stored = self._stored_settings(path)
        seed = (
            options.seed if options.seed is not None else stored["options"]["seed"] if stored else 0
        )
        sides = f"{', '.join(options.targets)} against {options.reference}"
        sides += f", since {', '.join(options.since)}" if options.since else ""
        self._display.start(f"fuzzdiff {__version__}: {sides}, seed {seed}")
        baseline = self._baseline = (
            read_baseline(options.baseline) if options.baseline else Baseline()
        )
        self._pool = self._stack.enter_context(closing(self._make_pool()))
        self._signals = self._stack.enter_context(noting_signals())
        specs, options = find_specs(options, self._run_all)
        specs, options = plan.selected_by(options, specs)
        self._options = options
        pairings, settings = self._prepare(specs, seed)
        self._open_folder(path, settings)
        units = plan.units(specs, pairings, options, seed, self._ledger)
        subjects = [unit.subject.key for unit in units]
        self._settings: dict[str, Any] = {**settings, "subjects": subjects}
        self._settings["recorded"], notices = attach(baseline, units, settings, self._ledger)
        self._notices(notices)
        self._folder.write_settings(self._settings)
        complete = False
        try:
            with suppress(Interrupted, _OutOfTime):
                if baseline.entries and not self._ledger.has_replayed_baseline:
                    used, programs = (
                        plan.drawn_from(specs, units),
                        plan.has_programs(options, pairings),
                    )
                    entry, notices = replay_witnesses(
                        baseline, used, pairings, programs, self._run_all
                    )
                    self._notices(notices)
                    self._store(entry)
                complete = self._fuzz(units)
        finally:
            self._pool.close()
            report = self._publish(complete)
        return Finished(report, self._folder.path, self._signal)

    def _stored_settings(self, path: Path | None) -> dict[str, Any] | None:
        if path and self._options.resume and RunFolder(path).holds_run:
            return RunFolder(path).settings()
        if self._options.resume and not self._options.out:
            raise UsageError(f"there is no run to resume in {LATEST}; name one with --out")
        if path:
            RunFolder(path).require_unused()
        return None

    def _make_pool(self) -> Pool:
        options = self._options
        if options.scheduler:
            from fuzzdiff.campaign.cluster import ClusterPool

            return ClusterPool(options.scheduler, options.limits)
        on_cpu = not options.devices or "cpu" in options.devices
        pairings = [options.pairing(name, "cpu") for name in options.targets if on_cpu]
        return LocalPool(options.jobs or default_jobs(), options.limits, pairings)

    @property
    def _signal(self) -> int | None:
        return next(iter(self._signals), None)

    def _run_all(self, tasks: Sequence[Task]) -> list[Any]:
        results: dict[int, Any] = {}
        waiting = list(reversed(tasks))
        while len(results) < len(tasks):
            while waiting and self._pool.busy < self._pool.size:
                self._pool.submit(waiting.pop())
            results |= {id(message.task): message.payload for message in self._pool.wait(0.1)}
            if self._signal:
                raise Interrupted(self._signal)
            if self._options.seconds and time.monotonic() - self._started > self._options.seconds:
                raise _OutOfTime
        return [results[id(task)] for task in tasks]

    def _prepare(self, specs: Sequence[Spec], seed: int) -> tuple[list[Pairing], dict[str, Any]]:
        """Start every side once, so that one that cannot is reported before anything is written."""
        options = self._options
        places, notices = plan_devices(
            options.reference if options.policy.tests_reference else None,
            options.targets,
            options.devices,
            lambda name: (
                self._run_all([Question(questions.gpu_count, (name,), "cuda")])[0]
                if self._pool.has_gpu
                else 0
            ),
        )
        notices += plan.unmatched(specs, options)
        self._fit_into_gpus(places)
        pairings = [options.pairing(*place) for place in places]
        versions = {"fuzzdiff": __version__, "python": platform.python_version()}
        for found in self._run_all([about(pairing, questions.versions) for pairing in pairings]):
            versions |= found
        notices += [
            f"{now} is {versions[now]}, and {earlier} is {versions[earlier]}."
            for now, earlier in zip(options.targets, options.since, strict=False)
        ]
        notices += filter(
            None, self._run_all([about(pairing, questions.shadowed_file) for pairing in pairings])
        )
        notices += self._self_comparisons(specs, pairings)
        for notice in notices:
            self._display.notice(notice)
        return pairings, {
            "options": plan.fingerprint(
                options, seed, digest(self._baseline) if any(self._baseline) else None
            ),
            "paths": list(map(str, options.paths)),
            "specs": {spec.name: spec.digest for spec in specs},
            "traced": {s.name: [s.calls, distinct_calls(s), s.modules] for s in specs if s.calls},
            "versions": versions,
            "processor": self._run_all([Question(questions.processor, (options.reference,))])[0],
            "must_do_own_work": [t for t in options.targets if resolve(t).must_do_own_work],
            "notices": notices,
            "started": datetime.now().astimezone().isoformat(timespec="seconds"),
        }

    def _fit_into_gpus(self, places: Sequence[tuple[str, str]]) -> None:
        pool = self._pool
        if isinstance(pool, LocalPool) and self._options.jobs is None:
            most = jobs_that_fit(places) or pool.size
            if most < pool.size:
                self._display.notice(f"Using --jobs {most}: GPU memory has room for no more")
                pool.shrink(most)

    def _self_comparisons(self, specs: Sequence[Spec], pairings: Sequence[Pairing]) -> list[str]:
        if any(api.startswith(("module.", KERNEL)) for spec in specs for api in spec.program.sites):
            return []
        apis = frozenset(api for spec in specs for api in spec.apis if not spec.lacking)
        asked = [about(pairing, questions.self_comparison, apis) for pairing in pairings]
        return list(filter(None, self._run_all(asked)))

    def _open_folder(self, path: Path | None, settings: dict[str, Any]) -> None:
        self._folder = self._stack.enter_context(closing(RunFolder(path or new_folder())))
        self._folder.lock()
        # Again, now that no other run can begin here.
        if stored := self._stored_settings(path):
            plan.require_unchanged(stored, settings, self._folder.path)
            if (began := stored["versions"].get("fuzzdiff", __version__)) != __version__:
                self._folder.set_journal_aside(began)
                notice = f"fuzzdiff {began} began this run, and judges otherwise: it starts again"
                settings["notices"].append(notice)
                self._display.notice(notice)
            self._ledger = self._folder.ledger(with_unfinished=False)
            self._earlier_seconds = self._ledger.elapsed
            self._shown = {defect.finding.id for defect in self._ledger.findings()}

    def _notices(self, notices: Sequence[str]) -> None:
        self._settings["notices"] += notices
        for notice in notices:
            self._display.notice(notice)

    def _fuzz(self, units: list[Unit]) -> bool:
        """Whether the run got through all of its work."""
        budget, pool = self._options.seconds, self._pool
        # Writing the reports is part of the budget too.
        seconds = budget and budget - self._elapsed - min(0.02 * budget, 3.0)
        schedule = self._schedule = Schedule(units, self._ledger, seconds, pool.size)
        current = ""
        while True:
            while pool.busy < pool.size and (task := schedule.next_task()):
                pool.submit(task)
                current = task.subject.key[0]
            left = schedule.seconds_left
            if not pool.busy or (left is not None and left < -1):
                has_tried_all = all(unit.subject.key in self._ledger.tallies for unit in units)
                return schedule.is_finished() if budget is None else has_tried_all
            for finished, payload, done in pool.wait(0.1):
                assert isinstance(finished, Fuzz | Triage)
                if not done:
                    pending = self._unminimized.setdefault(finished.subject.key, {})
                    pending[payload.finding.id] = payload
                    continue
                if isinstance(finished, Triage):
                    self._unminimized.pop(finished.subject.key, None)
                for entry in schedule.take(finished, payload):
                    self._store(entry)
            spent, whole = (
                (self._elapsed, budget) if budget else (schedule.done_cases, schedule.total_cases)
            )
            self._display.progress(spent, whole, schedule.compared, len(self._shown), current)
            if self._signal:
                raise Interrupted(self._signal)

    def _store(self, entry: Entry) -> None:
        entry = replace(entry, elapsed=self._elapsed)
        if entry.tally:
            entry.triaged.defects = with_reasons(entry.triaged.defects, self._baseline)
        self._folder.append(entry)
        self._ledger.add(entry)
        for defect in entry.triaged.defects:
            if defect.finding.id not in self._shown and defect.finding.status != "known":
                self._shown.add(defect.finding.id)
                self._folder.save_finding(defect, self._options.reference)
                self._display.finding(defect.finding)

    def _publish(self, complete: bool) -> JudgedReport:
        self._ledger.elapsed = self._elapsed
        unfinished = []
        for tally in self._schedule.unsettled() if self._schedule else ():
            pending = self._unminimized.pop((tally.spec, tally.target, tally.device), {})
            triaged = Triaged(list(pending.values()), Counter(pending.keys()))
            unfinished.append(Entry(tally, 0, triaged))
            self._ledger.add(unfinished[-1])
        defects = self._ledger.findings()
        report = build_report(self._settings, self._ledger, defects, complete)
        for notice in report.notices[len(self._settings["notices"]) :]:
            self._display.notice(notice)
        try:
            self._folder.publish(report, defects)
            ending = {"complete": complete, "unfinished": [e.to_json() for e in unfinished]}
            self._folder.write_settings(self._settings | ending)
        except StorageError:
            if complete or self._signal:
                raise  # otherwise the error that ended the run is on its way out
        return report
