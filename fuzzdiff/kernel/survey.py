"""What the coordinator asks of workers about the user's functions."""

import contextlib
import inspect
import pickle
import sys
from random import Random
from typing import Any

import torch

from fuzzdiff.case.model import Input
from fuzzdiff.kernel.answering import Answerer
from fuzzdiff.kernel.example import (
    BadExample,
    Call,
    Example,
    as_call,
    differentiated,
    mapped,
    shared_weights,
)
from fuzzdiff.kernel.inference import check_example, infer
from fuzzdiff.kernel.inferred import Inferred
from fuzzdiff.kernel.recorded_random import RecordedRandom
from fuzzdiff.kernel.trial import KernelTrial
from fuzzdiff.recorder.tensors import dtype_name, to_numpy
from fuzzdiff.sampling.kernel_cases import ExampleCall
from fuzzdiff.targets.torch.kernel import is_interpreting
from fuzzdiff.worker.signatures import of_python, parameters_of

_MOST_DRAWS = 200
_NO_BACKWARD = (
    "on Tensor that requires grad",  # it calls numpy()
    "don't support automatic differentiation",  # it passes out=
    "no autograd formula was registered",
    "must implement either the backward or vjp method",
)


class Survey(Answerer):
    def _is_valid(self, args: Any, kwargs: dict[str, Any]) -> bool:
        if "_valid" not in self.names:
            return True
        try:
            return bool(self.names["ask"](self.names["_valid"], args, kwargs))
        except Exception as error:
            raise BadExample(f"--valid raises {type(error).__name__}: {error}") from None

    def _taken_apart(self, call: Call, shares_weights: bool, role: str = "reference") -> Example:
        names = self.names
        is_valid = self._is_valid if role == "reference" else lambda *_: True
        function, with_weights = names[role], names["with_weights"]
        return Example(call, function, with_weights, shares_weights, is_valid, self.before_call)

    def _drawn(self, random: Random, torch_seed: int) -> Call:
        try:
            torch.manual_seed(torch_seed)
            returned = self.names["_inputs"](random)
        except (Exception, SystemExit) as error:
            raise BadExample(f"--inputs raises {type(error).__name__}: {error}") from None
        return as_call(returned)

    def first_given_call(self) -> bytes:
        """For the kernel's worker, which has not loaded --inputs."""
        return pickle.dumps(self._loaded(""))

    def _loaded(self, source: str | bytes) -> Call:
        """`source` imports the example. Without one, it is the first valid call of --inputs."""
        if isinstance(source, bytes):
            return pickle.loads(source)
        if not source:
            calls = (self._drawn(Random(seed), seed) for seed in range(_MOST_DRAWS))
            if call := next((call for call in calls if self._is_valid(*call)), None):
                return call
            raise BadExample(
                f"--valid says no to each of the first {_MOST_DRAWS} calls of --inputs"
            )
        names = {"sys": sys, "torch": torch}
        try:
            exec(source, names)
            example: Any = names["example"]
            torch.manual_seed(0)
            returned = example() if callable(example) else example
        except (Exception, SystemExit) as error:
            raise BadExample(f"cannot get the example: {type(error).__name__}: {error}") from None
        return as_call(returned)

    def weights(self, role: str) -> dict[str, list[int]] | None:
        for variable, value in self.names.items():
            if variable in (role, "_inputs", "_valid", "compare") and not callable(value):
                what = f"the {role}" if variable == role else f"--{variable.strip('_')}"
                raise BadExample(f"{what} is a {type(value).__name__}, not a function")
        if not isinstance(function := self.names[role], torch.nn.Module):
            return None
        return {name: list(weight.shape) for name, weight in shared_weights(function).items()}

    def is_interpreted(self) -> bool:
        """The kernel's file may have asked for that itself."""
        return is_interpreting()

    def check(self, source: str, shares_weights: bool, compare: str) -> tuple[str, ExampleCall]:
        """Gives the example's device too. `compare` imports that function, if there is one."""
        example = self._taken_apart(self._loaded(source), shares_weights)
        check_example(example)
        if compare:
            names = dict(self.names)
            exec(compare, names)
            args, kwargs = mapped((example.args, example.kwargs), example.values.get)
            result = example.call(example.reference, {}).returned
            said = names["passes"](names["compare"], names["saved"](*args, **kwargs), result)
            if said is not True:
                raise BadExample(f"--compare refuses the reference's result on the example: {said}")
        return example.device, ExampleCall(example.dtype, _inputs_of(example))

    def try_kernel(self, source: str | bytes, shares_weights: bool, device: str) -> KernelTrial:
        """What it leaves out on purpose. Whatever else goes wrong is for the run to find."""
        names, had_triton = self.names, "triton" in sys.modules
        example = self._taken_apart(self._loaded(source), shares_weights, "kernel")
        floats = example.differentiable
        moved = {t: t.value.to(device) for t in example.tensors if t not in example.on_host}
        weights = (example.weights or {}).values()
        is_marked = any(leaf.is_marked and leaf not in weights for leaf in floats)
        has_backward, frozen, guards, ops = True, [], names["Guards"](), names["CustomOps"]()
        guards.surround(torch.zeros(1).to(device))
        is_guarded, tuners = bool(guards.bands), names["use_configs"]() if had_triton else {}
        try:
            with guards:
                outcome = example.call(names["kernel"], moved, floats)
                has_backward = any(getattr(r, "requires_grad", False) for r in outcome.results)
                reached = differentiated(outcome, floats)
        except Exception as error:
            has_backward = not any(sign in str(error) for sign in _NO_BACKWARD)
        else:
            if is_marked:
                frozen = [leaf for leaf in floats if not leaf.is_marked and leaf not in reached]
        if "triton" in sys.modules and not had_triton:
            return self.try_kernel(source, shares_weights, device)
        with contextlib.suppress(Exception), ops:
            example.call(names["kernel"], moved)
        return KernelTrial(
            has_backward or is_marked,  # its author expects a gradient, so none is a finding
            [example.leaves.index(leaf) for leaf in frozen],
            is_guarded,
            is_interpreting(),
            self._keywords(),
            {name: _labels(tuner.configs) for name, tuner in tuners.items()},
            [op.name() for op in ops.calls],
        )

    def _keywords(self) -> list[str]:
        """Those that may be passed to the kernel, and that --compare would then be told of."""
        kernel = self.names["kernel"]
        if inspect.isclass(getattr(kernel, "__self__", None)):
            return []  # `Function.apply` takes none
        keywords = [parameter.name for parameter in parameters_of(kernel)]
        if "compare" not in self.names:
            return keywords
        return [p.name for p in of_python(self.names["compare"]) if p.name in keywords]

    def infer(self, source: str, shares_weights: bool, trial: KernelTrial) -> Inferred:
        example = self._taken_apart(self._loaded(source), shares_weights)
        return infer(example, trial, varies="_inputs" not in self.names)

    def given_call(self, source: str, seed: int, recorded: dict[str, Any] | None) -> Any:
        """For `given_calls`: the example if there is a `source`, or else a call of --inputs."""
        random = RecordedRandom(seed, recorded)
        call = self._loaded(source) if source else self._drawn(random, seed)
        example = self._taken_apart(call, shares_weights=False)
        args, kwargs = example.as_step()
        return example.dtype, _inputs_of(example), args, kwargs, random.made


def _inputs_of(example: Example) -> tuple[Input, ...]:
    return tuple(
        Input(leaf.name, dtype_name(leaf.value.dtype), to_numpy(leaf.value), leaf.layout)
        for leaf in example.tensors
    )


def _labels(configs: list[Any]) -> list[str]:
    """Each by the settings in which they differ. The interpreter has no warps or stages."""
    settings = [c.kwargs if is_interpreting() else c.all_kwargs() for c in configs]
    keys = [key for key in settings[0] if any(s.get(key) != settings[0][key] for s in settings)]
    labels = (" ".join(f"{key}={each.get(key)}" for key in keys) for each in settings)
    return [label or "any" for label in dict.fromkeys(labels)]
