"""Run a problem's file with other numbers in it, and with other data in place of its draws."""

import ast
import inspect
import math
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import torch
from torch.overrides import TorchFunctionMode
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves
from torch.utils.flop_counter import flop_registry

from fuzzdiff.kernel.problems.outline import Draw, Shapes
from fuzzdiff.recorder.tensors import type_of

_FUNCTIONS = ("get_inputs", "get_init_inputs")
_DRAWS = (torch.rand, torch.rand_like, torch.randn, torch.randn_like)
_OPERATORS: dict[type, Any] = {ast.Mult: int.__mul__, ast.Pow: pow, ast.LShift: int.__lshift__}


def _integer(node: ast.AST) -> int | None:
    """Such as `4096` or `2048 * 2`."""
    if isinstance(node, ast.BinOp) and type(node.op) in _OPERATORS:
        left, right = _integer(node.left), _integer(node.right)
        is_whole = left is not None and right is not None
        return _OPERATORS[type(node.op)](left, right) if is_whole else None
    return node.value if isinstance(node, ast.Constant) and type(node.value) is int else None


class _Lifter(ast.NodeTransformer):
    """Puts `_sizes[i]` in place of each integer from 2 up."""

    def __init__(self) -> None:
        self.found: list[tuple[str, int]] = []
        self._name = "size"

    def visit(self, node: ast.AST) -> Any:
        if (value := _integer(node)) is not None:
            if value < 2:
                return node
            self.found.append((self._name, value))
            return ast.parse(f"_sizes[{len(self.found) - 1}]", mode="eval").body
        if isinstance(node, ast.Assign):
            names = [n.id for n in ast.walk(node.targets[0]) if isinstance(n, ast.Name)] or ["size"]
            items = getattr(node.value, "elts", ())
            if len(names) == len(items):
                for position, self._name in enumerate(names):
                    items[position] = self.visit(items[position])  # type: ignore[index]
            else:
                self._name = names[0]
                node.value = self.visit(node.value)
            self._name = "size"
            return node
        return self.generic_visit(node)


class _Drawing(TorchFunctionMode):
    """Notes each draw, or puts given data in its place. Tensors stay on the host."""

    def __init__(self, device: str, given: Iterator[Any] | None) -> None:
        super().__init__()
        self._device, self._given = device, given
        self.draws: list[Draw] = []
        self.tensors: list[Any] = []

    def __torch_function__(self, function: Any, _: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs = dict(kwargs or {})
        if "device" in kwargs:
            kwargs["device"] = self._device
        if function is torch.Tensor.cuda:
            return args[0]
        result = function(*args, **kwargs)
        if function in _DRAWS and result.is_floating_point():
            if self._given:
                result = torch.tensor(next(self._given)).to(result.dtype)
            self.draws.append(Draw(function in _DRAWS[:2], type_of(result)))
            self.tensors.append(result)
        return result


class _Costs(TorchDispatchMode):
    def __init__(self) -> None:
        super().__init__()
        self.largest = self.flops = 0

    def __torch_dispatch__(self, op: Any, _: Any, args: Any = (), kwargs: Any = None) -> Any:
        result = op(*args, **(kwargs or {}))
        made = filter(torch.is_tensor, tree_leaves(result))
        self.largest = max([self.largest, *(() if op.is_view else map(torch.numel, made))])
        if formula := flop_registry.get(op.overloadpacket):
            self.flops += formula(*args, **(kwargs or {}), out_val=result)
        return result


class ProblemFile:
    def __init__(self, model: Any) -> None:
        self.model, path = model, inspect.getfile(model)
        tree, lifter = ast.parse(Path(path).read_bytes()), _Lifter()
        for position, node in enumerate(tree.body):
            if (
                isinstance(node, ast.Assign | ast.AnnAssign)
                or getattr(node, "name", "") in _FUNCTIONS
            ):
                tree.body[position] = lifter.visit(node)
        self.integers = lifter.found  # each with the name that it is assigned to
        self._code = compile(ast.fix_missing_locations(tree), path, "exec")

    def call(
        self, changes: Mapping[int, int], device: str, seed: int = 0, data: Sequence[Any] = ()
    ) -> tuple[list[Any], list[Any], _Drawing]:
        """The constructor's arguments and the inputs. `changes` are by place in `integers`."""
        sizes = [changes.get(place, value) for place, (_, value) in enumerate(self.integers)]
        names: dict[str, Any] = {"__name__": "problem", "_sizes": sizes}
        torch.manual_seed(seed)
        with torch.device(device):
            exec(self._code, names)
            constructor = list(names["get_init_inputs"]())
            with _Drawing(device, iter(data) if data else None) as drawing:
                inputs = list(names["get_inputs"]())
        return constructor, inputs, drawing

    def shapes(self, changes: Mapping[int, int], device: str) -> Shapes:
        """Raises what the problem raises."""
        constructor, inputs, drawing = self.call(changes, device)
        # One that was written in place is no longer the draw itself.
        drawn = {id(t): i for i, t in enumerate(drawing.tensors) if not t._version}
        with torch.device(device), torch.no_grad():
            module = self.model(*constructor)
            with _Costs() as costs:
                results = [t for t in tree_leaves(module(*inputs)) if torch.is_tensor(t)]
        if not results or not all(map(torch.numel, results)):
            raise ValueError("its result is empty, or holds no tensor")
        weights = {name: tuple(weight.shape) for name, weight in module.named_parameters()}
        tensors = [*filter(torch.is_tensor, inputs), *results]
        return Shapes(
            tuple(constructor),
            tuple(drawing.draws),
            tuple(type_of(value) if torch.is_tensor(value) else value for value in inputs),
            tuple(drawn.get(id(value)) for value in inputs),
            weights,
            sum(map(torch.numel, tensors)) + sum(map(math.prod, weights.values())) + costs.largest,
            costs.flops,
        )


@cache
def file_of(model: Any) -> ProblemFile:
    return ProblemFile(model)
