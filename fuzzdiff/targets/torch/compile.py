"""torch.compile, with inductor or any other back end."""

from collections.abc import Mapping
from typing import ClassVar

from fuzzdiff.case import dtypes
from fuzzdiff.case.model import Case, Step
from fuzzdiff.case.observed import KEEPS_SAVED, Observed
from fuzzdiff.case.outcome import SETUP, Program, Stop
from fuzzdiff.targets.base import DOTTED_NAME, QUICK_BUILD_FAILED, Target, Unsupported
from fuzzdiff.targets.name import TargetName
from fuzzdiff.targets.staging import Function
from fuzzdiff.targets.torch import compile_helpers
from fuzzdiff.targets.torch.eager import TorchTarget
from fuzzdiff.targets.torch.tracing import TRACING_LIMITS, TracingTarget, TracingWriter

# Dynamo keeps a graph in its function's globals, and a worker gives each case new ones. So a
# worker binds the function to its own globals, and cases that differ in data only share a graph.
_SHARE_GRAPHS = """\
import functools, types
import torch._dynamo

torch._dynamo.config.cache_size_limit = torch._dynamo.config.accumulated_cache_size_limit = 1 << 20
torch._dynamo.guards.profile_guard_manager = lambda *_: 0.0  # 20 ms a graph, for a line of its log


@functools.cache
def _shared(code, file, compile, **options):  # code that differs only in a comment is equal
    assert not torch._dynamo.config.disable, "fell back to eager"
    return compile(types.FunctionType(code, globals()), **options)


def _compile(function=None, compile=torch.compile, **options):
    if getattr(function, "__module__", None) != __name__:
        return compile(function, **options)
    return _shared(function.__code__, function.__code__.co_filename, compile, **options)


torch.compile = _compile
_traced = torch.compile(lambda x: (x + 1, torch.compiler.is_compiling()), backend="eager")
assert _traced(torch.ones(1))[1], "torch.compile is turned off, and would fall back to eager"
"""
# The first compile takes seconds more than later ones, and shows whether there is a C++ compiler.
# A hit in the disk cache would leave those seconds to every child.
# It would also start any GPU that it finds.
_FIRST_COMPILE = """\
import torch._inductor.compile_fx

if not (torch.cuda.device_count() or torch.backends.mps.is_built() or torch.xpu._is_compiled()):
    with (
        torch._inductor.config.patch(fx_graph_cache=False),
        torch._functorch.config.patch(enable_autograd_cache=False),
    ):
        for _ones in torch.ones(1), torch.ones(20), torch.ones(20, requires_grad=True):
            _total = torch.compile(lambda x: x.sin().sum(), backend={backend}, dynamic=False)(_ones)
        _total.backward()
    torch._inductor.codecache.CacheBase.get_system(), torch._inductor.codecache.torch_key()
"""
_ONE_THREAD = "torch.set_num_threads(1)  # inductor writes other code for more threads"
_QUICKLY = "__import__('fuzzdiff.worker.quick_inductor').worker.quick_inductor.quickly({})"
_STAGES = {
    "eager": "Dynamo",
    "aot_eager": "AOTAutograd",
    "aot_eager_decomp_partition": "inductor's decompositions",
    "graph_passes": "inductor's graph passes",
}


class _CompileWriter(TracingWriter):
    options = ""  # the arguments of torch.compile
    remark = ""  # keeps its graphs apart from those of the same function
    stages_optimizers = True
    _functions: tuple[Function, ...] = ()

    def write_function(self, function: Function) -> None:
        function, calls = self.with_other_calls(function)
        # Dynamo knows a function by its code, and must not recall the calls of another case.
        is_remembered = calls or "dynamic=False" not in self.options
        comment = f"{self.signatures()}, with {self.options.partition(',')[0]}"
        self.emit(function.definition(comment=(comment if is_remembered else "") + self.remark))
        self.emit(f"compiled = torch.compile(forward, {self.options})")
        for arguments in calls:
            self.emit_call(f"compiled({', '.join(arguments)})")
        self.emit_call(function.call("compiled"))
        self._functions += (function,)

    def expression(self, step: Step) -> str:
        if "lr_scheduler" in step.api:
            raise Unsupported("each new learning rate would be compiled again")
        if not (step.api.startswith("torch.optim.") and step.member == "step"):
            return super().expression(step)
        if step.args[1:]:
            raise Unsupported("graph break: an optimizer that calls a closure")
        options = self.options.replace(", fullgraph=True", "")  # torch breaks it on purpose
        return f"torch.compile({self.render(step.args[0])}.step, {options})()"

    def write_final_state(self) -> None:
        super().write_final_state()
        self.observe_aliasing()
        case = self.case
        if case.upstream and len(self._functions) == 1 and not (self.written or case.outside):
            self._write_between_passes(self._functions[0])

    def _write_between_passes(self, function: Function) -> None:
        """Last of all, since it runs the function again."""
        leaves = [name for name in self.leaves if name in function.parameters]
        if (
            not leaves
            or self.case.under
            or not self.case.differentiated_steps <= {*function.results}
        ):
            return
        arguments, has_regions = ", ".join(function.parameters), any(s.body for s in function.steps)

        def check(called: str, written: str) -> str:
            run = f"lambda: torch.utils._pytree.tree_leaves({called}({arguments}))"
            return f"keeps_saved({run}, [{', '.join(leaves)}], {written})"

        for tensor in self.case.inputs:
            if tensor.dtype in dtypes.FLOATS and tensor.layout != "expanded":
                key = Observed("invariant", f"{tensor.name}.{KEEPS_SAVED}")
                # What eager torch lets through too is not the compiler's doing. But a region's
                # operator is not what the reference ran.
                as_eagerly = "" if has_regions else f" or not {check('forward', tensor.name)}"
                self.observe(key, check("compiled", tensor.name) + as_eagerly)


class CompileTarget(TracingTarget):
    install_hint = "pip install torch, and install a C++ compiler"
    claims = frozenset({"invalid", "out", "self"})
    # A graph costs seconds to build, and a millisecond to run.
    cases_per_graph = 32
    programs_per_batch = 64
    calls_again = takes_regions = True
    default_cases = cases_per_task = 128
    default_timeout = 180.0
    minimize_budget = 40
    known_options: ClassVar[Mapping[str, str]] = {
        **TorchTarget.known_options,
        "backend": rf"[\w-]+|{DOTTED_NAME}:{DOTTED_NAME}",
        "dynamic": "true|false",
        "mode": r"[\w-]+",
    }
    helper_variables = ("forward", "compiled")
    declared_limits: ClassVar[Mapping[str, str]] = {
        r"fell back to eager": "torch.compile fell back to eager",
        r"^(FailOnRecompileLimitHit|RecompileLimitExceeded)": "too many recompiles",
        # A process that was killed as it built this kernel has left the file behind.
        r"ImportError: \S+\.so: (file too short|invalid ELF)": "a damaged file in inductor's cache",
        r"to have same metadata but found": "a loop's result must keep its sizes and strides",
        **TRACING_LIMITS,
        r"^Unsupported: (?!.*(fake tensor|Observed exception))(.{0,80})": r"graph break: \2",
        **TorchTarget.declared_limits,
    }

    def __init__(self, name: str, framework: str, mode: str, python: str | None) -> None:
        super().__init__(name, framework, mode, python)
        self._backend = self.options.get("backend", "inductor")
        if self._backend != "inductor":
            self.minimize_budget *= 3  # no C++ compiler runs, as a rule

    @property
    def must_do_own_work(self) -> bool:
        return self._backend not in ("eager", "aot_eager")

    def named_by_options(self) -> list[str]:
        lines, backend = super().named_by_options(), self._backend
        if ":" in backend:
            lines += [f"backend = pkgutil.resolve_name({backend!r})"]
            lines += [f"assert callable(backend), {f'{backend} is not a function'!r}"]
        elif backend != "inductor" and backend not in _STAGES:
            lines += [f"torch._dynamo.lookup_backend({backend!r})"]
        if backend == "inductor" and "mode" in self.options:
            lines += [f"torch._inductor.list_mode_options({self.options['mode']!r})"]
        return lines

    def users_modules(self) -> list[str]:
        module, is_named, _ = self._backend.partition(":")
        if module in ("inductor", *self.helpers()):
            return super().users_modules()
        registered = f"getattr(torch._dynamo.lookup_backend({module!r}), '__module__', None) or ''"
        return [repr(module) if is_named else registered, *super().users_modules()]

    def imports(self) -> str:
        imports = "import torch\nimport torch._dynamo"
        return f"{imports}\n\n{_ONE_THREAD}" if self._backend == "inductor" else imports

    def helpers(self) -> Mapping[str, str]:
        return {
            "graph_passes": compile_helpers.GRAPH_PASSES,
            "keeps_saved": compile_helpers.KEEPS_SAVED,
        }

    def warm_up(self) -> str:
        return _SHARE_GRAPHS

    def quick_build(self) -> Target | None:
        if self._backend != "inductor" or "mode" in self.options:  # to tune, it times its kernels
            return None
        return _QuickInductor(self.name, self.framework, self.mode, self.python)

    def limit_of(self, case: Case, stop: Stop) -> str | None:
        limit = super().limit_of(case, stop)
        # What a layer does with floats is settled when it is built, so it is torch that branches.
        are_floats = all(tensor.dtype in dtypes.FLOATS for tensor in case.inputs)
        is_a_layer = are_floats and all(step.kind == "call" for step in case.calls)
        return None if is_a_layer and limit in TRACING_LIMITS.values() else limit

    def prelude_on(self, device: str) -> str:
        first = {"inductor": "'inductor'", "graph_passes": "graph_passes"}.get(
            self._backend, "'aot_eager'"
        )
        first_compile = _FIRST_COMPILE.format(backend=first) if device == "cpu" else ""
        return f"{super().prelude_on(device)}\n{first_compile}"

    @property
    def runs_until_replay(self) -> int:
        """The first call of a CUDA graph only warms up, and the second records."""
        has_graphs = self.options.get("mode") in ("reduce-overhead", "max-autotune")
        return 3 if has_graphs or self._backend == "cudagraphs" else 1

    def environment(self) -> Mapping[str, str]:
        # A lane has one core, and a pool of compile threads would not survive the fork.
        return {"TORCHINDUCTOR_COMPILE_THREADS": "1", "SYMPY_CACHE_SIZE": "50000"}

    @property
    def stages_are_torchs(self) -> bool:
        return self._backend not in ("inductor", *_STAGES)

    def stages(self) -> list[tuple[str, Target]]:
        own, name = self._backend, TargetName.parse(self.name)
        # Most back ends of users' own are built on AOTAutograd, with their own decompositions.
        earlier = list(_STAGES)[: 2 if self.stages_are_torchs else None]
        kept = {key: value for key, value in name.options.items() if key != "mode"}
        stages: list[tuple[str, Target]] = []
        for backend in earlier[: earlier.index(own) if own in earlier else None]:
            text = str(name._replace(options={**kept, "backend": backend}))
            stages.append((_STAGES[backend], CompileTarget(text, "torch", self.mode, self.python)))
        return [*stages, (_STAGES.get(own, f"the back end {own}"), self)]

    def cheaper_stages(self) -> list[Target]:
        return [stage for _, stage in self.stages()[1:-1:2]] * (self._backend == "inductor")

    def writer_of(self, case: Case, device: str) -> _CompileWriter:
        backend, mode = self._backend, self.options.get("mode")
        spelled = (
            "backend" if ":" in backend else backend if backend in self.helpers() else repr(backend)
        )
        options = [f"backend={spelled}"]
        options += [f"mode={mode!r}"] if mode else []
        options += ["fullgraph=True"]
        # Left to itself, torch.compile makes a number symbolic once it has seen it change.
        if "dynamic" in self.options or not case.other_calls:
            options += [f"dynamic={self.is_dynamic}"]
        writer = _CompileWriter(case, device, self.root, self.framework)
        writer.options = ", ".join(options)
        return writer


class _QuickInductor(CompileTarget):
    def quick_build(self) -> None:
        return None

    def writer_of(self, case: Case, device: str) -> _CompileWriter:
        writer = super().writer_of(case, device)
        writer.remark = " (built quickly)"
        return writer

    def translate(self, case: Case, device: str) -> Program:
        if any(step.api.startswith("torch.optim.") for step in case.all_steps()):
            raise Unsupported(QUICK_BUILD_FAILED)  # torch's own `step` would keep its quick graph
        program = super().translate(case, device)
        rehearsal = program.observing(()).under(_QUICKLY.format(True), [SETUP])
        return program.under(_QUICKLY.format(False), [SETUP])._replace(rehearsal=rehearsal)

    def limit_of(self, case: Case, stop: Stop) -> str | None:
        return (
            QUICK_BUILD_FAILED if stop.name == "JointBuildError" else super().limit_of(case, stop)
        )
