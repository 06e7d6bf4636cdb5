"""Join the folders of several runs, usually the shards of one, into the folder of one."""

from collections.abc import Sequence
from contextlib import closing
from itertools import chain
from pathlib import Path
from typing import Any

from fuzzdiff.errors import UsageError
from fuzzdiff.report.judged import JudgedReport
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
        for subject in settings["subjects"]:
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


def _merged_settings(runs: Sequence[dict[str, Any]]) -> dict[str, Any]:
    def joined(field: str) -> list[Any]:
        return [item for settings in runs for item in settings[field]]

    def united(field: str) -> dict[str, Any]:
        return {name: value for settings in runs for name, value in settings[field].items()}

    notices, missing = joined("notices"), _missing_shards(runs)
    if missing:
        notices.append(f"Shards that are missing from this merge: {listing(missing, 20)}.")
    order = {name: position for position, name in enumerate(united("specs"))}
    return {
        "options": {**runs[0]["options"], "shard": [1, 1], "merged": True},
        **{field: runs[0][field] for field in ("paths", "processor", "started")},
        **{field: united(field) for field in ("specs", "versions", "traced")},
        "must_do_own_work": sorted(set(joined("must_do_own_work"))),
        "recorded": joined("recorded"),
        "notices": list(dict.fromkeys(notices)),
        "subjects": sorted(dict.fromkeys(joined("subjects")), key=lambda key: order.get(key[0], 0)),
        "complete": not missing and all(settings["complete"] for settings in runs),
    }


def merge(paths: Sequence[Path], out: Path) -> JudgedReport:
    folders = [RunFolder(path) for path in paths]
    all_settings = [folder.settings() for folder in folders]
    _require_compatible(list(zip(paths, all_settings, strict=True)))
    for folder in folders:
        folder.ledger()  # a damaged journal is refused before anything is written
    merged = _merged_settings(all_settings)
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
        report = build_report(merged, ledger, defects, merged["complete"])
        target.publish(report, defects)
    return report
