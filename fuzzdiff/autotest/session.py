"""What the tests of one process share: warm workers, the baseline, and a folder for findings."""

import atexit
import platform
from collections import Counter
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from fuzzdiff import __version__, pytest_plugin
from fuzzdiff.autotest.models import wrong_steps
from fuzzdiff.autotest.source import FunctionSource
from fuzzdiff.campaign import plan
from fuzzdiff.campaign.examining import triage
from fuzzdiff.campaign.options import RunOptions
from fuzzdiff.campaign.questions import gpu_count
from fuzzdiff.campaign.witnesses import replay
from fuzzdiff.case.findings import Finding, Tally
from fuzzdiff.execution.devices import plan_devices, with_defaults
from fuzzdiff.execution.fuzzing import Fuzzed, fuzz
from fuzzdiff.execution.lane import Lane, Pairing
from fuzzdiff.execution.side import Limits
from fuzzdiff.ops.records import op_name
from fuzzdiff.regression.accepted_run import Accepted
from fuzzdiff.report import gate
from fuzzdiff.report.judged import JudgedReport
from fuzzdiff.sampling import InputSpace
from fuzzdiff.sampling.stream import Stream
from fuzzdiff.store import baseline
from fuzzdiff.store.baseline_file import load_baseline
from fuzzdiff.store.folder import RunFolder, new_folder
from fuzzdiff.store.ledger import Entry, Key, Ledger, build_report
from fuzzdiff.targets import resolve
from fuzzdiff.targets.name import TargetName
from fuzzdiff.triage.defect import NO_DEFECT, Triaged

REFERENCE = "torch"
# A test describes its own data, and counts on there being no ties, NaN or odd strides in it.
_SPACE = InputSpace(ordinary=True, empty=False, strided=False, large=False)


class Outcome(NamedTuple):
    tally: Tally
    findings: list[Finding]  # known ones too

    @property
    def objections(self) -> list[gate.Objection]:
        """As a run of this one test would have them."""
        own = (self.tally.target,) * resolve(self.tally.target).must_do_own_work
        report = JudgedReport(0, REFERENCE, True, {}, (self.tally,), tuple(self.findings))
        return replace(report, must_do_own_work=own).objections


class Session:
    def __init__(self, settings: pytest_plugin.Settings) -> None:
        self.seed = settings.seed
        self._targets, self._devices = with_defaults(settings.targets, settings.devices)
        for name in self._targets:
            resolve(name)
        self._accepted = load_baseline(Path(settings.baseline)) if settings.baseline else []
        self._replayed: set[tuple[str, Pairing]] = set()
        self._lane = Lane(Limits())
        self._ledger = Ledger()
        self._unsaved: list[Entry] = []
        self._versions = {"fuzzdiff": __version__, "python": platform.python_version()}
        self._folder: RunFolder | None = None
        atexit.register(self.close)

    @cached_property
    def _eager_pairings(self) -> list[Pairing]:
        if not self._devices or "cpu" in self._devices:
            self._lane.start(Pairing(REFERENCE, name, "cpu") for name in self._targets)
        places, _ = plan_devices(
            REFERENCE,
            self._targets,
            self._devices,
            lambda name: gpu_count(self._lane, name),
        )
        return [Pairing(REFERENCE, *place) for place in places if place[0] in self._targets]

    def pairings(self, with_graphs: bool) -> list[Pairing]:
        pairings = list(self._eager_pairings)
        for pairing in self._eager_pairings if with_graphs else ():
            target = resolve(pairing.target)
            if target.graph_mode and not target.mode:
                graph = str(TargetName.parse(pairing.target)._replace(mode=target.graph_mode))
                pairings.append(pairing._replace(target=graph))
        return list(dict.fromkeys(pairings))

    def run(self, source: FunctionSource, pairing: Pairing) -> Outcome:
        __tracebackhide__ = True
        judge = self._lane.judge(pairing)
        for side in (judge.reference, judge.target):
            self._versions[side.target.name] = side.version()
        key = (source.name, pairing.target, pairing.device)
        stream = Stream(source, _SPACE, self.seed, judge.target.target.cases_per_graph)
        fuzzed = Fuzzed(Tally(*key))
        fuzz(stream, judge, range(source.options.n), fuzzed)
        self._store(Entry(fuzzed.tally, source.options.n, Triaged()))
        source.is_minimizing = True
        counts: Counter[str] = Counter()
        for suspect in list(fuzzed.suspects):
            steps, is_explained = wrong_steps(stream, suspect, judge)
            for step_stream, of_op in steps:
                counts += self._examine(step_stream, of_op, pairing, as_one_case=True)
            if is_explained:
                fuzzed.suspects.remove(suspect)
        if fuzzed.suspects:
            counts += self._examine(stream, fuzzed, pairing)
        del counts[NO_DEFECT]
        defects = [self._ledger.defect(name, *key[1:]) for name in counts]
        for defect in defects:
            if defect.finding.status != "known":
                self._open_folder().save_finding(defect, REFERENCE)
        counted = [replace(d.finding, count=counts[d.finding.id]) for d in defects]
        return Outcome(fuzzed.tally, counted)

    def _examine(
        self, stream: Stream, fuzzed: Fuzzed, pairing: Pairing, as_one_case: bool = False
    ) -> Counter[str]:
        """The failing cases, by the id of their defect."""
        key = (stream.source.name, pairing.target, pairing.device)
        self._replay_baseline(fuzzed, pairing)
        known = self._ledger.known([key])
        entries = [e.witness.signature for e in self._accepted if e.applies_to(pairing)]
        triaged = triage(stream, self._lane.judge(pairing), fuzzed, known, Accepted(entries))
        if as_one_case:
            triaged.counts = Counter(triaged.counts.keys())
        self._store(Entry(Tally(*key), self._ledger.ends[key], triaged))
        return triaged.counts

    def _replay_baseline(self, fuzzed: Fuzzed, pairing: Pairing) -> None:
        """An entry excuses a failure only while its own witness still fails."""
        ops = {symptom.op for symptom, _ in fuzzed.examples}
        entries = [
            entry
            for entry in self._accepted
            if entry.applies_to(pairing)
            and op_name(entry.api) in ops
            and (entry.id, pairing) not in self._replayed
        ]
        if entries:
            self._replayed.update((entry.id, pairing) for entry in entries)
            judge = self._lane.judge(pairing)
            replayed = [replay(entry.witness, judge) for entry in entries]
            known, fixed = baseline.settle(entries, replayed, pairing)
            self._store(Entry(None, 0, Triaged(known), fixed=tuple(fixed)))

    def _store(self, entry: Entry) -> None:
        self._ledger.add(entry)
        self._unsaved.append(entry)

    @property
    def has_compared_nothing(self) -> bool:
        return bool(self._ledger.tallies) and not self._ledger.compared

    @property
    def tallies(self) -> dict[Key, Tally]:
        return self._ledger.tallies

    @property
    def folder(self) -> Path | None:
        """There is none until a test finds something."""
        return self._folder.path if self._folder else None

    def _open_folder(self) -> RunFolder:
        if self._folder is None:
            self._folder = RunFolder(new_folder().absolute())
        while self._unsaved:
            self._folder.append(self._unsaved.pop(0))
        self._folder.write_settings(self._settings())
        return self._folder

    def _settings(self) -> dict[str, Any]:
        options = RunOptions(targets=self._targets, devices=self._devices)
        return {
            "options": plan.fingerprint(options, self.seed, None),
            "specs": {},
            "versions": self._versions,
            "subjects": list(self._ledger.tallies),
            "complete": True,
        }

    def close(self) -> None:
        """Stop the workers, and write the reports if anything was found."""
        atexit.unregister(self.close)
        self._lane.close()
        if self._folder is not None:
            folder, defects = self._open_folder(), self._ledger.findings()
            folder.publish(build_report(self._settings(), self._ledger, defects, True), defects)


def current_session() -> Session:
    run = pytest_plugin.runs[-1]
    if run.session is None:
        run.session = Session(run.settings)
    return run.session
