"""The two sides of `fuzzdiff kernel`: a user's kernel, and the function that it must agree with."""

import copy
import os
import re
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import ClassVar

from fuzzdiff.case.model import Case
from fuzzdiff.case.outcome import Stop
from fuzzdiff.targets import gpu
from fuzzdiff.targets.base import Target
from fuzzdiff.targets.name import BUILT, HOOKS, INTERPRETED, PICKLED
from fuzzdiff.targets.torch.eager import TorchTarget
from fuzzdiff.targets.torch.kernel_writer import KernelWriter, ReferenceWriter, UnguardedWriter
from fuzzdiff.targets.torch.locations import Location, own_folders
from fuzzdiff.targets.torch.writer import TorchWriter
from fuzzdiff.targets.user_paths import PREAMBLE, located

_HOOK_VARIABLES = {
    "inputs": "_inputs",
    "valid": "_valid",
    "compare": "compare",
    "against": "reference",
}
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


class FunctionTarget(TorchTarget):
    """The reference. It also has each case's first run, in torch's place."""

    writer: ClassVar[type[TorchWriter]] = ReferenceWriter
    install_hint = "install it, or put its folder on PYTHONPATH"
    known_options: ClassVar[Mapping[str, str]] = dict.fromkeys(
        (PICKLED, INTERPRETED, BUILT, *HOOKS), ".+"
    )
    import_starts_gpu = True
    safe_imports = "import torch.fx.experimental.symbolic_shapes"
    helper_variables: ClassVar[tuple[str, ...]] = ("guards", "layer", "upstream", "given", "model")

    def __init__(self, name: str, framework: str, mode: str, python: str | None) -> None:
        super().__init__(name, framework, mode, python)
        self.location = Location.of_target(name)
        # The user's other functions, by the variables that hold them.
        self.hooks = {
            variable: Location.of_option(self.options[key])
            for key, variable in _HOOK_VARIABLES.items()
            if key in self.options
        }

    @property
    def imports_users_code(self) -> bool:
        return True

    @property
    def is_interpreted(self) -> bool:
        return is_interpreting() or INTERPRETED in self.options

    def import_beside(self, other: Target) -> str:
        loaded = (
            [other.location, *other.hooks.values()] if isinstance(other, FunctionTarget) else []
        )
        return self.location.import_source(self.writer.function, loaded)

    def version(self) -> str:
        return "f'(torch {torch.__version__})'"

    def imports(self) -> str:
        folders = own_folders([".", *os.environ.get("PYTHONPATH", "").split(os.pathsep)])
        lines = [PREAMBLE, *(f"sys.path += {located(folder)}" for folder in folders)]
        lines += ["os.environ['TRITON_INTERPRET'] = '1'"] if self.is_interpreted else []
        lines += ["import torch", "", self.location.import_source(self.writer.function)]
        loaded = [self.location]
        for variable, location in self.hooks.items():
            lines.append(location.import_source(variable, loaded))
            loaded.append(location)
        return "\n".join(lines)

    def helpers(self) -> Mapping[str, str]:
        return {
            "with_weights": _text_of("weights"),
            "built": _text_of("building"),
            "saved": _text_of("saving"),
            "passes": _text_of("hooks"),
        }

    def prelude(self) -> str:
        # Taken before the user's code can replace it.
        return f"from time import perf_counter as _clock\n{super().prelude()}"

    def warm_up(self) -> str:
        # The first run of a case spells its call as the kernel's side does.
        return f"{super().warm_up()}\nkernel = {self.writer.function}"


class KernelTarget(FunctionTarget):
    writer: ClassVar[type[TorchWriter]] = KernelWriter
    must_match_reference = True
    default_cases = 400
    cases_per_task = 100
    declared_limits: ClassVar[Mapping[str, str]] = {
        **gpu.OUT_OF_MEMORY,
        r"^AssertionError: ?(.{0,100})": r"it asserts: \1",
        r"^NotImplementedError: ?(.{0,100})": r"not implemented: \1",
        r"^ValueError: (.{0,80}(multiple of|divisible by|power of ).{0,40})": r"it checks: \1",
        r"(?s)^InterpreterError: .*AssertionError\(\\*['\"]?([^'\"\\]{0,100})": r"it asserts: \1",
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
        # The interpreter spends milliseconds on each program of a grid.
        if self.is_interpreted:
            vars(self).update(default_cases=160, default_timeout=60.0, minimize_budget=150)

    def helpers(self) -> Mapping[str, str]:
        return {
            **super().helpers(),
            "Guards": _text_of("guards"),
            "swap": _SWAP,
            "Draws": _text_of("draws"),
            "CustomOps": _text_of("opcheck"),
            "use_configs": _text_of("autotune"),
            "mend_interpreter": _text_of("interpreter"),
        }

    def writer_of(self, case: Case, device: str) -> TorchWriter:
        writer = super().writer_of(case, device)
        vars(writer).update(has_compare="compare" in self.hooks, is_interpreted=self.is_interpreted)
        return writer

    def warm_up(self) -> str:
        return TorchTarget.warm_up(self) + _ALWAYS_COMPILE

    @property
    def must_do_own_work(self) -> bool:
        return True

    def unguarded(self) -> Target:
        other = copy.copy(self)
        vars(other).update(writer=UnguardedWriter)
        return other

    def refuses_dtype(self, stop: Stop) -> bool:
        text = f"{stop.name}: {stop.message}"
        first = next((p for p in self.declared_limits if re.search(p, text)), None)
        return first in _DTYPE_LIMITS
