"""torch.compile with inductor."""

from collections.abc import Mapping
from typing import ClassVar

from fuzzdiff.targets.staging import Function, StagingWriter
from fuzzdiff.targets.torch.eager import TorchTarget
from fuzzdiff.targets.torch.writer import TorchWriter

# Dynamo keeps a graph in its function's globals, and a worker gives each case new ones. So a
# worker binds the function to its own globals, and cases that differ in data only share a graph.
_SHARE_GRAPHS = """\
import functools, types
import torch._inductor.compile_fx

torch._dynamo.config.cache_size_limit = torch._dynamo.config.accumulated_cache_size_limit = 1 << 20
_shared = functools.cache(lambda code, wrap=compiled: wrap(types.FunctionType(code, globals())))
compiled = lambda function: _shared(function.__code__)
"""
# The first compile takes seconds more than later ones, and shows whether there is a C++ compiler.
# A hit in the disk cache would leave those seconds to every child.
# It also starts any GPU that it finds, which must not happen before a fork.
_FIRST_COMPILE = """\
if not (torch.cuda.device_count() or torch.backends.mps.is_built() or torch.xpu._is_compiled()):
    with (
        torch._inductor.config.patch(fx_graph_cache=False),
        torch._functorch.config.patch(enable_autograd_cache=False),
    ):
        for _ones in torch.ones(20), torch.ones(20, requires_grad=True):
            _total = compiled(lambda x: x.sin().sum())(_ones)
        _total.backward()
"""


class _CompileWriter(StagingWriter, TorchWriter):
    def write_function(self, function: Function) -> None:
        guard = "assert torch.compiler.is_compiling(), 'fell back to eager'"
        self.emit(function.definition("@compiled", guard))
        self.emit(function.call())


class CompileTarget(TorchTarget):
    writer = _CompileWriter
    install_hint = "pip install torch, and install a C++ compiler"
    must_match_reference = True
    # A graph costs seconds to build, and a millisecond to run.
    cases_per_graph = 32
    default_cases = cases_per_task = 128
    default_timeout = 180.0
    minimize_budget = 40
    known_options: ClassVar[Mapping[str, str]] = {**TorchTarget.known_options, "mode": r"[\w-]+"}
    helper_variables = ("forward",)
    declared_limits: ClassVar[Mapping[str, str]] = {
        r"fell back to eager": "torch.compile fell back to eager",
        r"^(FailOnRecompileLimitHit|RecompileLimitExceeded)": "too many recompiles",
        r"GuardOnDataDependentSymNode|Could not (guard on|extract .*) data-dependent expression"
        r"|(DataDependentOutput|DynamicOutputShape)Exception": "the graph depends on the data",
        r"^Unsupported: (?!.*(fake tensor|Observed exception))(.{0,80})": r"graph break: \2",
        **TorchTarget.declared_limits,
    }

    def imports(self) -> str:
        mode = f", mode={self.options['mode']!r}" if "mode" in self.options else ""
        arguments = f'backend="inductor"{mode}, fullgraph=True, dynamic=False'
        return f"import torch\n\ncompiled = torch.compile({arguments})"

    def warm_up(self) -> str:
        return _SHARE_GRAPHS + _FIRST_COMPILE

    def environment(self) -> Mapping[str, str]:
        # A lane has one core, and a pool of compile threads would not survive the fork.
        return {"TORCHINDUCTOR_COMPILE_THREADS": "1"}
