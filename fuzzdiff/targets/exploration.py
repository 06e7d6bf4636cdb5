"""torch's first run of a case, which says whether it is valid and fills in what only torch knows.

That is the names and shapes of module weights, which results can be differentiated, and the type
of every result. The completed case holds all of its data, so any other run is a plain program.
"""

import numpy as np

from fuzzdiff.case import dtypes
from fuzzdiff.case.model import KERNEL, Case, Step, TensorType, Weight
from fuzzdiff.case.observed import result_of
from fuzzdiff.case.outcome import Program, Values, unpack
from fuzzdiff.targets.writer import Writer

IMPORTS = "from fuzzdiff.worker import explore as _explore, signatures as _signatures"
_CHOSEN = result_of("")  # stands for the keys of the dict that `worker.explore` returns


class _ExploringWriter(Writer):
    modules = 0

    def write_step(self, step: Step) -> None:
        if step.api.startswith(KERNEL):
            self.emit(f"_explore.require_valid(globals(), {self.kernel_arguments(step)})")
        super().write_step(step)

    def prepare_module(self, step: Step) -> None:
        case = self.case
        self.modules += 1
        dtype = self.dtype(case.dtype if case.dtype in dtypes.INEXACT else "float32")
        seed = f"int(_seed) + {20 * self.modules}"
        self.observe(_CHOSEN, f"_explore.fill_weights(globals(), {step.name!r}, {dtype}, {seed})")
        self.set_mode(step.name)

    def write_backward(self) -> None:
        if self.case.backward is not None:
            steps, random_upstream, skip, _ = self.case.backward
            seed = "int(_seed)" if random_upstream else "None"
            self.observe(_CHOSEN, f"_explore.backward(globals(), {steps!r}, {seed}, {skip})")

    def write_final_state(self) -> None:
        gradients = self.case.backward is not None or self.has_gradients
        self.observe_inputs(gradients)
        self.observe_aliasing()
        if self.modules:
            self.observe(_CHOSEN, f"_explore.final_state(globals(), {gradients})")


def exploring_program(case: Case) -> Program:
    writer = _ExploringWriter(case._replace(upstream={}) if case.upstream else case, "cpu")
    # As data, so that the lines that use it need not be compiled again for each case.
    writer.data["_seed"] = np.array(case.seed)
    return writer.program()


def complete(case: Case, values: Values) -> Case:
    """Move what the first run chose out of `values` and into the case."""
    results, weights, upstream = {}, [], {}
    for key, packed in list(values.items()):
        if packed is None:
            continue
        role, name = key.role, key.expression
        if role == "result":
            results[name] = TensorType(packed[0], packed[1])
        elif role == "upstream":
            upstream[name] = unpack(packed)
            del values[key]
        elif role in ("parameter", "buffer"):
            module, _, path = name.partition(".")
            weights.append(Weight(module, path, packed[0], unpack(packed), role == "parameter"))
            del values[key]
    return case._replace(results=results, weights=tuple(weights), upstream=upstream)
