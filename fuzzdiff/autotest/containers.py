"""Modules that hold other modules. They run in the test's process, and their parts are recorded."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

import torch

from fuzzdiff.autotest.generators import resolve
from fuzzdiff.autotest.recorded import RecordedModule, RecordedTensor


def _for_every_part(member: str) -> Callable[..., "Module"]:
    def method(self: "Module", *args: Any, **kwargs: Any) -> "Module":
        for child in self.children():
            getattr(child, member)(*args, **kwargs)
        for name, tensor in self._own_tensors():
            if tensor.is_floating_point():
                vars(self)[name] = getattr(tensor, member)(*args, **kwargs)
        return self

    return method


class Module:
    """What a test subclasses as `torch.nn.Module`."""

    training = True

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self.forward(*args, **kwargs)

    def forward(self, *args: Any, **kwargs: Any) -> Any:
        raise NotImplementedError(f"{type(self).__name__} has no forward()")

    def add_module(self, name: str, part: Any, persistent: bool = True) -> None:
        setattr(self, name, part)

    register_module = register_parameter = register_buffer = add_module

    def named_children(self) -> Iterator[tuple[str, Any]]:
        return ((k, v) for k, v in vars(self).items() if isinstance(v, Module | RecordedModule))

    def children(self) -> Iterator[Any]:
        return (child for _, child in self.named_children())

    def _own_tensors(self) -> list[tuple[str, Any]]:
        return [(k, v) for k, v in vars(self).items() if isinstance(v, RecordedTensor)]

    def named_parameters(self) -> Iterator[tuple[str, Any]]:
        for name, tensor in self._own_tensors():
            if isinstance(tensor._real, torch.nn.Parameter):
                yield name, tensor
        for name, child in self.named_children():
            yield from ((f"{name}.{path}", tensor) for path, tensor in child.named_parameters())

    def parameters(self) -> Iterator[Any]:
        return iter({id(tensor._real): tensor for _, tensor in self.named_parameters()}.values())

    def train(self, mode: Any = True) -> "Module":
        self.training = bool(resolve(mode, "mode", bool))
        for child in self.children():
            child.train(self.training)
        return self

    def eval(self) -> "Module":
        return self.train(False)

    def zero_grad(self, set_to_none: bool = True) -> None:
        for parameter in self.parameters():
            parameter.grad = None

    to, cpu, cuda = map(_for_every_part, ("to", "cpu", "cuda"))
    float, double, half = map(_for_every_part, ("float", "double", "half"))


class ModuleList(Module):
    def __init__(self, modules: Iterable[Any] = ()) -> None:
        self.extend(modules)

    def append(self, module: Any) -> "ModuleList":
        self.add_module(str(len(self)), resolve(module, "module"))
        return self

    def extend(self, modules: Iterable[Any]) -> "ModuleList":
        for module in modules:
            self.append(module)
        return self

    def __iter__(self) -> Iterator[Any]:
        return (part for name, part in vars(self).items() if name != "training")

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __getitem__(self, index: Any) -> Any:
        return list(self)[index]


class Sequential(ModuleList):
    def __init__(self, *modules: Any) -> None:
        if len(modules) == 1 and isinstance(modules[0], Mapping):
            vars(self).update(modules[0])
        else:
            self.extend(modules)

    def forward(self, x: Any) -> Any:
        for module in self:
            x = module(x)
        return x


class ModuleDict(Module):
    def __init__(self, modules: Any = ()) -> None:
        vars(self).update(modules)

    def __getitem__(self, name: str) -> Any:
        return vars(self)[name]

    def __setitem__(self, name: str, module: Any) -> None:
        self.add_module(name, module)
