"""From a wrong layer to a finding: its op alone, as small as it gets, on other data."""

from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from fuzzdiff.case import dtypes
from fuzzdiff.case.model import Case, Input, map_arguments
from fuzzdiff.execution.arguments import overloads_from
from fuzzdiff.execution.judge import Judge
from fuzzdiff.model.recording import MODEL
from fuzzdiff.oracle.verdict import Symptom, Verdict
from fuzzdiff.report.describe import describe_defect
from fuzzdiff.sampling import Chooser, InputSpace
from fuzzdiff.sampling.draft import Draft
from fuzzdiff.sampling.policy import Policy
from fuzzdiff.triage.defect import Defect
from fuzzdiff.triage.docket import Docket
from fuzzdiff.triage.investigation import Investigation
from fuzzdiff.triage.lab import Lab, shows
from fuzzdiff.triage.sightings import Discovery, Sighting
from fuzzdiff.triage.trigger import Signature

OWN_VALUES = "own-values"  # the feature of a finding that holds some of the user's data
_LEAST_SIZE_IN_ARGUMENTS = 8  # a smaller number may as well be an axis or a stride
_SPACE = InputSpace(
    finite=True, empty=False, large=False, strided=False, policy=Policy(patience=30.0)
)


@dataclass(frozen=True)
class _Resizable:
    """Calls like this one. Axes of one length, and arguments that name it, change together."""

    case: Case
    name = MODEL

    @property
    def lengths(self) -> list[int]:
        return sorted({n for tensor in self.case.inputs for n in tensor.data.shape if n > 1})

    def choices(self, with_data: bool) -> dict[str, Any]:
        data = {f"{tensor.name}#": tensor.data for tensor in self.case.inputs if with_data}
        return {"backward#": True, **{f"size {n}#": n for n in self.lengths}, **data}

    def draw(self, chooser: Chooser) -> Case:
        case = self.case
        sizes = {n: chooser.size(f"size {n}#", 1, n, usual=n) for n in self.lengths}
        differentiates = case.backward is not None and chooser.differentiates()

        def drawn(tensor: Input) -> Input:
            shape, low, high = [sizes.get(n) or n for n in tensor.data.shape], None, None
            if tensor.dtype in dtypes.INTEGERS and tensor.data.size:  # it may index any longer axis
                low, high = min(0, int(tensor.data.min())), int(tensor.data.max())
                high = min([high, *(size - 1 for n, size in sizes.items() if n > high)])
            elif (
                tensor.dtype in dtypes.FLOATS and tensor.data.ndim == 1 and (tensor.data > 0).all()
            ):
                low = 0  # as of a variance
            data = chooser.values(f"{tensor.name}#", shape, tensor.dtype, low, high)
            recipe = chooser.choices.get(f"{tensor.name}#.recipe")
            requires_grad = tensor.requires_grad and differentiates
            return tensor._replace(
                data=data, requires_grad=requires_grad, recipe=recipe and recipe.value
            )

        def resized(value: Any) -> Any:
            is_size = type(value) is int and value >= _LEAST_SIZE_IN_ARGUMENTS
            return sizes.get(value, value) if is_size else value

        return Case(
            tuple(map(drawn, case.inputs)),
            tuple(map_arguments(step, resized) for step in case.steps),
            case.dtype,
            backward=case.backward if differentiates else None,
            returns=case.returns,
        )

    def draft(self, with_data: bool) -> Draft:
        chooser = Chooser(_SPACE, recorded=self.choices(with_data))
        return Draft(self.draw(chooser), chooser.choices)


def _is_plain(case: Case) -> bool:
    """Whether all of its data is the minimizer's. A rounded value still says much of the user's."""
    return all(np.isin(tensor.data, range(8)).all() for tensor in case.inputs)


@dataclass
class Findings:
    """Layers that go wrong in the same op, and in the same way, share one."""

    judge: Judge
    _defects: dict[tuple[Symptom, bool], Defect] = field(default_factory=dict)
    _layers: dict[str, list[str]] = field(default_factory=dict)  # by id

    def file(self, verdict: Verdict, layer: str) -> str:
        assert verdict.failure is not None
        key = verdict.failure.symptom, verdict.change == "same"
        if key not in self._defects:
            self._defects[key] = self._minimized(verdict, *key)
        name = self._defects[key].finding.id
        self._layers.setdefault(name, []).append(layer)
        return name

    def defects(self) -> list[Defect]:
        def with_layers(defect: Defect) -> Defect:
            layers = self._layers[defect.finding.id]
            first, listed = layers[0].replace(MODEL, ""), tuple(dict.fromkeys(layers))
            return replace(
                defect,
                finding=replace(defect.finding, layer=first, layers=listed, count=len(layers)),
            )

        return list({d.finding.id: with_layers(d) for d in self._defects.values()}.values())

    def _minimized(self, verdict: Verdict, symptom: Symptom, is_known: bool) -> Defect:
        source, defects = _Resizable(verdict.case), list[Defect]()
        judge = self.judge if symptom.kind == "lost" else self.judge.alone
        draft = source.draft(with_data=False)
        if needs_data := not shows(other := judge([draft.case])[0], symptom):
            draft = source.draft(with_data=True)

        def record(discovery: Discovery, signature: Signature) -> None:
            if not (needs_data or discovery.learned):
                discovery = discovery._replace(verdict=other)
            defect = describe_defect(discovery, judge.alone, MODEL, signature, discovery.recurs)
            finding = defect.finding
            if needs_data and not _is_plain(discovery.verdict.case):
                title = f"{finding.title}, on values of your model that this finding holds"
                finding = replace(finding, title=title, features=(*finding.features, OWN_VALUES))
            defects.append(replace(defect, finding=finding))

        def settle(discovery: Discovery) -> Discovery:
            return discovery._replace(status="known") if is_known else discovery

        target = judge.target
        lab = Lab(
            source, _SPACE, judge, overloads_from(judge.explorer), target,
            target.target.minimize_budget, depth="by rank", explorer=judge.explorer,
        )  # fmt: skip
        before = "It did better in the earlier build." * (
            verdict.change not in (None, "same", "offered")
        )
        sighting = Sighting(
            symptom, lambda: draft, verdict if needs_data else other, list, before=before
        )
        docket = Docket(target.target.name, target.device, [], record)
        Investigation(lab, docket, [sighting], settle=settle).owner_of(sighting)
        if not defects:
            docket.file(Discovery(sighting.example, recurs=False, status="flaky"))
        return defects[-1]
