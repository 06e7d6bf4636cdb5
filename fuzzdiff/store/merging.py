"""Join the folders of several runs, usually the shards of one, into the folder of one."""

from collections.abc import Sequence
from contextlib import closing
from itertools import chain
from pathlib import Path
from typing import Any

from fuzzdiff.case.findings import Report
from fuzzdiff.errors import UsageError
from fuzzdiff.report.text import listing
from fuzzdiff.store.folder import RunFolder
from fuzzdiff.store.ledger import Ledger, build_report


def _require_compatible(runs: Sequence[tuple[Path, dict[str, Any]]]) -> None:
    """Runs may differ in targets and devices, as the jobs of a CI matrix do, but not overlap."""
    first_path, first = runs[0]
    digests: dict[str, str] = {}
    covered: dict[tuple[str, ...], list[tuple[int, int, Path]]] = {}
    for path, settings in runs:
        options = settings["options"]
        for name in ("seed", "reference"):
            if options[name] != first["options"][name]:
                raise UsageError(
                    f"{path} and {first_path} differ in --{name}, so they are not one run"
                )
        for spec, digest in settings["specs"].items():
            if digests.setdefault(spec, digest) != digest:
                raise UsageError(
                    f"{path} ran another version of the spec {spec} than the runs before it"
                )
        shard, shards = options["shard"]
        for subject in map(tuple, settings["subjects"]):
            for other_shard, other_shards, other in covered.setdefault(subject, []):
                if other_shard == shard or other_shards != shards:
                    raise UsageError(f"{path} and {other} ran the same cases of {subject[0]}")
            covered[subject].append((shard, shards, path))


def _missing_shards(all_settings: Sequence[dict[str, Any]]) -> list[str]:
    seen: dict[tuple[Any, ...], set[int]] = {}
    for settings in all_settings:
        options = settings["options"]
        shard, shards = options["shard"]
        seen.setdefault((shards, *options["target"], *options["device"]), set()).add(shard)
    return [
        f"{i}/{job[0]}" for job, got in seen.items() for i in range(1, job[0] + 1) if i not in got
    ]


def merge(paths: Sequence[Path], out: Path) -> Report:
    folders = [RunFolder(path) for path in paths]
    all_settings = [folder.settings() for folder in folders]
    _require_compatible(list(zip(paths, all_settings, strict=True)))
    for folder in folders:
        folder.ledger()  # a damaged journal is refused before anything is written
    missing = _missing_shards(all_settings)
    notices = [notice for settings in all_settings for notice in settings.get("notices", ())]
    notices += (
        [f"Shards that are missing from this merge: {listing(missing, 20)}."] if missing else []
    )
    complete = not missing and all(settings.get("complete") for settings in all_settings)
    specs = {
        name: digest for settings in all_settings for name, digest in settings["specs"].items()
    }
    order = {name: position for position, name in enumerate(specs)}
    subjects = dict.fromkeys(
        tuple(key) for settings in all_settings for key in settings["subjects"]
    )
    merged = {
        "options": {**all_settings[0]["options"], "shard": [1, 1], "merged": True},
        "paths": all_settings[0].get("paths", []),
        "specs": specs,
        "versions": {k: v for settings in all_settings for k, v in settings["versions"].items()},
        "traced": {k: v for each in all_settings for k, v in each.get("traced", {}).items()},
        "must_do_own_work": sorted(
            {name for each in all_settings for name in each.get("must_do_own_work", ())}
        ),
        "recorded": [row for each in all_settings for row in each.get("recorded", ())],
        "processor": all_settings[0].get("processor", ""),
        "notices": list(dict.fromkeys(notices)),
        "subjects": sorted(subjects, key=lambda key: order.get(key[0], 0)),
        "complete": complete,
        "started": all_settings[0].get("started", ""),
    }
    with closing(RunFolder(out, can_resume=False)) as target:
        target.lock()
        target.require_unused()
        target.write_settings(merged)
        ledger = Ledger()
        for folder in folders:
            for entry in chain(folder.entries(), folder.unfinished()):
                target.append(entry)
                ledger.add(entry)
        defects = ledger.findings()
        report = build_report(merged, ledger, defects, complete)
        target.publish(report, defects)
    return report
