"""OneFlow's static mode: the calls of a case as one `nn.Graph`, backward included."""

from collections.abc import Mapping
from typing import ClassVar

from fuzzdiff.case.model import Case, Input, Step, refs_in
from fuzzdiff.case.observed import Observed, gradient_of, result_of, state_of
from fuzzdiff.case.outcome import FINAL, Program
from fuzzdiff.ops.blamed_step import blamed_step
from fuzzdiff.ops.writes import writes_in_place
from fuzzdiff.targets.base import Target, Unsupported
from fuzzdiff.targets.oneflow.eager import OneFlowTarget
from fuzzdiff.targets.oneflow.limits import DECLARED_LIMITS, GRAPH_LIMITS
from fuzzdiff.targets.oneflow.writer import SYNCHRONIZE, OneFlowWriter

# A graph copies its arguments, so a call that updates one must be given a buffer.
_UPDATES_ARGUMENTS = ("batch_norm", "instance_norm")


class GraphWriter(OneFlowWriter):
    """Modules are built eagerly and hung on one module, whose `forward` makes the other calls."""

    def __init__(self, case: Case, device: str) -> None:
        super().__init__(case, device)
        self.members: dict[str, str] = {}  # variable -> what `graph_model` keeps under that name
        self.arguments_of_graph: list[str] = []
        self.copies: list[str] = []  # statements that open `forward`

    def program(self) -> Program:
        building, computing = self.split_steps()
        self.write_seed()
        for tensor in self.case.inputs:
            self.write_input(tensor)
        for step in building:
            self.owner = step.name
            self.write_step(step)
        self.owner = blamed_step(self.case).name
        outputs = self.outputs(computing)
        self.refuse_empty_batches(outputs)
        self.write_model(computing, outputs)
        gradients = self.gradients()
        self.write_graph(outputs, gradients)
        for position, key in enumerate([*outputs, *gradients]):
            self.observe(key, f"graph_results[{position}]")
        self.owner = FINAL
        self.observe_state()
        return Program(self.lines, self.owners, self.data)

    def split_steps(self) -> tuple[list[Step], list[Step]]:
        """The steps that build modules, and those that go into the graph."""
        building: list[Step] = []
        computing: list[Step] = []
        for step in self.steps:
            if step.kind == "closure" or step.api.startswith("torch.optim."):
                raise Unsupported("nn.Graph steps an optimizer only by itself")
            if step.member in ("backward", "grad", "requires_grad_"):
                raise Unsupported(f"nn.Graph has no explicit {step.member}")
            if self.builds(step):
                if set(step.uses) & {earlier.name for earlier in computing}:
                    raise Unsupported("nn.Graph cannot build a module from its own results")
                building.append(step)
                self.members[step.name] = step.name
            elif step.kind == "assign" or self.changes_module(step):
                if computing:
                    raise Unsupported("nn.Graph cannot change a module between calls")
                building.append(step)
            else:
                self.refuse_aliasing(step)
                computing.append(step)
        if not computing:
            raise Unsupported("there is no call to put in a graph")
        return building, computing

    @staticmethod
    def builds(step: Step) -> bool:
        is_own_module = step.kind == "function" and step.api.startswith("oneflow.nn.image.")
        return step.builds_module or is_own_module or step.api == "torch.nn.Parameter"

    def changes_module(self, step: Step) -> bool:
        is_method = step.kind == "method" and not step.api.startswith("torch.Tensor.")
        return is_method and step.api.startswith("torch.") and step.member != "__getitem__"

    def refuse_aliasing(self, step: Step) -> None:
        """In a graph a view is a copy, so a write reaches neither its base nor the base's views."""
        if not (writes_in_place(step) and step.args):
            return
        written = next(refs_in(step.args[0]), "")
        source = self.producers.get(written)
        position = next(i for i, other in enumerate(self.steps) if other is step)
        views = {
            earlier.name
            for earlier in self.steps[:position]
            if written in refs_in(earlier.args[:1]) and earlier.member != "clone"
        }
        read_later = refs_in([later.args for later in self.steps[position + 1 :]])
        if (source is not None and source.member != "clone") or views.intersection(read_later):
            raise Unsupported("nn.Graph has no views to write through")

    def write_input(self, tensor: Input) -> None:
        name = tensor.name
        array = self.array(f"{name}_data", tensor.data)
        if tensor.requires_grad and self.case.upstream:
            # Only parameters get gradients, and a graph makes them contiguous.
            leaf = self.leaves[name] = self.leaf_of(name)
            self.emit(f"{leaf} = flow.nn.Parameter({self.tensor(array, tensor.dtype)})")
            self.members[leaf] = leaf
            self.copies += [f"{name} = {leaf}.clone()"] if leaf != name else []
        else:
            as_given = tensor._replace(layout="contiguous") if self.keeps_buffers else tensor
            self.emit(f"{name} = {self.laid_out(as_given, array)}")
            self.arguments_of_graph.append(name)

    @property
    def keeps_buffers(self) -> bool:
        return any(step.member in _UPDATES_ARGUMENTS for step in self.steps)

    def outputs(self, computing: list[Step]) -> dict[Observed, str]:
        """By key, the expression that `forward` returns."""
        # A result is read when the graph has run, by when a write may have changed an earlier one.
        shown = computing if self.steps is self.case.steps and not self.written else computing[-1:]
        outputs = {}
        for name in self.case.returns or [step.name for step in shown]:
            if name in self.case.results:
                outputs[result_of(name)] = name
            elif self.case.results_of(name):
                outputs[result_of(name)] = f"list({name})"
        if not outputs and not self.written:
            raise Unsupported("nn.Graph returns tensors only")
        if not self.case.differentiated_steps <= {step.name for step in computing}:
            raise Unsupported("nn.Graph cannot differentiate a result from outside it")
        written = (tensor.name for tensor in self.case.inputs if tensor.name in self.written)
        return outputs | {state_of(name): name for name in written}

    def refuse_empty_batches(self, outputs: Mapping[Observed, str]) -> None:
        """Whatever its ops, a graph aborts on these, which would be a finding under every op."""
        shapes = [tensor.data.shape for tensor in self.case.inputs]
        shapes += [result.shape for key in outputs for result in self.case.results_of(key.name)]
        shapes += [weight.data.shape for weight in self.case.weights]
        if any(shape[:1] == (0,) for shape in shapes):
            raise Unsupported("nn.Graph takes and returns no tensor whose first axis is empty")

    def gradients(self) -> dict[Observed, str]:
        """By key, the parameter. While a graph is built, its `grad` is a node of the graph."""
        if not self.case.upstream:
            return {}
        leaves = {gradient_of(name): leaf for name, leaf in self.leaves.items()}
        return leaves | {
            gradient_of(f"{weight.module}.{weight.path}"): self.weight_variable(weight)
            for weight in self.case.weights
            if weight.trainable and self.slot(weight)
        }

    def write_model(self, computing: list[Step], outputs: Mapping[Observed, str]) -> None:
        buffers = self.arguments_of_graph if self.keeps_buffers else []
        if buffers:
            self.arguments_of_graph = []
        returned = [*outputs.values(), *self.case.upstream]
        body = [
            *(f"    {name} = self.{name}_" for name in [*self.members, *buffers]),
            *(f"    {statement}" for statement in self.copies),
            *self.captured(computing),
            f"    return [{', '.join(returned)}]",
        ]
        signature = ", ".join(["self", *self.arguments_of_graph])
        head = f"class Model(flow.nn.Module):\n    def forward({signature}):"
        self.emit("\n".join([head, *(f"    {row}" for row in body)]))
        self.emit("graph_model = Model()")
        # With a suffix, since a step may be named like a method of Module.
        for name in self.members:
            self.emit(f"graph_model.{name}_ = {name}")
        for name in buffers:
            self.emit(f"graph_model.register_buffer('{name}_', {name})")

    def write_graph(
        self, outputs: Mapping[Observed, str], gradients: Mapping[Observed, str]
    ) -> None:
        inputs = ", ".join(self.arguments_of_graph)
        setup = ["super().__init__()", "self.model = graph_model"]
        if gradients:
            # A graph has a backward pass only if it has an optimizer. This one gets a parameter of
            # its own, since it works in float32 only and would move the weights being compared.
            self.emit("graph_model.idle = flow.nn.Parameter(flow.zeros(1))")
            setup.append("self.add_optimizer(flow.optim.SGD([graph_model.idle]))")
            count = len(outputs)
            read = ", ".join(f"{parameter}.grad" for parameter in gradients.values())
            parameters = "graph_inputs, graph_upstream"
            build = [
                "graph_results = self.model(*graph_inputs)",
                *_backward(count, len(self.case.upstream)),
                f"return [*graph_results[:{count}], {read}]",
            ]
            call = f"[{inputs}], [{', '.join(self.upstream_tensors())}]"
        else:
            parameters, call = "graph_inputs", f"[{inputs}]"
            build = ["return self.model(*graph_inputs)"]
        rows = [
            "class Graph(flow.nn.Graph):",
            "    def __init__(self):",
            *(f"        {row}" for row in setup),
            f"    def build(self, {parameters}):",
            *(f"        {row}" for row in build),
        ]
        self.emit("\n".join(rows))
        self.emit(f"graph_results = Graph()({call})\n{SYNCHRONIZE}")

    def observe_state(self) -> None:
        for tensor in self.case.inputs:
            if tensor.name not in self.written:
                self.observe(state_of(tensor.name), tensor.name)
        for weight in self.case.weights:
            self.observe_weight(weight, gradient=False)


def _backward(first: int, count: int) -> list[str]:
    """Differentiate `count` results, from position `first` on."""
    if count == 1:
        return [f"graph_results[{first}].backward(graph_upstream[0])"]
    return [
        f"for graph_loss in graph_results[{first}:]:  # what Tensor.backward does for one",
        "    flow._oneflow_internal.nn.graph.AddTensorAsGraphLoss(graph_loss)",
        f"flow.autograd.backward(graph_results[{first}:], graph_upstream)",
    ]


class GraphTarget(OneFlowTarget):
    claims = Target.claims
    graph_mode = None
    helper_variables = ("Model", "Graph", "self", "graph_model", "graph_results")
    declared_limits: ClassVar[Mapping[str, str]] = {**GRAPH_LIMITS, **DECLARED_LIMITS}
    fatal_errors = "^"  # any: after a graph fails half built, the next one aborts
    default_cases = 20
    default_timeout = 30.0
    cases_per_task = 20
    minimize_budget = 30

    def translate(self, case: Case, device: str) -> Program:
        return GraphWriter(case, device).program()
