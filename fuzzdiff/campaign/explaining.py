"""Draw the cases of one stored finding again, and examine them thoroughly."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any

from fuzzdiff.campaign import plan
from fuzzdiff.campaign.options import RunOptions
from fuzzdiff.campaign.replaying import without_code
from fuzzdiff.campaign.run import stored_specs
from fuzzdiff.campaign.schedule import Unit
from fuzzdiff.campaign.tasks import Fuzz, Triage
from fuzzdiff.case.findings import Finding
from fuzzdiff.errors import UsageError
from fuzzdiff.execution.fuzzing import Fuzzed
from fuzzdiff.execution.lane import Lane
from fuzzdiff.execution.record import Stretch
from fuzzdiff.execution.side import Limits
from fuzzdiff.regression.accepted_run import Accepted
from fuzzdiff.store.folder import LATEST, RunFolder
from fuzzdiff.store.ledger import Entry, Ledger
from fuzzdiff.store.reports import by_prefix
from fuzzdiff.targets.registry import BUILT_IN
from fuzzdiff.triage.defect import Defect, Triaged

_MOST_RANGES = 4


def examine_again(
    name: str, path: Path | None, specs: Sequence[Path], target: str | None
) -> list[Finding]:
    folder = RunFolder(path or LATEST)
    settings, ledger = folder.settings(), folder.ledger()
    defects = {defect.finding.id: defect for defect in ledger.findings()}
    defect = defects[by_prefix(name, defects, folder.path)]
    finding, options = defect.finding, _options(settings, defect.finding, specs, target)
    with closing(Lane(options.limits)) as lane:
        found, _ = stored_specs(options, lambda tasks: [t.run(lane, _ignore) for t in tasks])
        found = [spec for spec in found if spec.name in settings["specs"]]
        pairing = options.pairing(options.targets[0], finding.device)
        units = plan.units(found, [pairing], options, settings["options"]["seed"], Ledger())
        unit = next((unit for unit in units if unit.subject.key[0] == finding.spec), None)
        if unit is None:
            raise UsageError(f"the spec {finding.spec} was not found: give its file after the id")
        stored = ledger.stretches.get((finding.spec, finding.target, finding.device), [])
        own = [stretch for stretch, _ in stored if finding.id in stretch.owners]
        return [again.finding for again in _examined(defect, unit, own, lane)]


def _ignore(_: Defect) -> None:
    pass


def _examined(defect: Defect, unit: Unit, stretches: list[Stretch], lane: Lane) -> list[Defect]:
    """Where the run has no record of its cases, the spec's first ones stand in."""
    tasks = [
        Fuzz(replace(unit.subject, seed=s.seed), s.numbers, unit.space, False, recorded=s)
        for s in stretches[:_MOST_RANGES]
    ]
    for task in tasks or [Fuzz(unit.subject, unit.numbers[: unit.chunk], unit.space, False)]:
        fuzzed, space, _ = task.run(lane, _ignore)
        triaged = Triaged(error=fuzzed.tally.error)
        if (own := _of_defect(fuzzed, defect)).suspects:
            triage = Triage(task.subject, space, own, [], Accepted(), depth="thorough")
            triaged = triage.run(lane, _ignore)
        if triaged.error:
            raise UsageError(triaged.error)
        if triaged.defects:
            ledger = Ledger()
            ledger.add(Entry(fuzzed.tally, 0, triaged))
            return ledger.findings()
    return []


def _of_defect(fuzzed: Fuzzed, defect: Defect) -> Fuzzed:
    """With only its failures, and as if they had never been seen before."""
    own = Fuzzed(fuzzed.tally, endings=fuzzed.endings)
    for suspect in fuzzed.suspects:
        before, symptom = suspect.before, suspect.symptom
        if before.owner == defect.finding.id if before else symptom == defect.signature.symptom:
            own.suspects.append(suspect._replace(before=None))
            own.examples[symptom, None] = fuzzed.example_of(suspect)._replace(before=None)
    return own


def _options(
    settings: dict[str, Any], finding: Finding, specs: Sequence[Path], target: str | None
) -> RunOptions:
    stored = settings["options"]
    if finding.kind == "lost":
        raise UsageError(f"{finding.id} is lost support: `fuzzdiff support` shows what is left")
    if finding.target.startswith("kernel"):
        raise UsageError(f"{finding.id} is a kernel's: give `fuzzdiff kernel` more --cases")
    # Code is named by the user, and never by a folder.
    if target is None and finding.target not in BUILT_IN:
        raise UsageError(f"say which code to run: give --target {finding.target}")
    return RunOptions(
        paths=tuple(specs or map(Path, settings["paths"])),
        targets=(target or finding.target,),
        reference=without_code(stored["reference"]),
        limits=Limits(stored.get("timeout"), stored.get("memory") or Limits().memory_mb),
        dtypes=tuple(stored.get("dtype") or RunOptions().dtypes),
        without=tuple(stored.get("without") or ()),
        strict=bool(stored.get("strict")),
        steps=stored.get("steps"),
        checks=tuple(stored.get("with") or ()),
        fast_math=bool(stored.get("fast-math")),
    )
