"""A case as a function of the inputs that require a gradient, with a direction for each."""

import re
import textwrap
from collections.abc import Mapping, Sequence

import numpy as np

from fuzzdiff.case import dtypes, renaming
from fuzzdiff.case.model import Case, Input
from fuzzdiff.case.observed import Observed, gradient_of, parse_observed, state_of
from fuzzdiff.case.outcome import BACKWARD, FINAL, SETUP, Program, Values, unpack
from fuzzdiff.execution.checks.sides import expression_of
from fuzzdiff.execution.side import Side
from fuzzdiff.ops.writes import written_inputs
from fuzzdiff.oracle.variants import contiguous, widen
from fuzzdiff.targets import Unsupported

_OWN_NAMES = frozenset({"f", "xs", "vs", "us", "duals", "along", "jvp"})
_COMPONENTS = (-1, -0.75, -0.5, -0.375, 0.25, 0.5, 0.875, 1.25)
# It is not linear in the results, so the derivative of an upstream gradient counts too.
_REAL = {"loss": "((u + y) * y).sum()", "dot": "(g * v).sum()"}
_COMPLEX = {"loss": "{real}((u + y).conj() * y).sum()", "dot": "{real}(g.conj() * v).sum()"}


def structured_like(data: np.ndarray, array: np.ndarray) -> np.ndarray:
    """Hermitian or triangular if `data` is, since a call may be defined only for such matrices."""
    if data.ndim < 2 or data.shape[-1] != data.shape[-2]:
        return array
    is_lower, is_upper = (data == np.tril(data)).all(), (data == np.triu(data)).all()
    if (data == data.swapaxes(-1, -2).conj()).all():
        array = (array + array.swapaxes(-1, -2).conj()) / 2
        return array * np.eye(data.shape[-1]) if is_lower and data.any() else array
    return np.tril(array) if is_lower else np.triu(array) if is_upper else array


def direction(tensor: Input, seed: int) -> np.ndarray:
    data, random = tensor.data, np.random.RandomState(seed)
    drawn = random.choice(_COMPONENTS, data.shape)
    if data.dtype.kind == "c":
        drawn = drawn + 1j * random.choice(_COMPONENTS, data.shape)
    return np.asarray(structured_like(data, drawn), data.dtype)


class Function:
    """Statements about it use `f`, its arguments `xs`, their directions `vs` and weights `us`."""

    def __init__(self, case: Case) -> None:
        if clashes := _OWN_NAMES.intersection(renaming.variables(case)):
            case = renaming.renamed(case, {name: f"{name}_" for name in clashes})
        self.inputs = [tensor for tensor in case.inputs if tensor.requires_grad]
        self.results = list(case.upstream)
        if not self.inputs or not self.results:
            raise Unsupported("the call has no derivative by an input")
        if any(step.member == "backward" or step.kind == "closure" for step in case.steps):
            raise Unsupported("the steps differentiate by themselves")
        self.directions = [
            Input(f"{t.name}_direction", t.dtype, direction(t, case.seed + position))
            for position, t in enumerate(self.inputs)
        ]
        self.weights = [
            Input(re.sub(r"\W+", "_", f"{key}_weight"), case.results[key].dtype, values)
            for key, values in case.upstream.items()
        ]
        on_host = [name + end for name in case.licence.on_host for end in ("", "_direction")]
        self.case = case._replace(
            inputs=(*case.inputs, *self.directions, *self.weights),
            licence=case.licence._replace(on_host=tuple(on_host)),
        )
        self.is_complex = any(t.dtype in dtypes.COMPLEX for t in (*self.inputs, *self.weights))
        self.shapes = {gradient_of(t.name): t.data.shape for t in self.inputs}
        self.shapes |= {gradient_of(key): case.results[key].shape for key in self.results}

    def shown(self, variable: str, by_input: bool) -> dict[Observed, str]:
        """How to read a list that has an item for each input, or else for each result."""
        names = [tensor.name for tensor in self.inputs] if by_input else self.results
        return {gradient_of(name): f"{variable}[{i}]" for i, name in enumerate(names)}

    def array(self, values: Values, key: Observed) -> np.ndarray:
        """A missing derivative is zero, and one of another shape is NaN."""
        packed, shape = values.get(key), self.shapes[key]
        if packed is None:
            return np.zeros(shape)
        return unpack(packed) if packed[1] == shape else np.full(shape, np.nan)

    def within_structure(self, arrays: Mapping[Observed, np.ndarray]) -> dict[Observed, np.ndarray]:
        """Of a gradient by a Hermitian or triangular matrix, the rest is a convention."""
        data = {gradient_of(tensor.name): tensor.data for tensor in self.inputs}
        return {k: structured_like(data[k], a) if k in data else a for k, a in arrays.items()}

    def program(
        self, side: Side, case: Case, source: str, shown: Mapping[Observed, str]
    ) -> Program:
        """`case` is its own, or a variant. `source` may use {grad}, {unused}, {loss}, {dot}."""
        plain = side.translate(case._replace(upstream={}, backward=None, returns=()))

        def named(tensors: Sequence[Input]) -> list[str]:
            states = (expression_of(plain, state_of(tensor.name)) for tensor in tensors)
            return [
                state if state.isidentifier() else tensor.name  # under vmap it is a slice
                for tensor, state in zip(tensors, states, strict=True)
            ]

        early = {SETUP, *(step.name for step in case.steps if step.builds_module)}
        lines: list[str] = []
        calls: list[str] = []
        for (code, key), owner in zip(plain.lines, plain.owners, strict=True):
            # What a transform sets up after its function depends on the inputs.
            is_staged = code.startswith("def ") or (owner == SETUP and calls)
            if key is None and owner not in (BACKWARD, FINAL):
                (lines if owner in early and not is_staged else calls).append(code)
        xs, written = named(self.inputs), written_inputs(case)
        copied = named([tensor for tensor in case.inputs if tensor.name in written])
        results = ", ".join(expression_of(plain, parse_observed(key)) for key in self.results)
        body = [*(f"{name} = {name}.clone()" for name in copied), *calls]
        parameters = ", ".join([*xs, *(f"{name}={name}" for name in copied if name not in xs)])
        definition = textwrap.indent("\n".join([*body, f"return [{results}]"]), "    ")
        leaves = [f"{x}.detach().requires_grad_()" if x in copied else x for x in xs]
        lists = {"xs": leaves, "vs": named(self.directions), "us": named(self.weights)}
        lines.append(f"def f({parameters}):\n{definition}")
        used = re.findall(r"\w+", source)
        lines += [f"{name} = [{', '.join(items)}]" for name, items in lists.items() if name in used]
        grad = side.target.gradients()
        forms = _COMPLEX if self.is_complex else _REAL
        real = f"{grad.partition('.')[0]}.real"
        words = {name: form.format(real=real) for name, form in forms.items()}
        source = source.format(grad=grad, unused=side.target.allow_unused, **words)
        if "context" in side.target.options:  # backward runs under it too
            source = "with context():\n" + textwrap.indent(source, "    ")
        return plain._replace(
            lines=[
                *((code, None) for code in (*lines, source)),
                *zip(shown.values(), shown, strict=True),
            ],
            owners=[SETUP] * len(lines) + [case.steps[-1].name] * (1 + len(shown)),
        )

    def wide_program(self, side: Side, source: str, shown: Mapping[Observed, str]) -> Program:
        # The elements of an expanded input cannot move apart.
        return self.program(side, widen(contiguous(self.case)), source, shown)

    def moved(self, program: Program, by: float, seed: int | None = None) -> Program:
        """With the inputs moved along their directions, or with a seed along other ones."""
        data = dict(program.data)
        for position, (x, v) in enumerate(zip(self.inputs, self.directions, strict=True)):
            way = v.data if seed is None else direction(x, self.case.seed + 97 * seed + position)
            start = data[f"{x.name}_data"]
            data[f"{x.name}_data"] = np.asarray(start + by * way.astype(start.dtype))
        return program._replace(data=data)
