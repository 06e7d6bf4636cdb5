"""From a minimized failure to its finding: its words, its features and its reproducer."""

import contextlib
import hashlib
import re
from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from fuzzdiff import __version__
from fuzzdiff.case.findings import Fault, Finding
from fuzzdiff.case.model import Case
from fuzzdiff.case.serial import case_to_json
from fuzzdiff.execution.judge import Judge
from fuzzdiff.execution.side import Side
from fuzzdiff.oracle.blame import at_fault, follows_from_forward
from fuzzdiff.oracle.verdict import SINGLE_PRECISION, Verdict
from fuzzdiff.report import explain
from fuzzdiff.report.reproducer import Setting, write_script
from fuzzdiff.report.verification import depends_on_the_heap, fails_alone
from fuzzdiff.targets.base import Unsupported
from fuzzdiff.targets.torch_spelling import describe
from fuzzdiff.triage.causes import CAUSES, CONSTANT, find_cause
from fuzzdiff.triage.defect import EMPTY_RESULT, HEAP, WRONG_FORWARD, Defect
from fuzzdiff.triage.investigation import Discovery
from fuzzdiff.triage.trigger import Signature, Trigger, in_words

_COMMON_DTYPES = {"float32", "int64"}
_BLAME = {
    "reference": "Finite differences agree with the actual gradient: the reference is at fault.",
    "target": "Finite differences agree with the expected gradient.",
}


def _features(case: Case, trigger: Trigger) -> tuple[str, ...]:
    inexact = [tensor.data for tensor in case.inputs if tensor.data.dtype.kind in "fc"]
    present = {
        "nan": any(np.isnan(data).any() for data in inexact),
        "inf": any(np.isinf(data).any() for data in inexact),
        "empty": any(tensor.data.size == 0 for tensor in case.inputs),
        "0-d": any(tensor.data.ndim == 0 for tensor in case.inputs),
        "non-contiguous": any(tensor.layout != "contiguous" for tensor in case.inputs),
    }
    has_empty_result = any(0 in result.shape for result in case.results.values())
    present[EMPTY_RESULT] = has_empty_result and not present["empty"]
    features = [name for name, holds in present.items() if holds]
    for condition in trigger:
        if condition.key == "data" and condition.grade == "edge":
            features.append(condition.values[0])
        elif condition.key in ("mixed-dtypes", "broadcast"):
            features.append(condition.key)
        elif condition.key == "dtype#" and condition.grade == "mode":
            features.append(case.dtype)
    return tuple(dict.fromkeys(features))


def _diagnose(verdict: Verdict, judge: Judge, fault: Fault) -> tuple[str, ...]:
    """Features that take further runs to find, which a mode that compiles cannot afford."""
    case, failure, side = verdict.case, verdict.failure, judge.target
    assert failure is not None
    if depends_on_the_heap(verdict, side):
        return (HEAP,)
    features: list[str] = []
    if failure.is_imprecise:
        return ()
    if not side.target.compiles and not case.alternatives and fault != "reference":
        with contextlib.suppress(Unsupported):
            features += [WRONG_FORWARD] if follows_from_forward(case, failure, side) else []
            features += filter(None, [find_cause(verdict, judge, judge.reference, side)])
    return tuple(features)


def _is_edge(trigger: Trigger) -> bool:
    return any(
        c.grade == "edge" or (c.key == "dtype#" and not _COMMON_DTYPES & {*c.values})
        for c in trigger
    )


def _trigger_words(discovery: Discovery) -> str:
    if not discovery.recurs and not discovery.earlier:
        return "seen once, and not again in a fresh process"
    if not discovery.minimized:
        return "unknown: there was no time to minimize this case, or it would not shrink"
    words = in_words(discovery.trigger)
    if not discovery.earlier:
        return words
    after = "only after an earlier call in the same process"
    return f"{words}, and {after}" if discovery.trigger else after


def _heading(finding: Finding, judge: Judge, verified_by_differences: bool) -> list[str]:
    reference, target = judge.reference, judge.target
    lines = [
        f"{finding.api} on {target.target.kind}: {finding.title}",
        "",
        f"It fails {finding.trigger}."
        if finding.trigger.startswith(("only", "always"))
        else f"Trigger: {finding.trigger}.",
        "",
        "In PyTorch's terms:",
        *(f"    {line}" for line in finding.call.splitlines()),
        f"Expected: {finding.expected}",
        f"Actual: {finding.actual}",
        *([_BLAME[finding.at_fault]] if verified_by_differences else []),
        *(CAUSES[feature] for feature in finding.features if feature in CAUSES),
        "",
        f"Seen with {target.target.kind} {target.version()} on {target.device}, against "
        f"{reference.target.kind} {reference.version()} on cpu, by fuzzdiff {__version__}.",
    ]
    ending = "dies" if finding.title.startswith("dies") else "exits 1"
    return [
        *lines,
        f"This script {ending} while the defect is there, and exits 0 once it is fixed.",
    ]


def _with_working_script(finding: Finding, scripts: Iterable[str], side: Side) -> Finding:
    for script in scripts:
        if fails_alone(script, side):
            return replace(finding, script=script)
    trigger = f"{finding.trigger}, and only in some states of the heap"
    return replace(finding, status="flaky", trigger=trigger)


def describe_defect(
    discovery: Discovery, judge: Judge, spec: str, seed: int, verify: bool = False
) -> Defect:
    """With `verify`, a script that may not fail by itself is tried out."""
    verdict, side = discovery.verdict, judge.target
    case, failure = verdict.case, verdict.failure
    assert failure is not None
    fault: Fault = "target"
    if not side.target.must_match_reference:
        fault = at_fault(case, failure, judge.reference)
    features = _features(case, discovery.trigger)
    if discovery.recurs and (discovery.minimized or verify):
        features += _diagnose(verdict, judge, fault)
    title = explain.title(failure)
    if failure.symptom.detail == SINGLE_PRECISION and CONSTANT in features:
        title = "differs in the last digits of float64, by a small constant"
    cases = tuple(case_to_json(v.case) for v in (*discovery.earlier, verdict))
    identity = repr((seed, spec, side.target.name, side.device, failure.symptom, cases[-1]))
    name = failure.api.removesuffix(".step").rpartition(".")[2]
    stem = re.sub(r"[^a-z0-9]", "", name.lower())[:16]
    expected, actual = explain.expected_and_actual(failure)
    finding = Finding(
        id=f"{stem}-{hashlib.sha256(identity.encode(errors='replace')).hexdigest()[:7]}",
        spec=spec,
        api=failure.api,
        target=side.target.name,
        device=side.device,
        kind=failure.kind,
        status="new" if discovery.recurs else "flaky",
        at_fault=fault if discovery.recurs or discovery.earlier else "unknown",
        title=title,
        trigger=_trigger_words(discovery),
        features=features,
        edge=_is_edge(discovery.trigger),
        elements=case.elements,
        count=0,
        call=describe(case),
        expected=expected,
        actual=actual,
        script="",
        picture=explain.picture(failure),
        apis=case.apis,
    )
    by_differences = failure.kind == "grad" and failure.difference is not None
    by_differences &= fault != "unknown" and not side.target.must_match_reference
    by_differences &= not (failure.difference and failure.difference.summed)
    assert verdict.program is not None
    allowance = side.allowance([verdict.program])
    setting = Setting(side.target, side.device, allowance.timeout, allowance.memory_cap)
    heading = _heading(finding, judge, by_differences)
    finding = replace(finding, script=write_script(heading, verdict, discovery.earlier, setting))
    if verify and HEAP in features:
        scrambling = write_script(heading, verdict, (), replace(setting, scrambles_memory=True))
        finding = _with_working_script(finding, (scrambling, finding.script), side)
    signature = Signature(finding.id, failure.symptom, (discovery.trigger,), not discovery.recurs)
    return Defect(finding, signature, cases)
