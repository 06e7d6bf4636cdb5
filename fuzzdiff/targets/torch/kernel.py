"""The two sides of `fuzzdiff kernel`: a user's kernel, and the function that it must agree with."""

import copy
import os
import re
import textwrap
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.resources import files
from typing import ClassVar

from fuzzdiff.case.model import KERNEL, MODULE_WEIGHTS, UPSTREAM, Case, Input, Step, refs_in
from fuzzdiff.case.observed import IN_BOUNDS, UPSTREAM_KEPT, Observed
from fuzzdiff.case.outcome import SETUP, Stop
from fuzzdiff.case.renaming import renamed
from fuzzdiff.targets import gpu
from fuzzdiff.targets.base import Target
from fuzzdiff.targets.name import PICKLED
from fuzzdiff.targets.torch.eager import TorchTarget
from fuzzdiff.targets.torch.locations import Location, own_folders
from fuzzdiff.targets.torch.writer import TorchWriter
from fuzzdiff.targets.user_paths import PREAMBLE, located

_OTHER = "_other"
_SWAP = '''\
def swap(*pairs):
    """Exchange values in place, as an optimizer's step changes a weight."""
    with torch.no_grad():
        for first, second in pairs:
            saved = first.clone()
            first.copy_(second)
            second.copy_(saved)'''
_REFUSING_WORDS = "(?i:must be|only|unsupported|not supported)"
_DTYPE_WORDS = r"(?i:\b(b?float\d*|fp\d+|bf16|half|double|dtypes?|scalar ?type)\b)"
_DTYPE_LIMITS = {
    **gpu.MISSING_DTYPES,
    r"not implemented for '(\w+)'": r"no kernel for \1",
    r"^KeyError: torch\.(\w+)$": r"its table of dtypes has no \1",
    rf"^\w+: ((?=.*{_REFUSING_WORDS}).*{_DTYPE_WORDS}.{{0,60}})": r"\1",
    r"^RuntimeError: (expected scalar type \w+ but found \w+)": r"\1",
}
# Past its limit of recompiles, Dynamo runs a function eagerly and says nothing. It takes seconds to
# import, so it is left to the kernel to do that.
_ALWAYS_COMPILE = """
def _always_compile():
    config = torch._dynamo.config
    config.cache_size_limit = config.accumulated_cache_size_limit = 1 << 20

def _compile(*args, _compile=torch.compile, **options):
    compiled = _compile(*args, **options)
    if "torch._dynamo" in sys.modules:
        _always_compile()
    return compiled

torch.compile = _compile
if "torch._dynamo" in sys.modules:
    _always_compile()
"""


def is_interpreting() -> bool:
    """Whether Triton runs its kernels in NumPy, on the CPU."""
    return os.environ.get("TRITON_INTERPRET", "").lower() in ("1", "true", "on", "yes")


@cache
def _text_of(module: str) -> str:
    """A neighbouring file, less its docstring."""
    return (files(__package__) / f"{module}.py").read_text().partition("\n\n")[2].rstrip()


class _ReferenceWriter(TorchWriter):
    function = "reference"


class _KernelWriter(TorchWriter):
    """Makes the call in guarded memory. The checks of `--with` have programs of their own."""

    @property
    def _is_guarded(self) -> bool:
        return self.case.claim is None

    def emit_call(self, statement: str) -> None:
        guarded = "with guards:\n" + textwrap.indent(statement, "    ")
        self.emit(guarded if self._is_guarded else statement)

    def write_steps(self) -> None:
        if self._is_guarded:
            self.emit("guards = Guards()")
        self._surround(tensor.name for tensor in self.case.inputs)
        super().write_steps()

    def _surround(self, names: Iterable[str]) -> None:
        if self._is_guarded:
            self.emit(f"guards.surround({', '.join(names)})")

    def write_step(self, step: Step) -> None:
        if not step.api.startswith(KERNEL):
            return super().write_step(step)
        if self.case.other_calls and len(self.case.steps) == 1 and not self.case.claim:
            self._write_between_others(step, self.case.other_calls[0])
        else:
            super().write_step(step)
        self._observe_bounds()

    def _write_between_others(self, step: Step, other: Case) -> None:
        """The call before shows a stale cache, and the call after shows a reused buffer."""
        self.owner = SETUP
        self.write_other_inputs(other, _OTHER)
        self._surround(tensor.name + _OTHER for tensor in other.inputs)
        self.owner = step.name
        weights = set(refs_in(step.kwargs.get(MODULE_WEIGHTS)))
        called, own = self.function, self.kernel_arguments(step)
        if weights & self.written:  # its other calls would change the module
            return super().write_step(step)
        if MODULE_WEIGHTS in step.kwargs:
            self.emit(f"layer = {self.callee(step)}")
            called = "layer"
        # A cache may know a tensor by its address, so the call before gets the same tensors.
        shared = [
            tensor.name
            for tensor, theirs in zip(self.case.inputs, other.inputs, strict=True)
            if tensor.layout != "expanded" and tensor.name not in self.written
            if (tensor.data.shape, tensor.layout) == (theirs.data.shape, theirs.layout)
        ]

        def other_call(kept: list[str]) -> str:
            names = {t.name: t.name + _OTHER for t in other.inputs if t.name not in kept}
            return f"{called}({self.kernel_arguments(renamed(other, names).steps[0])})"

        swap = f"swap({', '.join(f'({name}, {name}{_OTHER})' for name in shared)})"
        self.emit(swap)
        self.emit_call(other_call(shared))
        self.emit(swap)
        self.emit_call(f"{step.name} = {called}({own})\n{other_call([])}")

    def _observe_bounds(self) -> None:
        """Before the values, since a stray write may be what spoils them."""
        if self._is_guarded:
            self.observe(Observed("invariant", IN_BOUNDS, (self.owner,)), "guards.are_intact()")

    def _upstream_names(self) -> list[str]:
        count = len(self.case.upstream)
        return ["upstream"] if count == 1 else [f"upstream_{i}" for i in range(count)]

    def upstream_tensors(self) -> list[str]:
        if self.case.claim or not self.case.upstream:
            return super().upstream_tensors()
        names, layout = self._upstream_names(), self.case.backward and self.case.backward.layout
        for name, (key, values) in zip(names, self.case.upstream.items(), strict=True):
            dtype, array = self.case.results[key].dtype, self.array(f"{key}_upstream", values)
            if not layout or not values.ndim or not values.size:
                made = self.tensor(array, dtype)
            elif layout == "expanded":  # as `sum().backward()` sends it
                made = self.expand(self.tensor(f"{array}.flat[0]", dtype), list(values.shape))
            else:
                made = self.laid_out(Input(name, dtype, values, layout), array)
            self.emit(f"{name} = {made}")
        self._surround(names)
        return names

    def write_backward(self) -> None:
        super().write_backward()
        if self.case.claim or not self.case.upstream:
            return
        self._observe_bounds()
        if UPSTREAM not in self.case.licence.scratch:
            arrays = (self.array(f"{key}_upstream", v) for key, v in self.case.upstream.items())
            pairs = zip(self._upstream_names(), arrays, strict=True)
            kept = (f"np.array_equal(to_numpy({name}), {array})" for name, array in pairs)
            self.observe(Observed("invariant", UPSTREAM_KEPT), " and ".join(kept))

    def observe_input_state(self, name: str) -> None:
        if name not in self.case.licence.scratch:
            super().observe_input_state(name)


class _UnguardedWriter(_KernelWriter):
    _is_guarded = False


class FunctionTarget(TorchTarget):
    """The reference. It also has each case's first run, in torch's place."""

    writer: ClassVar[type[TorchWriter]] = _ReferenceWriter
    install_hint = "install it, or put its folder on PYTHONPATH"
    known_options: ClassVar[Mapping[str, str]] = {PICKLED: ".+"}
    import_starts_gpu = True
    safe_imports = "import torch.fx.experimental.symbolic_shapes"
    helper_variables: ClassVar[tuple[str, ...]] = ("guards", "layer", "upstream")

    def __init__(self, name: str, framework: str, mode: str, python: str | None) -> None:
        super().__init__(name, framework, mode, python)
        self.location = Location.of_target(name)

    @property
    def imports_users_code(self) -> bool:
        return True

    def import_beside(self, other: Target) -> str:
        loaded = [other.location] if isinstance(other, FunctionTarget) else []
        return self.location.import_source(self.writer.function, loaded)

    def version(self) -> str:
        return "f'(torch {torch.__version__})'"

    def imports(self) -> str:
        folders = own_folders([".", *os.environ.get("PYTHONPATH", "").split(os.pathsep)])
        lines = [PREAMBLE, *(f"sys.path += {located(folder)}" for folder in folders)]
        lines += ["os.environ['TRITON_INTERPRET'] = '1'"] if is_interpreting() else []
        lines += ["import torch", "", self.location.import_source(self.writer.function)]
        return "\n".join(lines)

    def helpers(self) -> Mapping[str, str]:
        return {"with_weights": _text_of("weights")}

    def warm_up(self) -> str:
        # The first run of a case spells its call as the kernel's side does.
        return f"{super().warm_up()}\nkernel = {self.writer.function}"


class KernelTarget(FunctionTarget):
    writer: ClassVar[type[TorchWriter]] = _KernelWriter
    must_match_reference = True
    default_cases = 400
    cases_per_task = 100
    declared_limits: ClassVar[Mapping[str, str]] = {
        **gpu.OUT_OF_MEMORY,
        r"^AssertionError: ?(.{0,100})": r"it asserts: \1",
        r"^NotImplementedError: ?(.{0,100})": r"not implemented: \1",
        r"(?s)^InterpreterError: .*AssertionError\((.{0,100})\)": r"it asserts: \1",
        r"^InterpreterError: .*cannot convert None": "Triton's interpreter has no libdevice",
        r"^InterpreterError: .*'(float|int)' object has no attribute": (
            "Triton's interpreter takes a scalar argument for a Python number"
        ),
        r"^CompileTimeAssertionFailure": "a tl.static_assert fails",
        # The usual words of a TORCH_CHECK, which is the assert of an extension.
        r"^RuntimeError: (Expected .{0,100}? to be true), but got false": r"it checks: \1",
        r"^RuntimeError: (.{0,60}must be (contiguous|a CUDA tensor))": r"it checks: \1",
        r"\d+ active drivers|cannot be accessed from Triton": (
            "Triton needs tensors on a GPU, or TRITON_INTERPRET=1"
        ),
        r"marked with @once_differentiable": "it is only once differentiable",
        r"must override the setup_context": "torch.func needs a Function with setup_context",
        **_DTYPE_LIMITS,
    }

    def __init__(self, name: str, framework: str, mode: str, python: str | None) -> None:
        super().__init__(name, framework, mode, python)
        if is_interpreting():  # it spends milliseconds on each program of a grid
            vars(self).update(default_cases=160, default_timeout=60.0, minimize_budget=150)

    def helpers(self) -> Mapping[str, str]:
        return {**super().helpers(), "Guards": _text_of("guards"), "swap": _SWAP}

    def warm_up(self) -> str:
        return TorchTarget.warm_up(self) + _ALWAYS_COMPILE

    @property
    def must_do_own_work(self) -> bool:
        return True

    def unguarded(self) -> Target:
        other = copy.copy(self)
        vars(other).update(writer=_UnguardedWriter)
        return other

    def refuses_dtype(self, stop: Stop) -> bool:
        text = f"{stop.name}: {stop.message}"
        first = next((p for p in self.declared_limits if re.search(p, text)), None)
        return first in _DTYPE_LIMITS
