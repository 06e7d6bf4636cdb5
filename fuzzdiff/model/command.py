"""Carry out `fuzzdiff model`: record the model, walk each target through it, and store the run."""

import platform
import tempfile
import time
from collections import Counter
from contextlib import ExitStack, closing
from dataclasses import asdict, replace
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from fuzzdiff import __version__
from fuzzdiff.campaign import plan, questions
from fuzzdiff.campaign.options import RunOptions
from fuzzdiff.campaign.run import Finished
from fuzzdiff.case.findings import Tally
from fuzzdiff.errors import UsageError
from fuzzdiff.execution.lane import Lane, Pairing
from fuzzdiff.kernel.asking import Died, ask
from fuzzdiff.model.answer import by_layer, sentence
from fuzzdiff.model.findings import Findings
from fuzzdiff.model.recording import MODEL, Recording
from fuzzdiff.model.reference import Reference, reference_of
from fuzzdiff.model.walk import Walk
from fuzzdiff.report.console import RunDisplay
from fuzzdiff.report.text import place
from fuzzdiff.store.folder import RunFolder, new_folder
from fuzzdiff.store.ledger import Entry, Ledger, build_report
from fuzzdiff.targets import resolve
from fuzzdiff.targets.torch.locations import Location
from fuzzdiff.targets.user_paths import PREAMBLE
from fuzzdiff.triage.defect import Triaged

_LOADING_SECONDS = 3600.0  # which may include a download


class Request(NamedTuple):
    """The flags that `run` does not have."""

    model: str
    example: str
    backward: bool = False
    dtype: str | None = None


def _import_source(request: Request) -> str:
    model, example = map(Location.existing, (request.model, request.example))
    return "\n".join(
        [PREAMBLE, model.import_source("model"), example.import_source("example", [model])]
    )


def _recorded(request: Request, source: str, lane: Lane, folder: str) -> Recording:
    arguments = source, folder, request.dtype, request.backward
    try:
        return ask(
            lane.explorer(),
            "fuzzdiff.model.watching:Watching.record",
            arguments,
            "the model",
            _LOADING_SECONDS,
        )
    except Died as error:
        raise UsageError(str(error).partition(". ")[0]) from None
    finally:
        lane.explorer().refresh(at_any_cost=True)  # which frees the model


def _pairings(options: RunOptions) -> list[Pairing]:
    options.check_targets()
    return [options.pairing(name, device) for device in options.devices for name in options.targets]


def _examined(
    reference: Reference,
    pairing: Pairing,
    lane: Lane,
    settings: dict[str, Any],
    display: RunDisplay,
) -> Entry:
    """It adds the target's layers and its answer to `settings`."""
    judge, tally = lane.judge(pairing), Tally(MODEL, pairing.target, pairing.device)
    findings, calls = Findings(judge), len(reference.model.places)

    def show_progress(done: int, layer: str) -> None:
        display.progress(done, calls, tally.compared, len(findings.defects()), layer)

    walk = Walk(reference, judge, tally, findings.file, show_progress)
    outputs, defects = walk.outputs(), findings.defects()
    by_id = {defect.finding.id: defect.finding for defect in defects}
    settings["answers"].append(sentence(place(tally), reference, outputs, walk.layers, by_id))
    settings["layers"] += map(asdict, by_layer(walk.layers))
    counts = Counter({name: finding.count for name, finding in by_id.items()})
    return Entry(tally, 0, Triaged(defects, counts))


def run_model(request: Request, options: RunOptions, display: RunDisplay) -> Finished:
    started, source = time.monotonic(), _import_source(request)
    options = replace(
        options, targets=tuple(dict.fromkeys(options.targets)), devices=options.devices or ("cpu",)
    )
    pairings, ledger = _pairings(options), Ledger()
    if options.out:
        RunFolder(options.out).require_unused()
    display.start(f"fuzzdiff {__version__}: {request.model} on {', '.join(options.targets)}")
    with ExitStack() as stack:
        scratch = stack.enter_context(tempfile.TemporaryDirectory(prefix="fuzzdiff-model-"))
        lane = stack.enter_context(closing(Lane(options.limits)))
        lane.start(pairings)
        recording = _recorded(request, source, lane, scratch)
        versions = {"fuzzdiff": __version__, "python": platform.python_version()}
        for found in map(partial(questions.versions, lane), pairings):
            versions |= found
        forward_only = (
            t for t in options.targets if request.backward and not resolve(t).has_backward
        )
        settings: dict[str, Any] = {
            "options": plan.fingerprint(options, 0, None),
            "specs": {},
            "versions": versions,
            "subjects": [(MODEL, pairing.target, pairing.device) for pairing in pairings],
            "must_do_own_work": [t for t in options.targets if resolve(t).must_do_own_work],
            "notices": [
                *recording.notices,
                *(f"{t} has no gradients to check." for t in forward_only),
            ],
            "started": datetime.now().astimezone().isoformat(timespec="seconds"),
            "answers": [],
            "layers": [],
            "complete": True,
        }
        if request.backward and not recording.differentiable:
            raise UsageError(
                "--backward has nothing to check: no weight or input requires a gradient"
            )
        reference = reference_of(recording, lane.explorer(), Path(scratch))
        entries = [_examined(reference, pairing, lane, settings, display) for pairing in pairings]
    with closing(RunFolder(options.out or new_folder())) as folder:
        folder.lock()
        folder.write_settings(settings)
        for entry in entries:
            folder.append(entry := replace(entry, elapsed=time.monotonic() - started))
            ledger.add(entry)
        report = build_report(folder.settings(), ledger, ledger.findings(), complete=True)
        folder.publish(report, ledger.findings())
    for notice in report.notices:
        display.notice(notice)
    return Finished(report, folder.path, None)
