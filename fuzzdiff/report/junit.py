"""junit.xml: a suite for each target and device, and in it a test case for each spec."""

from collections import defaultdict
from collections.abc import Sequence
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from fuzzdiff.case.findings import Finding, Tally
from fuzzdiff.errors import EXIT_FINDINGS
from fuzzdiff.report import digest, gate
from fuzzdiff.report.judged import JudgedReport
from fuzzdiff.report.text import first_lines, one_line, place, printable

_WHOLE_RUN = "the whole run"
_SHOWN = ("before", "trigger", "tested", "call", "expected", "actual", "related", "reason", "link")
_COUNTS = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}


def render_junit(report: JudgedReport) -> str:
    tallies = {(t.spec, t.target, t.device): t for t in report.tallies}
    findings: dict[tuple[str, str, str], list[Finding]] = defaultdict(list)
    for finding in report.findings:
        key = (finding.spec, finding.target, finding.device)
        findings[key].append(finding)
        # A finding replayed from a baseline can belong to a spec that this run did not draw from.
        tallies.setdefault(key, Tally(*key))

    root = Element("testsuites", name="fuzzdiff", time=f"{report.seconds:.3f}")
    suites: dict[str, Element] = {}
    objections = [objection for objection in report.objections if objection.reason]
    for key, tally in tallies.items():
        if place(tally) not in suites:
            suites[place(tally)] = _suite(root, place(tally), report)
        own = [objection for objection in objections if objection.tally is tally]
        suites[place(tally)].append(_test_case(tally, findings[key], own))
    if general := [objection for objection in objections if objection.tally is None]:
        suite = suites[_WHOLE_RUN] = _suite(root, _WHOLE_RUN, report)
        _add_objections(
            SubElement(suite, "testcase", classname="fuzzdiff", name=_WHOLE_RUN), general
        )
    for group in (root, *suites.values()):
        for attribute, tag in _COUNTS.items():
            group.set(attribute, str(len(group.findall(f".//{tag}"))))
    del root.attrib["skipped"]  # the schema allows it on a suite only
    ElementTree.indent(root)
    body = printable(ElementTree.tostring(root, encoding="unicode"))
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{body}\n'


def _suite(root: Element, name: str, report: JudgedReport) -> Element:
    suite = SubElement(root, "testsuite", name=name)
    properties = SubElement(suite, "properties")
    settings = {
        "seed": str(report.seed),
        "reference": report.reference,
        "complete": str(report.complete).lower(),
        **{f"version.{package}": version for package, version in report.versions.items()},
    }
    for setting, value in settings.items():
        SubElement(properties, "property", name=setting, value=value)
    return suite


def _add_objections(case: Element, objections: Sequence[gate.Objection]) -> None:
    tag = "failure" if objections[0].code == EXIT_FINDINGS else "error"
    verdict = SubElement(case, tag, type="untested", message=one_line(objections[0].reason))
    verdict.text = "\n".join(objection.reason for objection in objections)


def _test_case(
    tally: Tally, findings: Sequence[Finding], objections: Sequence[gate.Objection]
) -> Element:
    case = Element("testcase", classname=f"{tally.target}.{tally.device}", name=tally.spec)
    new = [finding for finding in findings if finding.status == "new"]
    notes = [digest.coverage(tally), *(_describe(f) for f in findings if f.status != "new")]
    # One verdict a test case, since many CI systems read only the first.
    if new:
        more = f" (and {len(new) - 1} more)" if len(new) > 1 else ""
        message = one_line(f"{new[0].api}: {new[0].title}") + more
        failure = SubElement(case, "failure", type=new[0].kind, message=message)
        failure.text = "\n\n".join(map(_describe, new))
        if tally.error:
            notes.append(f"spec error: {tally.error}")
    elif tally.error:
        SubElement(case, "error", type="spec", message=one_line(tally.error)).text = tally.error
    elif objections:
        _add_objections(case, objections)
    elif not tally.compared:
        reason = f"nothing was compared ({digest.why_uncompared(tally)})"
        SubElement(case, "skipped", message=one_line(reason))
    SubElement(case, "system-out").text = "\n\n".join(notes)
    return case


def _describe(finding: Finding) -> str:
    lines = [f"[{finding.status}] {finding.id}: {finding.api}: {finding.title}"]
    if finding.at_fault == "reference":
        lines.append(digest.REFERENCE_AT_FAULT)
    facts = digest.facts(finding) | {"reproducer": finding.reproducer}
    for label in (*_SHOWN, "reproducer"):
        if text := facts[label]:
            lines.append(f"{label + ':':<12}" + f"\n{'':<12}".join(first_lines(text, 30)))
    return "\n".join(lines)
