"""Run a part of a model. A worker reads large inputs from their files, and is sent none of them."""

from collections import ChainMap
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from fuzzdiff.case import dtypes
from fuzzdiff.case.model import Case
from fuzzdiff.case.observed import gradient_of, result_of
from fuzzdiff.case.outcome import SETUP, Program, unpack
from fuzzdiff.errors import UsageError
from fuzzdiff.execution.exploring import reason_of
from fuzzdiff.execution.side import Side
from fuzzdiff.model.parts import Part
from fuzzdiff.model.recording import Arrays, shelved
from fuzzdiff.oracle.variants import widen
from fuzzdiff.targets import Unsupported


class Ran(NamedTuple):
    """By the recording's names."""

    results: dict[str, np.ndarray]
    gradients: dict[str, np.ndarray]
    failure: str = ""  # why it did not give results of the right types


def _in_float64(case: Case) -> Case:
    """The data is left as it is, and widened only in the worker."""
    inputs = (t._replace(dtype="float64") if t.dtype in dtypes.FLOATS else t for t in case.inputs)
    return widen(case._replace(inputs=()))._replace(inputs=tuple(inputs))


def _reading_files(program: Program, case: Case) -> Program:
    data, lines, elements = dict(program.data), [], program.result_elements
    for tensor in case.inputs:
        name, stored = f"{tensor.name}_data", dtypes.storage(tensor.dtype)
        if data.get(name) is tensor.data and isinstance(tensor.data, np.memmap):
            read = f"np.load({str(tensor.data.filename)!r}, mmap_mode='c')"
            lines.append((f"{name} = np.asarray({read}, {stored!r})", None))
            elements += data.pop(name).size
        elif data.get(name) is tensor.data:
            data[name] = np.asarray(tensor.data, stored)
    owners = [*[SETUP] * len(lines), *program.owners]
    return Program([*lines, *program.lines], owners, data, elements)


@dataclass(frozen=True)
class Runner:
    side: Side
    folder: Path
    is_wide: bool = False  # it computes in float64

    def whole(self, part: Part, values: Arrays, upstream: Arrays) -> Ran:
        case = part.case(values, upstream)
        case = _in_float64(case) if self.is_wide else case
        try:
            program = _reading_files(self.side.translate(case), case)
        except Unsupported as limit:
            return Ran({}, {}, str(limit))
        results = {result_of(part.names[name]): name for name in part.outputs}
        gradients = {gradient_of(part.names[name]): name for name in part.inputs}
        ((seen, stop),) = self.side.run([program.observing({*results, *gradients})])
        if stop:
            return Ran({}, {}, reason_of(stop))
        for key in results:
            if (
                not self.is_wide
                and ((packed := seen.get(key)) and packed[:2]) != case.results[key.name]
            ):
                return Ran({}, {}, "its result has another shape or dtype")
        found = (
            {
                name: shelved(self.folder, unpack(packed))
                for key, name in keys.items()
                if (packed := seen.get(key))
            }
            for keys in (results, gradients)
        )
        return Ran(next(found), next(found))

    def call_by_call(self, part: Part, given: Arrays, upstream: Arrays) -> Ran:
        """For the reference, which so never holds more than one call's weights."""
        recording, made, gradients = part.recording, dict[str, np.ndarray](), dict(upstream)
        wanted = set(map(id, part.calls))
        places = (i for i in range(part.places.stop) if id(recording.calls[i]) in wanted)
        calls = [
            replace(part, places=range(i, i + 1), has_views=False)
            for i in places
            if recording.calls[i].steps
        ]
        values = ChainMap(made, dict(given))

        def run(call: Part, upstream: Arrays) -> Ran:
            ran = self.whole(call, values, upstream)
            if ran.failure:
                api = call.own_calls[0].api
                raise UsageError(
                    f"{call.layer} cannot be recorded: when repeated, {api} fails: {ran.failure}"
                )
            return ran

        if len(calls) == 1:
            return run(calls[0], upstream)
        for call in calls:
            made |= run(call, {}).results
        for call in reversed(calls):
            if incoming := {
                name: gradients.pop(name) for name in call.outputs if name in gradients
            }:
                for name, gradient in run(call, incoming).gradients.items():
                    is_first = name not in gradients
                    gradients[name] = (
                        gradient if is_first else shelved(self.folder, gradients[name] + gradient)
                    )
        return Ran(made, gradients)
