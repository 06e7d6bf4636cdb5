"""Write a case as a static program: first build all of it, then run it and look at the results."""

import itertools
import textwrap
from collections.abc import Mapping
from typing import Any

import numpy as np

from fuzzdiff.case import dtypes
from fuzzdiff.case.model import Case, Input, Step, Weight
from fuzzdiff.case.observed import Observed, gradient_of, state_of
from fuzzdiff.case.outcome import BACKWARD, FINAL, SETUP, Program
from fuzzdiff.ops.writes import mutates
from fuzzdiff.targets.base import Unsupported
from fuzzdiff.targets.paddle.writer import PaddleWriter
from fuzzdiff.targets.rules import Slot

STATIC_LIMITS = {
    r"only (?:be )?(?:supported|used|available|works?) (?:in|under) (?:dygraph|dynamic|imperative)"
    r"|(?:not|n't) (?:currently )?(?:be )?support(?:ed)? (?:in |for |under )?(?:the )?"
    r"(?:static|[Pp][Ii][Rr])": "only in the dynamic graph",
    r"We only support '(\w+)\(\)' in dynamic graph mode": r"\1 is only in the dynamic graph",
    # How lowering a program says that it found no kernel for a dtype.
    r"op \[pd_op.(\w+)\] kernel \w+ args \(0\) defs should": r"no static \1 kernel for this dtype",
    r"Check data type error for op: (\w+),.* expected_dtype: \w": r"static \1 lacks this dtype",
}


def refuse_writes(writer: PaddleWriter) -> None:
    if any(mutates(step, writer.steps) for step in writer.steps if step.member != "__setitem__"):
        raise Unsupported("Paddle documents that a static graph does not work in place")
    if any(step.member == "__setitem__" and _is_view(writer, step) for step in writer.steps):
        raise Unsupported("a static graph has no views to write through")


def _is_view(writer: PaddleWriter, assignment: Step) -> bool:
    """Whether the tensor that is written to, or another name for it, came from an earlier step."""
    earlier = writer.steps[: writer.steps.index(assignment)]
    return any(step.args[:1] == assignment.args[:1] or step.name == assignment.args[0].name
               for step in earlier if step.member != "__setitem__")  # fmt: skip


def _dictionary(expressions: Mapping[Any, str]) -> str:
    return "{" + ", ".join(f"{str(key)!r}: {value}" for key, value in expressions.items()) + "}"


class StaticWriter(PaddleWriter):
    def __init__(self, case: Case, device: str) -> None:
        super().__init__(case, device)
        self.feed: dict[str, str] = {}  # placeholder -> its array
        self.wanted: dict[Observed, str] = {}  # key -> its value in the graph
        self.layer_dtype = case.dtype if case.weights and case.dtype in dtypes.FLOATS else "float32"
        self.differentiated: dict[Observed, str] = {}  # key -> the input or weight

    def program(self) -> Program:
        refuse_writes(self)
        if any(step.member in ("backward", "grad") for step in self.case.all_steps()):
            raise Unsupported("a static graph has no `backward` or `grad` of a tensor")
        self.write_start()
        start = len(self.lines)
        self.write_steps()
        self.observe_returns()
        self.owner = BACKWARD
        self.write_backward()
        self.owner = FINAL
        self.write_final_state()
        self.finish_graph(start)
        self.owner = self.steps[-1].name
        self.write_run()
        for key in self.wanted:
            self.observe_now(key, f"results[{str(key)!r}]")
        return Program(self.lines, self.owners, self.data)

    def write_start(self) -> None:
        # Layers take the default dtype, which outlives a case.
        self.emit("paddle.set_default_dtype('float32')")
        self.write_seed()
        self.emit("graph = Graph()")
        start = len(self.lines)
        for tensor in self.case.inputs:
            self.write_input(tensor)
        self.enclose(start)

    def enclose(self, start: int) -> None:
        """Put the lines from `start` on into one `with graph` block for each owner."""
        owned = list(zip(self.owners[start:], self.lines[start:], strict=True))
        del self.lines[start:], self.owners[start:]
        for self.owner, group in itertools.groupby(owned, lambda pair: pair[0]):
            body = "\n".join(code for _, (code, _) in group)
            self.emit("with graph:\n" + textwrap.indent(body, "    "))

    def finish_graph(self, start: int) -> None:
        """Name what to fetch, close the graph that began at line `start`, and load the weights."""
        self.emit(f"wanted = {_dictionary(self.wanted)}")
        self.enclose(start)
        self.owner = SETUP
        if any(step.builds_module for step in self.steps):
            self.emit("graph.start()")

    def write_run(self) -> None:
        self.emit(f"results = graph.run({_dictionary(self.feed)}, wanted)")

    def observe(self, key: Observed, expression: str) -> None:
        self.wanted[key] = expression

    def observe_now(self, key: Observed, expression: str) -> None:
        super().observe(key, expression)

    def placeholder(self, name: str, array: str, dtype: str) -> str:
        if dtype in dtypes.FLOAT8:
            raise Unsupported("a static graph is not fed float8")
        values: np.ndarray = self.data[array]
        self.feed[name] = array
        declared = f"paddle.static.data({name!r}, {list(values.shape)}, {str(values.dtype)!r})"
        return declared + (".astype('bfloat16')" if dtype == "bfloat16" else "")

    def write_input(self, tensor: Input) -> None:
        # What is fed is copied, so a static graph never sees a layout.
        name = tensor.name
        expression = self.placeholder(name, self.array(f"{name}_data", tensor.data), tensor.dtype)
        if not tensor.requires_grad:
            self.emit(f"{name} = {expression}")
            return
        leaf = self.differentiated[gradient_of(name)] = self.leaf_of(name)
        self.require_grad(leaf, expression)
        if leaf != name:
            self.emit(f"{name} = {leaf}")

    def write_step(self, step: Step) -> None:
        if step.api == "torch.nn.Parameter":
            raise Unsupported("no translation of a free parameter to a static graph")
        casts = step.builds_module and self.layer_dtype != "float32"
        if casts:
            self.emit(f"paddle.set_default_dtype({self.layer_dtype!r})")
        super().write_step(step)
        if casts:
            self.emit("paddle.set_default_dtype('float32')")

    def write_item_assignment(self, step: Step) -> None:
        tensor, index, value = map(self.render, step.args)
        self.emit(f"{tensor} = paddle.static.setitem({tensor}, {index}, {value})")

    def cast_module(self, module: str, dtype: str) -> None:
        if dtype != self.layer_dtype:
            raise Unsupported("a static graph has no complex layers")

    def store_weight(self, variable: str, array: str, dtype: str) -> None:
        values = f"np.array({array}, order='C')"
        if dtype == "bfloat16":
            values = f"({values}.view('uint32') >> 16).astype('uint16')"
        self.emit(f"graph.weights[{variable}.name] = {values}")

    def write_backward(self) -> None:
        if not self.case.upstream:
            return
        slots = {key: Slot(leaf) for key, leaf in self.differentiated.items()}
        for weight in self.case.weights:
            if weight.trainable and (slot := self.slot(weight)):
                key = gradient_of(f"{weight.module}.{weight.path}")
                self.differentiated[key] = self.weight_variable(weight._replace(path=slot.path))
                slots[key] = slot
        upstream = []
        for output, values in self.case.upstream.items():
            array = self.array(f"{output}_upstream", values)
            upstream.append(self.placeholder(array, array, self.case.results[output].dtype))
        lists = (self.case.upstream, self.differentiated.values(), upstream)
        arguments = ", ".join(f"[{', '.join(items)}]" for items in lists)
        self.emit(f"grads = paddle.static.gradients({arguments})")
        for position, (key, slot) in enumerate(slots.items()):
            self.observe(key, slot.read_gradient(f"grads[{position}]"))

    def observe_inputs(self, gradients: bool) -> None:
        for tensor in self.case.inputs:
            if tensor.name in self.written:
                self.observe(state_of(tensor.name), tensor.name)

    def observe_weight(self, weight: Weight, gradient: bool) -> None:
        super().observe_weight(weight, False)
