"""From options to the list of things to fuzz."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from fuzzdiff.campaign.options import RunOptions
from fuzzdiff.campaign.schedule import ENDLESS, Unit, remaining
from fuzzdiff.campaign.subject import ProgramsSubject, Subject, shares_graphs
from fuzzdiff.errors import UsageError
from fuzzdiff.execution.lane import Pairing
from fuzzdiff.execution.programs.focus import is_part_of_programs
from fuzzdiff.report.text import listing
from fuzzdiff.spec import Spec
from fuzzdiff.store.ledger import Ledger
from fuzzdiff.targets import Target, resolve

_DEFAULT_STEPS = 8
_MANY_SPECS = 100  # a run of more has findings that few will read
_UNSHARED_GRAPHS = 16  # for each spec, by default, in a mode that compiles
_PROGRAMS_FOR_A_GRAPH = 6  # of single calls, when cases are counted
_PROGRAMS_WEIGHT = 3  # against all single calls together


def select(specs: Sequence[Spec], filters: Sequence[str]) -> list[Spec]:
    selected = [spec for spec in specs if not filters or any(map(spec.matches, filters))]
    if not selected:
        raise UsageError(f"no spec matches -k {' or '.join(map(repr, filters))}")
    return selected


def selected_by(options: RunOptions, specs: Sequence[Spec]) -> tuple[list[Spec], RunOptions]:
    """Filters that name only what programs have, such as a loop, give programs of all specs."""
    is_any_spec = any(spec.matches(text) for spec in specs for text in options.filters)
    if not is_any_spec and any(_is_in_programs(text, options) for text in options.filters):
        return list(specs), replace(options, steps=options.steps or _DEFAULT_STEPS)
    return select(specs, options.filters), options


def _is_in_programs(text: str, options: RunOptions) -> bool:
    targets = [resolve(name) for name in options.targets]
    takes_them = all(target.takes_regions and _steps(options, target) for target in targets)
    return takes_them and is_part_of_programs(text)


def unmatched(specs: Sequence[Spec], options: RunOptions) -> list[str]:
    """A notice for each filter that chose nothing."""
    idle = (text for text in options.filters if not any(spec.matches(text) for spec in specs))
    return [f"no spec matches -k {text!r}" for text in idle if not _is_in_programs(text, options)]


def fingerprint(options: RunOptions, seed: int, baseline_digest: str | None) -> dict[str, Any]:
    """The options that decide a run's results, by the names of their flags."""
    return {
        "seed": seed,
        "reference": options.reference,
        "target": list(options.targets),
        "device": list(options.devices),
        "cases": options.cases,
        "time": options.seconds,
        "timeout": options.limits.timeout,
        "memory": options.limits.memory_mb,
        "dtype": list(options.dtypes),
        "without": sorted(options.without),
        "baseline": baseline_digest,
        "shard": list(options.shard),
        # None is how each of these reads in a run that is older than its flag.
        "strict": options.strict or None,
        "since": list(options.since) or None,
        "steps": options.steps,
        "with": list(options.checks) or None,
        "fast-math": options.fast_math or None,
    }


def require_unchanged(stored: dict[str, Any], current: dict[str, Any], folder: object) -> None:
    is_same_release = stored["versions"].get("fuzzdiff") == current["versions"]["fuzzdiff"]
    # Another release starts the run again, and digests a baseline in its own way.
    options = {k: v for k, v in current["options"].items() if is_same_release or k != "baseline"}
    changed = [f"--{k}" for k, value in options.items() if stored["options"].get(k) != value]
    changed += ["it was merged from other runs"] if "merged" in stored["options"] else []
    old, new = stored["specs"], current["specs"]
    specs = sorted(name for name in old.keys() | new.keys() if old.get(name) != new.get(name))
    changed += [f"the specs ({listing(specs, 5)})"] if specs else []
    changed += [
        f"the version of {name}"
        for name, version in current["versions"].items()
        if is_same_release and name != "python" and stored["versions"].get(name, version) != version
    ]
    if changed:
        raise UsageError(f"cannot resume {folder}: changed since it began: {', '.join(changed)}")


def units(
    specs: Sequence[Spec],
    pairings: Sequence[Pairing],
    options: RunOptions,
    seed: int,
    ledger: Ledger,
) -> list[Unit]:
    """A shard takes all the specs of an op, so that shards find just what one run would.

    With fewer ops than shards, each takes a share of every spec's cases.
    """
    shard, shards = options.shard
    ops = list(dict.fromkeys(spec.op for spec in specs))
    by_spec = len(ops) >= shards
    own_ops = set(ops[shard - 1 :: shards] if by_spec else ops)
    kin: dict[tuple[str, Pairing, str | None], list[Unit]] = {}
    targets = {pairing: resolve(pairing.target) for pairing in pairings}
    planned: list[Unit] = []

    def plan(subject: Subject | ProgramsSubject, numbers: range, chunk: int, weight: float) -> None:
        numbers = remaining(numbers, subject.key, ledger)
        backward = options.space.backward and targets[subject.pairing].has_backward
        space = replace(options.space, backward=backward)
        is_one_of_many, compiles = len(specs) > _MANY_SPECS, targets[subject.pairing].compiles
        planned.append(Unit(subject, numbers, chunk, space, weight, is_one_of_many, compiles))

    def cases_of(spec: Spec, target: Target) -> int:
        return options.cases or (ENDLESS if options.seconds else spec.cases or target.default_cases)

    has_singles = options.steps in (None, 1)
    for pairing, target in targets.items():
        # A traced model's calls are the question, and programs would be of ops that it lacks.
        is_traced = options.steps is None and all(spec.calls for spec in specs)
        if (steps := _steps(options, target)) and not is_traced:
            usable = tuple((spec.file, spec.name) for spec in specs if not spec.lacking)
            count = sum(cases_of(spec, target) for spec in specs)
            if has_singles:
                count = -(-count // target.cases_per_graph) * _PROGRAMS_FOR_A_GRAPH
            numbers = range(shard - 1, min(count, ENDLESS), shards)
            chunk = target.programs_per_batch if target.compiles else target.cases_per_task
            subject = ProgramsSubject(usable, steps, pairing, seed, options.filters)
            plan(subject, numbers, chunk, _PROGRAMS_WEIGHT * len(specs))
    for spec in (spec for spec in specs if spec.op in own_ops):
        for pairing, target in targets.items():
            for check in (None, *options.checks) if has_singles else options.checks:
                count = cases_of(spec, target)
                is_capped = target.compiles and not (options.cases or options.seconds)
                if is_capped and not shares_graphs(spec, check):
                    count = min(count, _UNSHARED_GRAPHS)
                numbers = range(count) if by_spec else range(shard - 1, count, shards)
                asked = bool(options.cases or spec.cases)
                single = Subject(
                    spec.file,
                    spec.name,
                    pairing,
                    seed,
                    spec.lacking,
                    check,
                    asked,
                    options.example,
                    options.source,
                )
                plan(single, numbers, target.cases_per_task, 1)
                planned[-1].calls = spec.calls or 0
                planned[-1].kin = kin.setdefault((spec.op, pairing, check), [])
                planned[-1].kin.append(planned[-1])
    return planned


def drawn_from(specs: Sequence[Spec], planned: Sequence[Unit]) -> list[Spec]:
    """Those of the specs that this shard uses."""
    singles = [unit.subject for unit in planned if isinstance(unit.subject, Subject)]
    names = {subject.spec for subject in singles}
    return [spec for spec in specs if spec.name in names or len(singles) < len(planned)]


def _steps(options: RunOptions, target: Target) -> int:
    """The most calls of a program, or 0 for no programs."""
    if options.steps is None:
        return _DEFAULT_STEPS if target.compiles and options.policy.has_programs else 0
    return options.steps if options.steps > 1 else 0


def has_programs(options: RunOptions, pairings: Sequence[Pairing]) -> bool:
    return any(_steps(options, resolve(pairing.target)) for pairing in pairings)
