"""One step of a recorded model as a case of its own, on the tensors that torch gave it."""

from fuzzdiff.case import dtypes
from fuzzdiff.case.model import Backward, Case, Input, Ref, Step
from fuzzdiff.case.observed import result_of
from fuzzdiff.case.outcome import Values, unpack
from fuzzdiff.ops.blamed_step import SNAPSHOT, differentiates

_PARAMETER = "torch.nn.Parameter"
_SETTINGS = ("train", "eval", "to", "float", "double", "half", "bfloat16")
_SEEDS_OF_A_MODULE = 20  # as in `targets.exploration`


class Cutter:
    def __init__(self, case: Case, values: Values) -> None:
        """`values` are torch's results for the case."""
        self._case, self._values = case, values
        self._inputs = {tensor.name: tensor for tensor in case.inputs}
        self._steps = {step.name: step for step in case.steps}
        self._with_gradient = _requiring_gradients(case) & _differentiated(case)

    def computing_steps(self) -> list[Step]:
        return [
            step
            for step in self._case.calls
            if self._case.results_of(step.name)
            and not (step.name.endswith(SNAPSHOT) or step.api == _PARAMETER)
            and not differentiates(step)
        ]

    def cut(self, last: Step, depth: int = 1) -> Case:
        """With a `depth` of 2, the steps that make its tensors come along, and so on."""
        inputs: dict[str, Input] = {}
        kept: set[str] = set()

        def keep(step: Step, depth: int) -> None:
            kept.add(step.name)
            for name in step.uses:
                if name in kept:
                    continue
                is_cut = name in self._inputs or (depth <= 1 and step.kind != "assign")
                if is_cut and (tensor := self._as_input(name)):
                    inputs[name] = tensor
                else:
                    keep(self._steps[name], depth - 1)
                    for setting in self._settings(name, last):
                        keep(setting, 1)

        keep(last, depth)
        case = self._case
        # A module's weights follow from the seed and its place among the modules.
        modules = [step.name for step in case.steps if step.builds_module]
        place = next((place for place, name in enumerate(modules) if name in kept), 0)
        is_random = case.backward is None or case.backward.random_upstream
        return case._replace(
            inputs=tuple(tensor for name, tensor in inputs.items() if name not in kept),
            steps=tuple(step for step in case.steps if step.name in kept),
            backward=Backward((last.name,), is_random)
            if last.name in self._with_gradient
            else None,
            seed=case.seed + _SEEDS_OF_A_MODULE * place,
            results={},
            weights=(),
            upstream={},
        )

    def _as_input(self, name: str) -> Input | None:
        """None for what is no tensor, such as a module or a tuple."""
        if name in self._inputs:
            return self._inputs[name]
        packed = self._values.get(result_of(name))
        if packed is None or packed[0] not in dtypes.ALL:
            return None
        requires_grad = name in self._with_gradient and packed[0] in dtypes.INEXACT
        return Input(name, packed[0], unpack(packed), requires_grad=requires_grad)

    def _settings(self, module: str, before: Step) -> list[Step]:
        """The steps that set a module's mode, dtype or attributes."""
        if not self._steps[module].builds_module:
            return []
        return [
            step
            for step in self._case.steps[: list(self._steps).index(before.name)]
            if step.args[:1] == (Ref(module),)
            and (step.kind == "assign" or step.member in _SETTINGS)
        ]


def _requiring_gradients(case: Case) -> set[str]:
    names = {tensor.name for tensor in case.inputs if tensor.requires_grad}
    for step in case.steps:
        is_leaf = step.builds_module or step.api == _PARAMETER
        if is_leaf or (step.member not in ("detach", "data") and not names.isdisjoint(step.uses)):
            names.add(step.name)
    return names


def _differentiated(case: Case) -> set[str]:
    """What a backward pass of the test goes through."""
    names = set(case.backward.steps if case.backward else ())
    for step in reversed(case.steps):
        if differentiates(step) or (step.name in names and step.member != "detach"):
            names.update(step.uses)
    return names
