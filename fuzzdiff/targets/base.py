"""What fuzzdiff needs to know of a framework."""

import re
import sys
from collections.abc import Mapping
from typing import ClassVar

from fuzzdiff.case.model import Case
from fuzzdiff.case.outcome import Program, Stop
from fuzzdiff.targets.name import LIMITS, TargetName
from fuzzdiff.targets.user_paths import PREAMBLE, located

DOTTED_NAME = r"[^\W\d]\w*(\.[^\W\d]\w*)*"
QUICK_BUILD_FAILED = "the quick build cannot take it"
PROVENANCE = "__import__('fuzzdiff.worker.provenance', fromlist=['_'])"  # in a worker


class Unsupported(Exception):
    """The target declares that it cannot express this case. The message is the reason."""


def first_limit(limits: Mapping[str, str], stop: Stop) -> str | None:
    text = f"{stop.name}: {stop.message}"
    for pattern, reason in limits.items():
        if match := re.search(pattern, text):
            return match.expand(reason)
    return None


class Target:
    """A dialect, a transform and options, under one interpreter.

    The dialect is the framework, whose `Writer` spells the calls. The transform is the mode, which
    wraps them, usually as a `StagingWriter` mixed into that writer.

    A target only writes source text and never imports its framework, so the text that a worker
    runs is also what a reproducer prints.
    """

    install_hint: ClassVar[str] = ""
    # Regular expressions over "Class: message" for errors by which the framework declares a limit,
    # each with the reason to show. A reason may use the pattern's groups, as in r"no \1".
    declared_limits: ClassVar[Mapping[str, str]] = {}
    # Errors after which a process on a device cannot be trusted.
    fatal_errors: ClassVar[str | None] = None
    # A process that has started a GPU's driver cannot fork one that uses it.
    import_starts_gpu: ClassVar[bool] = True
    # Modes that compile: consecutive cases that differ in data only, and so share a graph.
    cases_per_graph: ClassVar[int] = 1
    default_cases: ClassVar[int] = 200
    default_timeout: ClassVar[float] = 10.0
    cases_per_task: ClassVar[int] = 250
    minimize_budget: int = 300  # runs for each finding
    # A mode must match its own eager mode even where that is mathematically wrong.
    must_match_reference: ClassVar[bool] = False
    graph_mode: ClassVar[str | None] = None  # the mode that builds graphs, if there is one
    # The keys that may follow its name, each with a regular expression for its values.
    known_options: ClassVar[Mapping[str, str]] = {
        "setup": rf"{DOTTED_NAME}(:\w+)?",
        "context": rf"{DOTTED_NAME}:{DOTTED_NAME}",
        LIMITS: ".+",
    }
    # Modes that compile: so many programs are run together, and may share a `quick_build`.
    programs_per_batch: ClassVar[int] = 1
    # Whether it makes a case's other calls, of one compiled function.
    calls_again: ClassVar[bool] = False
    # Whether its programs may have control flow and autocast blocks, and run under `no_grad`.
    takes_regions: ClassVar[bool] = False
    has_backward: ClassVar[bool] = True
    # The claims of `--with` that it can express, or their variants where it has only some.
    claims: ClassVar[frozenset[str]] = frozenset({"invalid", "self"})
    # What lets `gradients` pass over an input that no result depends on.
    allow_unused: ClassVar[str] = ", allow_unused=True"
    # What a process may load before it forks, where `import_starts_gpu`.
    safe_imports: ClassVar[str] = ""
    # Whether it takes torch's calls as they are, views included.
    is_torch: ClassVar[bool] = False
    # Variables that its programs assign. Those of its prelude need not be listed.
    helper_variables: ClassVar[tuple[str, ...]] = ()

    def __init__(self, name: str, framework: str, mode: str, python: str | None) -> None:
        self.name = name  # as the user wrote it
        parsed = TargetName.parse(name)
        self.kind = parsed.kind  # without the interpreter, which differs from machine to machine
        self.options = parsed.options
        self.framework = framework
        self.mode = mode
        self.python = python or sys.executable
        # TF32 and autotuning on a GPU, which make results coarser and unsteady.
        self.fast_math = False

    @property
    def compiles(self) -> bool:
        return self.cases_per_graph > 1

    @property
    def runs_users_code(self) -> bool:
        """If so, it may compile a kernel on its first call, or change nothing at all."""
        return self.imports_users_code or not {"setup", "context"}.isdisjoint(self.options)

    @property
    def imports_users_code(self) -> bool:
        """If so, the import may start threads, which a fork would lack."""
        return False

    @property
    def begins_with_torch(self) -> bool:
        """Whether its workers may find torch imported already."""
        return False

    @property
    def is_dynamic(self) -> bool:
        """Whether one compiled function is called at several sizes."""
        return self.options.get("dynamic") == "true"

    @property
    def must_do_own_work(self) -> bool:
        """Whether it is untested if it only ever makes the reference's own ATen calls."""
        return False

    @property
    def runs_until_replay(self) -> int:
        """On a device, so many runs of a case are needed to reach what later calls will do."""
        return 1

    def stages(self) -> list[tuple[str, "Target"]]:
        """Of a compiler: each stage in order, with a target that stops after it."""
        return []

    def cheaper_stages(self) -> list["Target"]:
        """Those of its stages on which a failure may be minimized, for a fraction of the time."""
        return []

    def quick_build(self) -> "Target | None":
        """The same on the CPU, with short cuts in building. It may declare QUICK_BUILD_FAILED."""
        return None

    @property
    def stages_are_torchs(self) -> bool:
        """Whether all of its stages but the last are torch's own, and so not to its discredit."""
        return False

    def with_options(self, **options: str) -> "Target":
        name = TargetName.parse(self.name)._replace(options={**self.options, **options})
        return type(self)(str(name), self.framework, self.mode, self.python)

    def unguarded(self) -> "Target | None":
        """Of a target that calls in guarded memory: the same, in plain memory."""
        return None

    def import_beside(self, other: "Target") -> str:
        """Of a reference that the reproducers of `other` call too: the source that imports it."""
        return ""

    def helpers(self) -> Mapping[str, str]:
        """The source of functions that its programs may call, by name."""
        return {}

    def imports(self) -> str:
        """Source that imports the framework, and defines whatever translated lines rely on."""
        raise NotImplementedError

    def readers(self) -> Mapping[str, str]:
        """Expressions over a value `t`, for `is_tensor`, `to_numpy` and `dtype_of`.

        `dtype_of` gives torch's name for the dtype. `to_numpy` gives float32 if NumPy lacks it.
        """
        raise NotImplementedError

    def warm_up(self) -> str:
        """Source that triggers lazy imports once, before workers fork. It must not start a GPU."""
        return ""

    def select_device(self, device: str) -> str:
        """Source that gets `device`, in torch's spelling, ready, or raises if it cannot."""
        return "" if device == "cpu" else f"raise RuntimeError({f'no support for {device}'!r})"

    def start(self, device: str) -> str:
        """Source that each process runs before its first case."""
        lines = self.named_by_options()
        if lines:
            lines[:0] = ["import pkgutil", PREAMBLE, f"sys.path += {located('.')}"]
        # The device comes last, since `setup` may be what registers it.
        return "\n".join(filter(None, [*lines, self.select_device(device)]))

    def named_by_options(self) -> list[str]:
        """Statements that import the user's code."""
        lines = []
        if setup := self.options.get("setup"):
            called = "()" if ":" in setup else ""
            lines += [f"pkgutil.resolve_name({setup if called else setup + ':'!r}){called}"]
        if context := self.options.get("context"):
            lines += [f"context = pkgutil.resolve_name({context!r})", "with context():\n    pass"]
        return lines

    def gradients(self) -> str:
        """The function that gives gradients of outputs by inputs, as `torch.autograd.grad` does."""
        raise Unsupported("no second derivatives")

    def set_threads(self, count: int) -> str:
        """A statement that lets kernels on the CPU use so many threads."""
        return ""

    def synchronize(self, device: str) -> str:
        """A statement that waits for queued work, where the framework is asynchronous."""
        return ""

    def wait_for_call(self, device: str) -> str:
        """The same for only the work that a call's caller would wait for: that of its stream."""
        return self.synchronize(device)

    def version(self) -> str:
        """An expression for the framework's version."""
        return "'unknown'"

    def users_modules(self) -> list[str]:
        """Expressions for the names of the modules that its options bring in."""
        named = (self.options.get(key) for key in ("setup", "context"))
        return [repr(name.partition(":")[0]) for name in named if name]

    def gpu_count(self) -> str:
        """An expression for the number of CUDA devices that the framework can use."""
        return "0"

    def environment(self) -> Mapping[str, str]:
        """Environment variables for its workers."""
        return {}

    def translate(self, case: Case, device: str) -> Program:
        """The case in this framework's own calls. Raises `Unsupported`."""
        raise NotImplementedError

    def declared_limit(self, stop: Stop) -> str | None:
        """The reason, if this error only says that the framework does not offer the call."""
        return first_limit(self.declared_limits, stop)

    def limit_of(self, case: Case, stop: Stop) -> str | None:
        """`declared_limit`, for a target whose limits may depend on the case."""
        return self.declared_limit(stop)

    def refuses_dtype(self, stop: Stop) -> bool:
        """Whether this error is a limit only because it complains of a dtype."""
        return False

    def refuses_by_dying(self, stop: Stop) -> bool:
        """Whether this crash is its intended answer to an invalid call."""
        return "device-side assert" in stop.message

    def reader_source(self, name: str) -> str:
        return f"def {name}(t):\n    return {self.readers()[name]}"

    def prelude(self) -> str:
        """What a worker runs once."""
        readers = [self.reader_source(name) for name in self.readers()]
        parts = [self.imports(), *readers, *self.helpers().values(), self.warm_up()]
        return "\n".join(["import numpy as np", *parts])

    def prelude_on(self, device: str) -> str:
        return self.prelude()
