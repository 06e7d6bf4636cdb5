"""From a minimized failure to its finding: its words, its features and its reproducer."""

import contextlib
import re
import signal
from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from fuzzdiff import __version__
from fuzzdiff.case import dtypes
from fuzzdiff.case.endings import change
from fuzzdiff.case.findings import REGRESSION, Fault, Finding
from fuzzdiff.case.model import Case
from fuzzdiff.case.observed import result_of
from fuzzdiff.case.outcome import unpack
from fuzzdiff.case.serial import case_to_json
from fuzzdiff.execution.arguments import overloads_from
from fuzzdiff.execution.checks import CHECKS
from fuzzdiff.execution.judge import Judge
from fuzzdiff.execution.programs.values import writes_through_alias
from fuzzdiff.execution.side import Side
from fuzzdiff.ops.records import op_name
from fuzzdiff.oracle import arbiter
from fuzzdiff.oracle.blame import (
    against_the_arbiter,
    at_fault,
    follows_from_forward,
    with_trusted_expectation,
)
from fuzzdiff.oracle.verdict import SINGLE_PRECISION, Failure, Verdict
from fuzzdiff.report import explain
from fuzzdiff.report.reproducer import Setting, write_script
from fuzzdiff.report.verification import depends_on_the_heap, fails_alone
from fuzzdiff.report.wording import sentence
from fuzzdiff.targets.base import Unsupported
from fuzzdiff.targets.torch_spelling import describe
from fuzzdiff.triage.causes import CAUSES, CONSTANT, find_cause
from fuzzdiff.triage.defect import (
    EMPTY_RESULT,
    HEAP,
    IN_TORCH,
    INTERMITTENT,
    OUT_OF_DOMAIN,
    STRAY_MEMORY,
    WRONG_FORWARD,
    Defect,
)
from fuzzdiff.triage.edits import ORDINARY_SIZES
from fuzzdiff.triage.facts import Facts, facts_of
from fuzzdiff.triage.identity import topic
from fuzzdiff.triage.sightings import Discovery
from fuzzdiff.triage.trigger import Signature, Trigger, is_scope

_ORDINARY_FEATURES = {"broadcast", "int64", "float64"}
_BLAME = {
    "reference": "The reference is at fault, so this script tests it against finite differences.",
    "target": "Finite differences agree with the expected gradient.",
}


def _features(case: Case, facts: Facts, triggers: Sequence[Trigger]) -> tuple[str, ...]:
    """The minimizer has taken away what it could, so the failure needs most of what is left."""
    topics = {topic(condition) for trigger in triggers for condition in trigger}
    is_integral = case.dtype in (*dtypes.INTEGERS, "bool")
    is_large = ORDINARY_SIZES[1] < facts.get("inputs.largest", 0) < np.inf
    has_empty_result = any(0 in result.shape for result in case.results.values())
    shapes = [key for key in facts if key.endswith(".shape") and not facts[key]]
    present = {
        "nan": facts.get("inputs.nan"),
        "inf": facts.get("inputs.inf"),
        "empty": facts.get("inputs.empty"),
        "0-d": facts.get("inputs.scalar"),
        "non-contiguous": facts.get("inputs.strided"),
        EMPTY_RESULT: has_empty_result and not facts.get("inputs.empty"),
        "large-integer" if is_integral else "large": is_large,
        "tiny": facts.get("inputs.smallest", 1) < ORDINARY_SIZES[0],
        "zero": facts.get("inputs.zero") and "zero" in topics,
        "exact": "exact" in topics,
        "mixed-dtypes": facts.get("inputs.mixed") and "dtype" in topics,
        "broadcast": any(c.subject in shapes for trigger in triggers for c in trigger),
        case.dtype: case.dtype != "float32" and bool(topics & {"dtype", "imaginary"}),
    }
    return tuple(name for name, holds in present.items() if holds)


def _is_out_of_domain(failure: Failure, facts: Facts) -> bool:
    """Such as `erfinv(1.2)`: the inputs are finite, and the right answer is NaN."""
    found = failure.difference
    if found is None or found.expected.dtype.kind not in "fc" or facts.get("inputs.nonfinite"):
        return False
    return bool(np.isnan(found.expected[found.worst]))


def _ways_of_calling(case: Case, failure: Failure, torch: Side) -> tuple[str, ...]:
    is_aliased = case.is_program and writes_through_alias(torch, case)
    sizes = {tuple(t.data.shape for t in call.inputs) for call in (case, *case.other_calls)}
    present = {
        case.claim.name if case.claim else "": case.claim,
        "dynamic": case.is_program and len(sizes) > 1,
        "aliasing": failure.key.role == "alias" or is_aliased,
        INTERMITTENT: case.repeats > 1,
    }
    return tuple(name for name, holds in present.items() if holds)


def _diagnose(verdict: Verdict, judge: Judge) -> tuple[str, ...]:
    """Features that take further runs to find, which a mode that compiles cannot afford."""
    case, failure, side = verdict.case, verdict.failure, judge.target
    assert failure is not None
    if depends_on_the_heap(verdict, side):
        return (HEAP,)
    features: list[str] = []
    if failure.is_imprecise or case.repeats > 1:
        return ()
    if not side.target.compiles and not case.alternatives:
        with contextlib.suppress(Unsupported):
            features += [WRONG_FORWARD] if follows_from_forward(case, failure, side) else []
            features += filter(None, [find_cause(verdict, judge, judge.reference, side)])
    return tuple(features)


def _when_it_fails(discovery: Discovery, minimal: Facts, may_say_only: bool = True) -> str:
    """Words that follow "It fails". Empty if nothing is known of the trigger."""
    failure, learned = discovery.verdict.failure, discovery.learned
    tested = learned and learned.tested
    tested = tested and tested._replace(is_needed=tested.is_needed and may_say_only)
    if failure and failure.among and tested and not any(discovery.triggers):
        others = f"{tested.inside_failed} of {tested.inside} others that make the same calls"
        return f"in this program, {'and' if tested.inside_failed else 'but'} in {others}"
    if learned and learned.power_of_length > 1:
        power = "square" if learned.power_of_length == 2 else "cube, or more,"
        return f"with a long axis, since its time grows with the {power} of the length"
    words = learned and sentence(learned.trigger, tested, minimal)
    if learned and discovery.rate:
        has_condition = learned.trigger and not is_scope(learned.trigger)
        if has_condition or not tested or tested.inside_failed < tested.inside:
            return f"{words}, and then {discovery.rate}"
    if words or discovery.rate:
        return str(discovery.rate or words)
    if discovery.earlier:
        return "only after an earlier call in the same process"
    if discovery.status == "known" or (discovery.before and discovery.recurs):
        return "in this case, which was not minimized"
    return ""


def _why_no_trigger(discovery: Discovery) -> str:
    if not discovery.recurs:
        return "seen once, and not again in a fresh process"
    return "unknown: there was no time to learn it, or the case would not shrink"


def _heading(finding: Finding, verdict: Verdict, judge: Judge, when: str) -> list[str]:
    reference, target, failure = judge.reference, judge.target, verdict.failure
    assert failure is not None
    culprit = reference if finding.at_fault == "reference" else target
    dies = failure.stop is not None and failure.stop.name in signal.Signals.__members__
    is_by_differences = (
        failure.kind == "grad"
        and failure.difference is not None
        and not (failure.difference.summed or verdict.case.claim)
        and not target.target.must_match_reference
        and finding.at_fault != "unknown"
    )
    repeated = ", each run many times" if INTERMITTENT in finding.features else ""
    return [
        f"{finding.target_api or finding.api} on {culprit.target.kind}: {finding.title}",
        "",
        f"It fails {when}." if when else f"Trigger: {finding.trigger}.",
        *([f"Tested: {finding.tested}{repeated}."] if finding.tested else []),
        *filter(None, [finding.before]),
        *([f"The first stage that goes wrong is {finding.stage}."] if finding.stage else []),
        "",
        "In PyTorch's terms:",
        *(f"    {line}" for line in finding.call.splitlines()),
        f"Expected: {finding.expected}",
        f"Actual: {finding.actual}",
        *([_BLAME[finding.at_fault]] if is_by_differences else []),
        *(CAUSES[feature] for feature in finding.features if feature in CAUSES),
        "",
        f"Seen with {target.target.kind} {target.version()} on {target.device}, against "
        f"{reference.target.kind} {reference.version()} on cpu, by fuzzdiff {__version__}.",
        f"This script {'dies' if dies else 'exits 1'} while the defect is there, and exits 0 once "
        "it is fixed.",
    ]


def _with_working_script(finding: Finding, scripts: Iterable[str], side: Side) -> Finding:
    for script in scripts:
        if fails_alone(script, side):
            return replace(finding, script=script)
    trigger = f"{finding.trigger}, and only in some states of the heap"
    return replace(finding, trigger=trigger)


def _blamed(verdict: Verdict, judge: Judge) -> tuple[Fault, Verdict, Side]:
    """Who is at fault, and the failure as that side's, against an answer that can be trusted."""
    case, failure, reference = verdict.case, verdict.failure, judge.reference
    assert failure is not None
    if failure.kind == "lost":
        return "target", verdict, judge.target
    if failure.side != "target":
        return "reference", verdict, judge.explorer if failure.side == "torch" else reference
    if failure.claim or case.is_program:
        # A claim has its own arbiter, and a compiler must do as the uncompiled program does.
        is_settled = failure.claim or judge.target.target.must_match_reference
        return "target" if is_settled else "unknown", verdict, judge.target
    failure = with_trusted_expectation(case, failure, reference)
    fault: Fault = "target"
    if not judge.target.target.must_match_reference:
        fault = at_fault(case, failure, reference)
    if fault == "target" and arbiter.at_fault(case, failure) == "target":
        failure = failure._replace(authority="which mpmath bears out")
    if fault != "reference":
        return fault, verdict._replace(failure=failure), judge.target
    failure = against_the_arbiter(case, failure, reference)
    return fault, verdict._replace(failure=failure, program=reference.translate(case)), reference


def _stage(verdict: Verdict, judge: Judge) -> tuple[str, bool]:
    """The first stage of a compiler after which the case fails, and whether that is torch's."""
    stages, are_torchs = judge.target.target.stages(), judge.target.target.stages_are_torchs
    if len(stages) > 1:
        # Or the compiler would recall this function from a later stage.
        judge.target.refresh(at_any_cost=True)
    for name, target in stages[:-1]:
        (found,) = replace(judge, target=judge.target.speaking_for(target))([verdict.case])
        # A back end need not use that stage, so it is excused only by the same failure.
        if change(found.ending, verdict.ending) == "same" if are_torchs else found.failure:
            return name, are_torchs
    return stages[-1][0] if stages else "", False


def _target_api(verdict: Verdict, side: Side) -> str:
    """The call of the blamed op as the target spells it, if that can be told."""
    if side.target.is_torch or verdict.program is None or verdict.failure is None:
        return ""
    steps = {step.name for step in verdict.case.steps if step.api == verdict.failure.api}
    owned = zip(verdict.program.lines, verdict.program.owners, strict=True)
    code = "\n".join(line for (line, _), owner in owned if owner in steps)
    root, op = side.target.framework, op_name(verdict.failure.api)
    calls = re.findall(r"(?<![\w.])(\w+)((?:\.\w+)+)\(", code)
    calls = [(first, rest) for first, rest in calls if first != "np"]
    if verdict.failure.api.startswith("torch.optim."):  # its methods are not a tensor's
        calls = [(first, rest) for first, rest in calls if first == root]
    names = [first + rest if first == root else f"{root}.Tensor{rest}" for first, rest in calls]
    return next(
        (name for name in names if op_name(name) == op), names[0] if len(names) == 1 else ""
    )


def _values_checked(verdict: Verdict, side: Side) -> str:
    """A spec's `check` says only that a result is wrong. This says what the result is."""
    failure = verdict.failure
    if failure is None or verdict.program is None or not explain.is_failed_check(failure):
        return ""
    (outcome,) = side.run([verdict.program])  # which seeds its random numbers
    packed = outcome.values.get(result_of(failure.key.name))
    return explain.values_in_brief(failure.key.name, unpack(packed), packed[0]) if packed else ""


def _without_guards(verdict: Verdict, judge: Judge) -> Verdict | None:
    """The same failure in plain memory, which makes a shorter script, if it shows there."""
    plain = judge.target.target.unguarded()
    if plain is None or verdict.failure is None or verdict.case.claim:
        return verdict
    (found,) = replace(judge, target=judge.target.speaking_for(plain))([verdict.case])
    ours, theirs = verdict.failure, found.failure
    if theirs is None or (theirs.symptom, theirs.key) != (ours.symptom, ours.key):
        return None
    if ours.difference and theirs.difference:  # stray memory may be wrong in another way
        is_same = ours.difference.actual.tobytes() == theirs.difference.actual.tobytes()
        return verdict._replace(program=found.program) if is_same else None
    return found


def describe_defect(
    discovery: Discovery,
    judge: Judge,
    spec: str,
    signature: Signature,
    verify: bool = False,
    is_final: bool = True,
) -> Defect:
    """With `verify`, a script that may not fail by itself is tried out.

    One that is not final only stands in until it has been minimized, and names no stage.
    """
    assert discovery.verdict.failure is not None
    symptom = discovery.verdict.failure.symptom
    fault, verdict, side = _blamed(discovery.verdict, judge)
    case, failure = verdict.case, verdict.failure
    assert failure is not None
    facts = facts_of(case, symptom.op, overloads_from(judge.explorer))
    features = _features(case, facts, discovery.triggers)
    features += (OUT_OF_DOMAIN,) * _is_out_of_domain(failure, facts)
    is_edge = bool(set(features) - _ORDINARY_FEATURES)
    features += _ways_of_calling(case, failure, judge.explorer)
    features += (REGRESSION,) * bool(discovery.before)
    verify &= failure.kind != "lost"
    if discovery.recurs and verify and fault != "reference" and not case.claim:
        features += _diagnose(discovery.verdict, judge)
    title = explain.title(failure)
    if verify and discovery.recurs and side is judge.target and failure.kind != "hang":
        if plain := _without_guards(verdict, judge):
            verdict = plain
        elif failure.difference is not None:
            features += (STRAY_MEMORY,)
            title += ", from memory that is out of bounds or was never written"
    if symptom.detail == SINGLE_PRECISION and CONSTANT in features:
        title = "differs in the last digits of float64, by a small constant"
    if case.is_program and len(case.calls) > 1:
        title += f", in a program of {', '.join(op_name(step.api) for step in case.calls)}"
    expected, actual = explain.expected_and_actual(failure)
    if fault == "reference" and not case.claim:
        expected += f" and in {judge.target.target.kind}"
        actual += f", in {side.target.kind}"
    actual += _values_checked(verdict, side)
    is_staged = is_final and discovery.recurs and fault != "reference" and failure.kind != "lost"
    stage, is_torchs = _stage(verdict, judge) if is_staged else ("", False)
    features += (IN_TORCH,) * is_torchs
    title += ", without the back end too" * is_torchs
    when = _when_it_fails(discovery, facts)
    finding = Finding(
        id=signature.id,
        spec=spec,
        api=failure.api,
        target=judge.target.target.name,
        device=judge.target.device,
        kind=failure.kind,
        status=discovery.status,
        at_fault=fault if discovery.recurs or discovery.earlier else "unknown",
        title=title,
        trigger=when or _why_no_trigger(discovery),
        features=features,
        edge=is_edge,
        elements=case.elements,
        count=1,
        call=CHECKS[case.claim.name].call(case) if case.claim else describe(case),
        expected=expected,
        actual=actual,
        script="",
        picture=explain.picture(failure),
        apis=case.apis,
        stage=stage,
        target_api=_target_api(verdict, side),
        tested=discovery.learned and discovery.learned.tested,
        before=discovery.before,
    )
    allowance = side.allowance([verdict.program] if verdict.program else [])
    setting = Setting(side.target, side.device, allowance.timeout, allowance.memory_cap)
    if not case.claim and (source := judge.reference.target.import_beside(side.target)):
        setting = replace(setting, reference=(source, judge.reference.translate(case)))
    # A later failure may show another way to the defect, and the script is not written again.
    cautious = _when_it_fails(discovery, facts, may_say_only=False)
    heading = _heading(finding, verdict, judge, cautious)
    earlier = discovery.earlier if side is judge.target else ()
    finding = replace(finding, script=write_script(heading, verdict, earlier, setting))
    if HEAP in features:
        scrambling = write_script(heading, verdict, (), replace(setting, scrambles_memory=True))
        finding = _with_working_script(finding, (scrambling, finding.script), side)
    cases = tuple(case_to_json(v.case) for v in (*discovery.earlier, verdict))
    error = discovery.verdict.ending.error
    return Defect(finding, signature._replace(error=error, among=failure.among), cases, cautious)
