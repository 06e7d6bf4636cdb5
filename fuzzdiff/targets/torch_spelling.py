"""A case as a person would read it."""

import numpy as np

from fuzzdiff.case.model import CONSTRUCTOR, KERNEL, RANDOM_WEIGHTS, Case, Input, Step, Weight
from fuzzdiff.case.numbers import numbers_of
from fuzzdiff.ops.records import has_trait
from fuzzdiff.targets.writer import Writer

_MAX_SHOWN = 12


def _show_number(value: np.generic, digits: int) -> str:
    if value.dtype.kind not in "fc":
        return str(value)
    text = f"{value.item():.{digits}g}"
    # What sets 2.9999995 apart is that it is not 3.
    is_rounded_off = value.dtype.kind == "f" and text.lstrip("-").isdigit() and len(text) < 4
    return str(value) if is_rounded_off and float(text) != value else text


def show_number(value: np.generic) -> str:
    return _show_number(value, 16 if value.dtype in ("float64", "complex128") else 7)


def show_values(values: np.ndarray, dtype: str) -> str:
    """Such as `float32(2, 1) [1, nan]`."""
    shown = [show_number(value) for value in values.flat[:_MAX_SHOWN]]
    shape = ", ".join(map(str, values.shape))
    return f"{dtype}({shape}) [{', '.join(shown)}{', ...' if values.size > _MAX_SHOWN else ''}]"


def _show_input(tensor: Input) -> str:
    layout = "" if tensor.layout == "contiguous" else f", {tensor.layout}"
    grad = ", requires grad" if tensor.requires_grad else ""
    return f"{tensor.name} = {show_values(tensor.data, tensor.dtype)}{layout}{grad}"


class _WriterWithoutWeights(Writer):
    is_traced = True

    def load_weight(self, weight: Weight) -> None:
        """Weights are left to the reproducer."""

    def kernel_call(self, step: Step) -> str:
        called = "model" if CONSTRUCTOR in step.kwargs else step.member
        return f"{called}({self.kernel_arguments(step)})"

    def write_constructor(self, step: Step) -> None:
        if step.api.startswith(KERNEL) and CONSTRUCTOR in step.kwargs:
            made = f"model = {step.member}({self.arguments(step.kwargs[CONSTRUCTOR], {})})"
            names = ", ".join(name for name, *_ in step.kwargs.get(RANDOM_WEIGHTS, ()))
            made += ".eval()" * (self.case.train is False)
            self.emit(made + (f", with random values in {names}" if names else ""))


def describe(case: Case) -> str:
    """A line for each input and each call, in torch's spelling."""
    writer = _WriterWithoutWeights(case._replace(under=""), "cpu")
    for step in case.steps:
        writer.write_step(step)
    lines = [*map(_show_input, case.inputs), *(code for code, _ in writer.lines)]
    if case.under:
        lines.append(f"all called under torch.{case.under}")
    if case.upstream:
        layout = case.backward.layout if case.backward else "contiguous"
        strides = "" if layout == "contiguous" else f", with the upstream gradient {layout}"
        lines.append(f"backward from {', '.join(case.upstream)}{strides}")
    for step in case.steps:
        lines += [f"with the config {config} of {name}" for name, config in step.configs.items()]
    if case.outside:
        lines.append(f"the function is given {', '.join(case.outside)}")
    if case.is_program and case.returns != (case.steps[-1].name,):
        lines.append(f"return {', '.join(case.returns)}")
    for other in case.other_calls:
        shapes = [f"{tensor.name}{list(tensor.data.shape)}" for tensor in other.inputs]
        pairs = zip(numbers_of(other.steps), numbers_of(case.steps), strict=True)
        changes = dict.fromkeys(f"{new:.4g} for {old:.4g}" for new, old in pairs if new != old)
        when = "before and after" if has_trait(case, "opaque") else "before"
        lines.append(f"also called {when}, with {', '.join([*shapes, *changes])}")
    return "\n".join(lines)
