"""Take a target through a model, and find each part of it that is wrong.

An eager target is given one call at a time. A compiler is given the whole model, since it fuses
across layers, and smaller parts only where that goes wrong.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from fuzzdiff.case import dtypes
from fuzzdiff.case.findings import Layer, LayerStatus, Tally
from fuzzdiff.case.model import Case
from fuzzdiff.execution.counting import count
from fuzzdiff.execution.delegation import can_delegate, delegates
from fuzzdiff.execution.judge import Judge
from fuzzdiff.model.distance import Distance, distances, largest
from fuzzdiff.model.parts import Part
from fuzzdiff.model.recording import Arrays
from fuzzdiff.model.reference import Reference
from fuzzdiff.model.running import Ran, Runner
from fuzzdiff.oracle.precision import precision_of
from fuzzdiff.oracle.verdict import Verdict

_FOR_THE_ORACLE = 1 << 23  # elements of several calls. It runs a case dozens of times.
_TO_WATCH = 1 << 20  # elements of a case, to see whether the target only calls torch


class _Measured(NamedTuple):
    """A part, on the inputs that the target gave it."""

    part: Part
    case: Case
    ran: Ran
    expected: Ran
    # Each of the target, and then of the reference.
    results: tuple[dict[str, Distance], dict[str, Distance]]
    gradients: tuple[dict[str, Distance], dict[str, Distance]]

    def exceeds(self, factor: float) -> bool:
        epsilon, types = precision_of(self.case).ulp, self.part.recording.types
        return bool(self.ran.failure) or any(
            theirs[name].exceeds(ours[name], epsilon, factor)
            if types[name].dtype in dtypes.INEXACT
            else not np.array_equal(self.ran.results[name], self.expected.results[name])
            for theirs, ours in (self.results, self.gradients)
            for name in theirs
        )

    @property
    def is_suspect(self) -> bool:
        """For one call, well short of what the oracle calls imprecise, so that it sees all such."""
        return self.exceeds(
            precision_of(self.case).precise / (2 if len(self.part.places) == 1 else 1)
        )


@dataclass
class Walk:
    reference: Reference
    judge: Judge
    tally: Tally
    file: Callable[[Verdict, str], str]  # takes a failure and its layer, and gives a finding's id
    show_progress: Callable[[int, str], None]
    layers: list[Layer] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._target = Runner(self.judge.target, self.reference.plain.folder)
        # The reference's stand for those that a compiled part keeps to itself.
        self._values = dict(self.reference.rounded)
        self._as_a_whole: Arrays = {}
        self._lacking: dict[str, str] = {}  # why, by the call and its types

    def outputs(self) -> Arrays:
        """Examines the model, and gives what the target ends with if nothing is put right."""
        model = replace(self.reference.model, has_views=True)
        for part in [model] if self.judge.target.target.compiles else model.each_call():
            self._examine(part)
        if self._as_a_whole or all(layer.status != "wrong" for layer in self.layers):
            return {**self._values, **self._as_a_whole}
        values = dict(self.reference.given)
        for call in (call for call in model.each_call() if call.own_calls[0].steps):
            ran = self._target.whole(call, values, {})
            values |= (
                self.reference.plain.call_by_call(call, values, {}) if ran.failure else ran
            ).results
        return values

    def _measure(self, part: Part, upstream: Arrays | None = None) -> _Measured:
        reference, values = self.reference, self._values
        if upstream is None:
            upstream = part.upstream() if self.judge.target.target.has_backward else {}
        ran = self._target.whole(part, values, upstream)
        expected, exact = Ran(dict(reference.rounded), {}), Ran(dict(reference.exact), {})
        if upstream or not reference.given.keys() >= set(part.inputs):
            expected, exact = (
                r.call_by_call(part, values, upstream) for r in (reference.plain, reference.wide)
            )
        sides = (expected if ran.failure else ran, expected)
        results = [distances(side.results, exact.results, part.outputs) for side in sides]
        gradients = [distances(side.gradients, exact.gradients, part.inputs) for side in sides]
        case = part.case(values, upstream)
        return _Measured(
            part, case, ran, expected, (results[0], results[1]), (gradients[0], gradients[1])
        )

    def _examine(self, part: Part) -> None:
        self.show_progress(part.places.start, part.layer)
        if not any(call.steps for call in part.own_calls):
            return self._note_foreign_calls(part)
        # To find out again would take a compiler seconds, at each level of the model.
        if known := [
            self._lacking[key] for c in part.each_call() if (key := c.signature) in self._lacking
        ]:
            if len(part.places) == 1:
                self._values |= self.reference.plain.call_by_call(
                    replace(part, has_views=False), self._values, {}
                ).results
                return self._note_lack(part, known[0])
            for smaller in part.split():
                self._examine(smaller)
            return
        found = self._measure(part)
        if part.places == self.reference.model.places:
            self._as_a_whole = found.ran.results
        if not found.is_suspect:
            self._accept(found)
            self._note_foreign_calls(part)
        elif len(part.places) == 1:
            self._settle(found)
        else:
            before = len(self.layers)
            for smaller in part.split():
                self._examine(smaller)
            explains = ("wrong", "lacking") if found.ran.failure else ("wrong",)
            if not any(layer.status in explains for layer in self.layers[before:]):
                self._settle_fusion(found)

    def _settle_fusion(self, found: _Measured) -> None:
        """Its parts are right, each compiled by itself. So drop calls from both of its ends."""
        is_small = found.case.total_elements <= _FOR_THE_ORACLE
        if not (is_small or found.exceeds(precision_of(found.case).tolerated)):
            return
        for from_start in (False, True):
            step = len(found.part.places) // 2
            while step:
                places = found.part.places[step:] if from_start else found.part.places[:-step]
                shorter = self._measure(found.part.within(places)) if len(places) > 1 else None
                is_enough = (
                    shorter and shorter.is_suspect and shorter.ran.failure == found.ran.failure
                )
                found, step = (shorter, step) if shorter and is_enough else (found, step // 2)
        alone = self._measure(replace(found.part, has_views=False))
        found = alone if alone.is_suspect else found
        (verdict,) = self.judge([found.case])
        if verdict.failure:
            count(verdict, self.tally)
            self._note(found, "wrong", self.file(verdict, found.part.layer))

    def _settle(self, found: _Measured) -> None:
        """The oracle has the last word: on the call by itself, and then with its views."""
        alone = replace(found.part, has_views=False)
        (verdict,) = self.judge(
            [alone.case(self._values, found.part.upstream() if found.case.upstream else {})]
        )
        if verdict.status == "passed" and len(found.part.calls) > 1:
            (strided,) = self.judge([found.case])
            verdict = strided if strided.failure else verdict
        if verdict.status == "unsupported" and verdict.stopped_in_backward:
            self._note_lack(alone, f"in backward, {verdict.reason}")
            forward = self._measure(found.part, {})
            return self._settle(forward) if forward.is_suspect else self._accept(forward)
        is_right = verdict.status == "passed"
        ran = (
            self._target.whole(alone, self._values, {})
            if is_right and found.ran.failure
            else found.ran
        )
        goes_on_from = ran if is_right and not ran.failure else found.expected
        self._values |= {name: goes_on_from.results[name] for name in alone.outputs}
        if not (is_right or verdict.failure):
            self._lacking[alone.signature] = verdict.reason
            return self._note_lack(alone, verdict.reason)
        count(verdict, self.tally)
        self.tally.own_work += is_right
        self._note(
            found,
            "agrees" if is_right else "wrong",
            "" if is_right else self.file(verdict, alone.layer),
        )
        return None

    def _accept(self, found: _Measured) -> None:
        self._values |= found.ran.results
        judge, results = self.judge, found.ran.results
        is_alike = all(np.array_equal(v, found.expected.results[n]) for n, v in results.items())
        is_delegated = None if is_alike and can_delegate(judge.reference, judge.target) else False
        is_worth_watching = not self.tally.own_work and found.case.total_elements <= _TO_WATCH
        if is_delegated is None and is_worth_watching:
            (is_delegated,) = delegates([found.case], judge.reference, judge.target)
        elements = sum(result.size for result in results.values())
        count(
            Verdict("passed", found.case, elements=elements, is_delegated=is_delegated), self.tally
        )
        self.tally.compared += len(found.part.places) - 1  # a count of calls, however compiled
        self._note(found, "agrees")

    def _note_foreign_calls(self, part: Part) -> None:
        for call in part.each_call():
            if not call.own_calls[0].steps:
                self._note_lack(call, "it is no op of torch's own")

    def _note_lack(self, call: Part, reason: str) -> None:
        self.tally.unsupported[f"{call.own_calls[0].api}: {reason}"] += 1
        self.layers.append(self._layer(call, "lacking", reason))

    def _layer(self, part: Part, status: LayerStatus, note: str) -> Layer:
        apis = tuple(dict.fromkeys(call.api for call in part.own_calls))
        return Layer(self.tally.target, self.tally.device, part.layer, apis, status, note)

    def _note(self, found: _Measured, status: LayerStatus, note: str = "") -> None:
        layer, reference = self._layer(found.part, status, note), self.reference
        if not found.ran.failure:
            chains = (found.ran.results, reference.rounded)
            so_far = [largest(distances(c, reference.exact, found.part.outputs)) for c in chains]
            layer = replace(
                layer,
                own=largest(found.results[0]),
                rounding=largest(found.results[1]),
                accumulated=so_far[0],
                accumulated_rounding=so_far[1],
                gradient=largest(found.gradients[0]) if found.gradients[0] else None,
            )
        self.layers.append(layer)
