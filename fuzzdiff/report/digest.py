"""The totals and sentences that every format shares, so that no two of them disagree."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Literal

from fuzzdiff.case.findings import Finding, OtherSymptom, Report, Status, Tally
from fuzzdiff.case.model import CLAIMS
from fuzzdiff.errors import EXIT_FINDINGS
from fuzzdiff.execution.programs.source import PROGRAMS
from fuzzdiff.report import gate
from fuzzdiff.report.text import by_frequency, duration, one_line, plural, share

REFERENCE_AT_FAULT = "The reference is at fault here, not the target."
WIDER = "an accepted symptom outside its triggers, and no worse than in the accepted run"


def with_status(report: Report, status: Status) -> list[Finding]:
    return [finding for finding in report.findings if finding.status == status]


def place(item: Finding | Tally) -> str:
    return f"{item.target} on {item.device}"


def combined(tallies: Iterable[Tally]) -> Tally:
    total = Tally("", "", "")
    for tally in tallies:
        total.add(replace(tally, support=Counter()))  # which is large, and of no use in a total
    return total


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
            return f"{label}: {next(iter(by_frequency(counts)))}"
    return "no case was run"


def verdict(report: Report) -> str:
    if new := with_status(report, "new"):
        return plural(len(new), "new finding")
    if unexamined := sum(tally.unexamined for tally in report.tallies):
        return plural(unexamined, "unexamined failure")
    if not any(tally.compared for tally in report.tallies):
        return "Nothing was compared"
    return "Not fully tested" if gate.exit_code(report) else "No new findings"


def tone(report: Report) -> Literal["pass", "new", "flaky"]:
    """Green, red or amber, by the names of the page's styles."""
    is_red = any(objection.code == EXIT_FINDINGS for objection in gate.objections(report))
    return "new" if is_red else "flaky" if gate.exit_code(report) else "pass"


def reasons(report: Report) -> list[str]:
    """Why the run has not passed, apart from its findings and its specs' errors."""
    return list(dict.fromkeys(o.reason for o in gate.objections(report) if o.reason))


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


def imprecise(report: Report) -> list[Tally]:
    """Those with imprecise results that did not count as failures, the worst first."""
    tallies = [] if report.strict else [tally for tally in report.tallies if tally.imprecise]
    return sorted(tallies, key=lambda tally: -tally.worst_imprecision)


def imprecision(tally: Tally) -> str:
    return f"{tally.spec} [{place(tally)}]: {plural(tally.imprecise, 'case')}, {at_worst(tally)}"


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
    what, reference = " and ".join(tested), one_line(report.reference)
    return f"{what} against {reference}, seed {report.seed}, {duration(report.seconds)}"


def other_symptom(other: OtherSymptom) -> str:
    return f"{other.id}: {other.api}: {other.title}, {other.trigger}"
