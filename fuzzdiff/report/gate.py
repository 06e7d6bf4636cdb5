"""The exit code of a run. 0 says that what was asked for was tested, and that nothing is worse."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from fuzzdiff.case.findings import Report, Tally
from fuzzdiff.errors import EXIT_FINDINGS, EXIT_INTERNAL, EXIT_UNAVAILABLE, EXIT_USAGE
from fuzzdiff.report.text import commonest, place, plural, share

_MOST_REFUSED, _FEWEST_ASKED = 0.75, 4
_WORST_FIRST = (EXIT_INTERNAL, EXIT_USAGE, EXIT_FINDINGS, EXIT_UNAVAILABLE)


class Objection(NamedTuple):
    """One reason why a run has not passed."""

    code: int
    reason: str
    tally: Tally | None = None  # None if it is about more than one spec


def exit_code(raised: Iterable[Objection]) -> int:
    codes = {objection.code for objection in raised}
    return next((code for code in _WORST_FIRST if code in codes), 0)


def objections(report: Report, totals: Sequence[Tally]) -> Iterator[Objection]:
    """`totals` has one tally for each target and device.

    An objection has no `reason` where a new finding or a spec's error already states it.
    """
    failing = {place(finding) for finding in report.findings if finding.status == "new"}
    if failing:
        yield Objection(EXIT_FINDINGS, "")
    if not report.complete:
        yield Objection(EXIT_UNAVAILABLE, _why_incomplete(report))
    for tally in report.tallies:
        yield from _objections_to_spec(tally)
    for total in totals or [Tally("", "any target", "any device")]:
        if (place_name := place(total)) in failing:
            continue
        if not total.compared:
            yield Objection(EXIT_UNAVAILABLE, f"Nothing was compared with {place_name}.")
        elif report.layers and total.unsupported.total() > total.compared:
            yield Objection(EXIT_UNAVAILABLE, f"{place_name} lacks most of the model's calls.")
        elif total.target in report.must_do_own_work and total.delegated and not total.own_work:
            reason = f"{place_name} only made the reference's own calls, so it was not tested."
            yield Objection(EXIT_UNAVAILABLE, reason)
        elif total.ambiguous and not (total.elements or total.failed):
            reason = f"Every result of {place_name} had several right answers, so none was judged."
            yield Objection(EXIT_UNAVAILABLE, reason)


def _why_incomplete(report: Report) -> str:
    idle = sum(not (t.compared or t.unsupported or t.rejected or t.error) for t in report.tallies)
    if not idle:
        return "The run is incomplete: it stopped before all its cases were tried."
    return (
        f"The run is incomplete: it never reached {idle:,} of {plural(len(report.tallies), 'spec')}"
        ". Give it more time, or choose fewer specs with -k."
    )


def _objections_to_spec(tally: Tally) -> Iterator[Objection]:
    if tally.error:
        yield Objection(EXIT_INTERNAL if tally.is_our_fault else EXIT_USAGE, "", tally)
    if tally.unexamined:
        cases = plural(tally.unexamined, "failing case")
        reason = f"The run ended before {cases} of {tally.spec} had been examined."
        yield Objection(EXIT_FINDINGS, reason, tally)
    if tally.replayed < tally.recorded and not tally.error:
        reason = "The run ended before it had replayed the baseline's record. Give it more time."
        yield Objection(EXIT_UNAVAILABLE, reason, tally)
    if tally.starved:
        cases = plural(tally.starved, "small case")
        reason = f"The device had no memory for {cases} of {tally.spec}."
        yield Objection(EXIT_UNAVAILABLE, reason, tally)
    if refusal := _refusal_of_a_kernel(tally):
        yield Objection(EXIT_UNAVAILABLE, refusal, tally)


def _refusal_of_a_kernel(tally: Tally) -> str:
    if tally.example_refusal:
        return f"The kernel refused its own example: {tally.example_refusal}"
    for kind, asked in tally.asked.items():
        if asked >= _FEWEST_ASKED and tally.refused[kind] >= _MOST_REFUSED * asked:
            return (
                f"The kernel refused {share(tally.refused[kind], asked)} of its {kind}, most "
                f"often so: {commonest(tally.unsupported)}. If that is meant, narrow the spec that "
                "--emit saves."
            )
    return ""
