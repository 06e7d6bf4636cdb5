"""A defect as a line of the journal holds it."""

from dataclasses import asdict
from typing import Any

import msgspec

from fuzzdiff.case.findings import Finding
from fuzzdiff.case.model import Case
from fuzzdiff.oracle.verdict import Symptom
from fuzzdiff.spec.stored import stored_case
from fuzzdiff.store.format1 import migrate_triggers
from fuzzdiff.triage.defect import Defect
from fuzzdiff.triage.trigger import Signature, Trigger, trigger_from_text, trigger_to_text


def defect_to_json(defect: Defect) -> dict[str, Any]:
    finding = asdict(defect.finding)
    del finding["other_symptoms"]  # grouping works them out anew
    name, symptom, triggers, flaky, _, is_regression, error, _, among = defect.signature
    texts = list(map(trigger_to_text, triggers))
    signature = [name, symptom, texts, flaky, is_regression, error, *among]
    return {
        "finding": finding,
        "signature": signature,
        "cases": defect.cases,
        "words": defect.cautious_words,
    }


def defect_from_json(data: dict[str, Any]) -> Defect:
    *_, witness = map(stored_case, data["cases"])
    finding = msgspec.convert({"apis": witness.apis, **data["finding"]}, Finding)
    _, stored_symptom, stored, flaky, *since_format_3 = data["signature"]
    is_regression, error, *among = since_format_3 or (False, 0)
    symptom = msgspec.convert(stored_symptom, Symptom)
    signature = Signature(
        finding.id,
        symptom,
        triggers_from_json(stored, symptom, witness),
        bool(flaky),
        finding.status,
        bool(is_regression),
        float(error),
        finding.tested.share if finding.tested else 1.0,
        tuple(map(str, among)),
    )
    words = data.get("words", finding.trigger.removeprefix("only "))  # format 2 lacks them
    return Defect(finding, signature, tuple(data["cases"]), str(words))


def triggers_from_json(
    stored: list[Any], symptom: Symptom | None = None, witness: Case | None = None
) -> tuple[Trigger, ...]:
    if all(isinstance(trigger, str) for trigger in stored):
        return tuple(map(trigger_from_text, stored))
    conditions = ([(key, values, words) for key, values, _, words in each] for each in stored)
    return migrate_triggers(conditions, symptom or Symptom("value", ""), witness or Case((), ()))
