"""Write a case as a program. This class spells torch's API; other frameworks override its parts."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from fuzzdiff.case import dtypes
from fuzzdiff.case.model import (
    CONSTRUCTOR,
    KERNEL,
    MODULE_WEIGHTS,
    RANDOM_WEIGHTS,
    Case,
    Constant,
    Device,
    DType,
    Input,
    Ref,
    Step,
    Weight,
)
from fuzzdiff.case.observed import Observed, gradient_of, result_of, state_of
from fuzzdiff.case.outcome import BACKWARD, FINAL, SETUP, Program, within
from fuzzdiff.ops.writes import written_inputs
from fuzzdiff.targets import regions, source


@lru_cache(maxsize=1024)
def _as_identifier(name: str) -> str:
    return re.sub(r"\W+", "_", name)


@lru_cache(maxsize=1024)
def _subscripted(path: str) -> str:
    """`layers.0.weight` as `layers[0].weight`."""
    return re.sub(r"\.(\d+)(?=\.|$)", r"[\1]", path)


class Writer:
    function = "kernel"  # the variable that holds the user's function, in `fuzzdiff kernel`
    is_traced = False  # so that control flow needs operators of its own

    def __init__(self, case: Case, device: str, root: str = "torch", framework: str = "") -> None:
        self.case = case
        self.device = device
        self.root = root  # the name under which the framework is imported
        self.steps: Sequence[Step] = case.alternatives.get(framework, case.steps)
        self.lines: list[tuple[str, Observed | None]] = []
        self.owners: list[str] = []
        self.data: dict[str, np.ndarray] = {}
        self.owner = SETUP
        self._depth = 0  # in the bodies of functions
        self.written = written_inputs(case)
        # Input or parameter step -> the variable with its gradient.
        self.leaves: dict[str, str] = {}

    def program(self) -> Program:
        self.write_seed()
        for tensor in self.case.inputs:
            self.write_input(tensor)
        self.write_steps()
        self.observe_returns()
        self.owner = BACKWARD
        self.write_backward()
        self.owner = FINAL
        self.write_final_state()
        return Program(self.lines, self.owners, self.data)

    def emit(self, code: str) -> None:
        self.lines.append((code, None))
        self.owners.append(self.owner)

    def observe(self, key: Observed, expression: str) -> None:
        """Have the value of `expression` compared with the reference's value for this key."""
        if not isinstance(key, Observed):  # it would match nothing, and so go uncompared
            raise TypeError(f"make the key {key!r} with result_of, gradient_of or state_of")
        self.lines.append((expression, key))
        self.owners.append(self.owner)

    def array(self, name: str, values: np.ndarray) -> str:
        """Make `values` available to the program, and return the name to use."""
        if not name.isidentifier():
            name = _as_identifier(name)
        self.data[name] = values
        return name

    # Values

    def render(self, value: Any) -> str:
        kind = type(value)
        if kind is Ref:
            return value.name
        if kind is int or kind is bool or kind is str:
            return repr(value)
        if kind is DType:
            return self.dtype(value.name)
        if kind is Constant:
            return self.qualify(value.api)
        if kind is Device:
            return self.device_literal()
        return source.literal(value, self.render)

    def arguments(self, args: Iterable[Any], kwargs: Mapping[str, Any]) -> str:
        render = self.render
        return ", ".join([*map(render, args), *[f"{k}={render(v)}" for k, v in kwargs.items()]])

    def qualify(self, api: str) -> str:
        return f"{self.root}.{api.partition('.')[2]}"

    def dtype(self, name: str) -> str:
        return f"{self.root}.{name}"

    def device_literal(self) -> str:
        return repr(self.device)

    def seed_random(self) -> str:
        return f"{self.root}.manual_seed({self.case.seed})"

    def write_seed(self) -> None:
        if self.case.check is not None:  # random ops are judged by a check
            self.emit(self.seed_random())

    # Inputs

    def tensor(self, array: str, dtype: str) -> str:
        """An expression for a new tensor with the values of a NumPy expression."""
        if dtype in dtypes.AS_FLOAT32:
            return f"{self.root}.tensor({array}).to({self.dtype(dtype)})"
        return f"{self.root}.tensor({array})"

    def permute(self, tensor: str, order: list[int]) -> str:
        return f"{tensor}.permute({order})"

    def expand(self, tensor: str, shape: list[int]) -> str:
        return f"{tensor}.expand({shape})"

    def require_grad(self, name: str, expression: str) -> None:
        self.emit(f"{name} = {expression}.requires_grad_()")

    def laid_out(self, tensor: Input, array: str) -> str:
        """An expression for `tensor` with the strides of its layout."""
        layout, dtype, rank = tensor.layout, tensor.dtype, tensor.data.ndim
        if layout == "contiguous" or (layout == "expanded" and tensor.name in self.written):
            return self.tensor(array, dtype)
        if layout == "sliced":
            return self.tensor(f"np.repeat({array}, 2, -1)", dtype) + "[..., ::2]"
        if layout == "offset":
            return (
                self.tensor(f"np.concatenate([{array}[..., -1:], {array}], -1)", dtype)
                + "[..., 1:]"
            )
        if layout == "expanded":
            return self.expand(self.tensor(f"{array}[:1]", dtype), list(tensor.data.shape))
        stored = [0, *range(2, rank), 1] if layout == "channels-last" else list(range(rank))[::-1]
        dense = self.tensor(f"{array}.transpose({stored}).copy()", dtype)
        return self.permute(dense, [stored.index(axis) for axis in range(rank)])

    def write_input(self, tensor: Input) -> None:
        name = tensor.name
        expression = self.laid_out(tensor, self.array(f"{name}_data", tensor.data))
        if not tensor.requires_grad:
            self.emit(f"{name} = {expression}")
            return
        leaf = self.leaves[name] = self.leaf_of(name)
        self.require_grad(leaf, expression)
        if leaf != name:
            self.emit(f"{name} = {leaf}.clone()")

    def leaf_of(self, name: str) -> str:
        """A leaf that requires a gradient may not be written in place, so the input is its copy."""
        return f"{name}_leaf" if name in self.written else name

    def write_other_inputs(self, other: Case, suffix: str) -> None:
        """Those of one of the case's other calls. Their gradients are not looked at."""
        leaves = dict(self.leaves)
        self.written |= {name + suffix for name in self.written}
        for tensor in other.inputs:
            self.write_input(tensor._replace(name=tensor.name + suffix))
        self.leaves = leaves

    # Steps

    def write_steps(self) -> None:
        for step in self.steps:
            self.owner = step.name
            self.write_step(step)
            if not step.builds_module and step.kind != "closure":
                self.observe_step(step)

    def observe_step(self, step: Step) -> None:
        # The inner steps of an alternative have no counterpart.
        has_counterpart = self.steps is self.case.steps or step is self.steps[-1]
        if has_counterpart and step.name not in self.case.returns:
            self.observe(result_of(step.name), step.name)

    def observe_returns(self) -> None:
        for name in self.case.returns:
            self.observe(result_of(name), name)

    def observe_aliasing(self) -> None:
        """In torch's own spelling, for the writers whose targets promise to keep it."""
        for name in self.case.returns if self.case.is_program else ():
            for tensor in self.case.inputs:
                key = Observed("alias", f"{name}.{tensor.name}")
                self.observe(key, f"torch._C._is_alias_of({name}, {tensor.name})")

    def write_step(self, step: Step) -> None:
        if step.kind == "closure":
            self.write_closure(step)
        elif step.kind == "region":
            self.write_region(step)
        elif step.kind == "assign":
            self.write_assignment(step)
            self.emit(f"{step.name} = None")
        elif step.api == "torch.Tensor.__setitem__":
            self.write_item_assignment(step)
            self.emit(f"{step.name} = {self.render(step.args[0])}")
        else:
            self.write_constructor(step)
            self.emit_call(f"{step.name} = {self.expression(step)}")
            if step.builds_module:
                self.prepare_module(step)
            elif step.api == "torch.nn.Parameter":
                self.leaves[step.name] = step.name

    def emit_call(self, statement: str) -> None:
        """Emit a statement that computes, as opposed to one that prepares data."""
        if self.case.under and not self._depth and self.owner != BACKWARD:
            is_autocast = self.case.under == "autocast"
            manager = regions.autocast(self.device) if is_autocast else "torch.no_grad()"
            statement = within(manager, statement)
        self.emit(statement)

    def write_assignment(self, step: Step) -> None:
        self.emit(f"{self.render(step.args[0])}.{step.member} = {self.render(step.args[1])}")

    def write_item_assignment(self, step: Step) -> None:
        item = source.operator("__getitem__", step.args, self.render)
        self.emit_call(f"{item} = {self.render(step.args[2])}")

    def captured(self, steps: Iterable[Step]) -> list[str]:
        """The statements for `steps`, indented for the body of a function and not emitted."""
        start = len(self.lines)
        self._depth += 1
        for step in steps:
            self.write_step(step)
        self._depth -= 1
        body = [f"    {row}" for code, _ in self.lines[start:] for row in code.splitlines()]
        del self.lines[start:], self.owners[start:]
        return body

    def write_closure(self, step: Step) -> None:
        body = self.captured(step.body)
        self.emit(
            "\n".join([f"def {step.name}():", *body, f"    return {self.render(step.args[0])}"])
        )

    def write_region(self, step: Step) -> None:
        body = self.captured(step.body)
        definitions, statement = regions.region_source(step, body, self.device, self.is_traced)
        for definition in definitions:
            self.emit(definition)
        self.emit_call(statement)

    def expression(self, step: Step) -> str:
        """The call, with the same names and arguments as in torch."""
        args, kind = step.args, step.kind
        if kind == "function":
            if step.api.startswith(KERNEL):
                return self.kernel_call(step)
            return f"{self.qualify(step.api)}({self.arguments(args, step.kwargs)})"
        receiver = self.render(args[0])
        if kind == "call":
            return f"{receiver}({self.arguments(args[1:], step.kwargs)})"
        member = step.member
        if kind == "attribute":
            return f"{receiver}.{member}"
        if member[0] == "_" and (spelled := source.operator(member, args, self.render)):
            return spelled
        return f"{receiver}.{member}({self.arguments(args[1:], step.kwargs)})"

    def kernel_call(self, step: Step) -> str:
        return f"{self.callee(step)}({self.kernel_arguments(step)})"

    @property
    def _place_of_weights(self) -> str:
        dtype = next((t.dtype for t in self.case.inputs if t.dtype in dtypes.FLOATS), None)
        return f"{dtype and self.dtype(dtype)}, {self.device!r}"

    def write_constructor(self, step: Step) -> None:
        """Of a user's module that each side builds from the same seed."""
        if not step.api.startswith(KERNEL) or CONSTRUCTOR not in step.kwargs:
            return
        given = [self.function, self.render(step.kwargs[CONSTRUCTOR]), str(self.case.seed)]
        given += [self._place_of_weights, *["training=False"] * (self.case.train is False)]
        if weights := step.kwargs.get(RANDOM_WEIGHTS):
            given.append(f"random_weights={self.render(weights)}")
        owner, self.owner = self.owner, SETUP
        self.emit(f"model = built({', '.join(given)})")
        self.owner = owner

    def callee(self, step: Step) -> str:
        """The user's function, or a copy of their module that has the case's weights."""
        if CONSTRUCTOR in step.kwargs:
            return "model"
        if (weights := step.kwargs.get(MODULE_WEIGHTS)) is None:
            return self.function
        return f"with_weights({self.function}, {self.render(weights)}, {self._place_of_weights})"

    def kernel_arguments(self, step: Step) -> str:
        return self.arguments(step.args, step.passed_kwargs)

    # Modules

    def prepare_module(self, step: Step) -> None:
        weights = [weight for weight in self.case.weights if weight.module == step.name]
        if weights and self.case.dtype in dtypes.INEXACT and self.case.dtype != "float32":
            self.cast_module(step.name, self.case.dtype)
        for weight in weights:
            if weight.dtype in dtypes.INEXACT:
                self.load_weight(weight)
        self.set_mode(step.name)

    def set_mode(self, module: str) -> None:
        if self.case.train is not None:
            self.emit(f"{module}.train()" if self.case.train else f"{module}.eval()")

    def cast_module(self, module: str, dtype: str) -> None:
        self.emit(f"{module}.to({self.dtype(dtype)})")

    def weight_variable(self, weight: Weight) -> str:
        return _subscripted(f"{weight.module}.{weight.path}")

    def weight_array(self, weight: Weight) -> str:
        return self.array(f"{weight.module}_{weight.path}_data", weight.data)

    def load_weight(self, weight: Weight) -> None:
        values = self.tensor(self.weight_array(weight), weight.dtype)
        self.emit(f"{self.weight_variable(weight)}.data.copy_({values})")

    # Gradients and final state

    def upstream_tensors(self) -> list[str]:
        """An expression for the gradient fed into each key of `case.upstream`."""
        return [
            self.tensor(self.array(f"{key}_upstream", values), self.case.results[key].dtype)
            for key, values in self.case.upstream.items()
        ]

    def write_backward(self) -> None:
        outputs, upstream = list(self.case.upstream), self.upstream_tensors()
        if len(outputs) == 1:
            self.emit_call(f"{outputs[0]}.backward({upstream[0]})")
        elif outputs:
            lists = f"[{', '.join(outputs)}], [{', '.join(upstream)}]"
            self.emit_call(f"{self.root}.autograd.backward({lists})")

    @property
    def has_gradients(self) -> bool:
        case = self.case
        return bool(case.upstream) or any(step.member == "backward" for step in case.all_steps())

    def write_final_state(self) -> None:
        gradients = self.has_gradients
        self.observe_inputs(gradients)
        removed = [
            (step.args[0].name, step.member)
            for step in self.steps
            if step.kind == "assign" and step.args[1] is None
        ]
        for weight in self.case.weights:
            if (weight.module, weight.path) not in removed:
                self.observe_weight(weight, gradients and weight.trainable)

    def observe_inputs(self, gradients: bool) -> None:
        for tensor in self.case.inputs:
            self.observe_input_state(tensor.name)
        if gradients:
            for name, leaf in self.leaves.items():
                self.observe(gradient_of(name), f"{leaf}.grad")

    def observe_input_state(self, name: str) -> None:
        self.observe(state_of(name), name)

    def observe_weight(self, weight: Weight, gradient: bool) -> None:
        key, variable = f"{weight.module}.{weight.path}", self.weight_variable(weight)
        self.observe(state_of(key), variable)
        if gradient:
            self.observe(gradient_of(key), f"{variable}.grad")
