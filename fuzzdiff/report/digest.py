"""The lists and sentences that every format shares, so that no two of them disagree."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from fuzzdiff.case.findings import Finding, Report, Status, Tally
from fuzzdiff.case.model import CLAIMS
from fuzzdiff.errors import EXIT_FINDINGS
from fuzzdiff.execution.programs.source import PROGRAMS
from fuzzdiff.oracle.excuses import EXCUSES
from fuzzdiff.report.judged import JudgedReport
from fuzzdiff.report.text import (
    by_frequency,
    commonest,
    duration,
    listing,
    one_line,
    place,
    plural,
    share,
)

REFERENCE_AT_FAULT = "The reference is at fault here, not the target."
WIDER = "an accepted symptom outside its triggers, and no worse than in the accepted run"


def draws(tally: Tally) -> int:
    return tally.compared + tally.rejected.total() + tally.unsupported.total()


def broken(report: Report) -> list[Tally]:
    """One tally for each spec and error: an error usually repeats on every target."""
    return list({(t.spec, t.error): t for t in report.tallies if t.error}.values())


def uncompared(report: Report) -> list[Tally]:
    """Few ops have a form for every check, so the rows of checks are not among these."""
    return [t for t in report.tallies if not (t.compared or t.error or _is_of_check(t.spec))]


def _is_of_check(spec: str) -> bool:
    return " +" in spec and spec.rpartition(" +")[2] in CLAIMS


def why_uncompared(tally: Tally) -> str:
    for label, counts in (("unsupported", tally.unsupported), ("rejected", tally.rejected)):
        if counts:
            return f"{label}: {commonest(counts)}"
    return "no case was run"


def verdict(report: JudgedReport) -> str:
    if new := report.with_status("new"):
        return plural(len(new), "new finding")
    if report.total.unexamined:
        return plural(report.total.unexamined, "unexamined failure")
    if not report.total.compared:
        return "Nothing was compared"
    return "Not fully tested" if report.exit_code else "No new findings"


def tone(report: JudgedReport) -> Literal["pass", "new", "flaky"]:
    """Green, red or amber, by the names of the page's styles."""
    is_red = any(objection.code == EXIT_FINDINGS for objection in report.objections)
    return "new" if is_red else "flaky" if report.exit_code else "pass"


def not_red(report: JudgedReport) -> dict[str, int]:
    """How many there are of what is listed, and does not fail a run."""
    statuses: tuple[Status, ...] = ("known", "wider", "flaky")
    return {**{s: len(report.with_status(s)) for s in statuses}, "fixed": len(report.fixed)}


def kinds(findings: Sequence[Finding]) -> str:
    counts = by_frequency(Counter(finding.kind for finding in findings))
    return ", ".join(f"{count:,} {kind}" for kind, count in counts.items())


def coverage(total: Tally) -> str:
    rejected, unsupported = total.rejected.total(), total.unsupported.total()
    text = (
        f"{plural(total.compared, 'case')} compared "
        f"({total.failed:,} failed, {total.backward:,} with backward, "
        f"{total.delegated:,} delegated to the reference's own calls), "
        f"{rejected:,} rejected by the reference ({share(rejected, draws(total))}), "
        f"{unsupported:,} unsupported ({share(unsupported, draws(total))})"
    )
    if total.replayed:
        text += f", {total.replayed:,} replayed from the baseline's record"
    if total.imprecise:
        text += f", {total.imprecise:,} only imprecise"
    if total.without_float64:
        text += f", {total.without_float64:,} judged without float64"
    if total.ambiguous:
        text += f", {plural(total.ambiguous, 'element')} passed over as ambiguous"
    return text


def why_excused(name: str) -> str:
    """Empty for an excuse that only another release has."""
    return EXCUSES[name].reason if name in EXCUSES else ""


def imprecise(report: Report) -> list[Tally]:
    """Those with imprecise results that did not count as failures, the worst first."""
    tallies = [] if report.strict else [tally for tally in report.tallies if tally.imprecise]
    return sorted(tallies, key=lambda tally: -tally.worst_imprecision)


def at_worst(tally: Tally) -> str:
    """Values say more than a ratio: the allowance of an exact zero is next to nothing."""
    if tally.worst_values:
        return f"at worst {tally.worst_values}"
    return f"up to {tally.worst_imprecision:.3g} times the allowance"


def setting(report: Report) -> str:
    names = {tally.spec for tally in report.tallies}
    specs = {name.rpartition(" +")[0] if _is_of_check(name) else name for name in names}
    tested = [plural(len(specs - {PROGRAMS}), "spec")] * (specs != {PROGRAMS})
    tested += ["programs"] * (PROGRAMS in specs)
    what, reference = (
        "a model" if report.answers else " and ".join(tested),
        one_line(report.reference),
    )
    return f"{what} against {reference}, seed {report.seed}, {duration(report.seconds)}"


def facts(finding: Finding, most_listed: int = 1000) -> dict[str, str]:
    """All that is shown of a finding, by label. Each format picks those that it has room for."""
    related = finding.other_symptoms[:most_listed]
    return {
        "id": finding.id,
        "status": f"{finding.status}, {plural(finding.count, 'failing case')}",
        "kind": ", ".join([finding.kind, *finding.features]),
        "target": place(finding),
        "at fault": finding.at_fault,
        "specs": ", ".join(finding.specs or [finding.spec]),
        "layers": listing(finding.layers, max(most_listed, 12)),
        "call": finding.call,
        "expected": finding.expected,
        "actual": finding.actual,
        "before": finding.before,
        "trigger": finding.trigger,
        "tested": str(finding.tested or ""),
        "stage": finding.stage,
        "also in": listing(finding.also, most_listed),
        "related": "\n".join(f"{o.id}: {o.api}: {o.title}, {o.trigger}" for o in related),
        "group": "" if finding.group == finding.id else finding.group,
        "reason": finding.reason,
        "link": finding.link,
    }
