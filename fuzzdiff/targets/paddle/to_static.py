"""paddle.jit.to_static, which turns a function of the dynamic graph into a static one."""

from collections.abc import Mapping
from typing import ClassVar

from fuzzdiff.case.outcome import Program
from fuzzdiff.targets.base import Target
from fuzzdiff.targets.paddle.eager import PaddleTarget
from fuzzdiff.targets.paddle.static_writer import STATIC_LIMITS, refuse_writes
from fuzzdiff.targets.paddle.writer import PaddleWriter
from fuzzdiff.targets.staging import Function, StagingWriter

# Paddle writes each converted function under ~/.cache and removes it at exit, which a worker skips.
_CLEAN_UP = """\
import functools, shutil
from paddle.jit.dy2static.utils import get_temp_dir

def _tidy_to_static(to_static=paddle.jit.to_static, **options):
    def call(function, *args):
        try:
            return to_static(function, **options)(*args)
        finally:
            shutil.rmtree(get_temp_dir(), ignore_errors=True)

    return lambda function: functools.partial(call, function)

paddle.jit.to_static = _tidy_to_static
"""


class _ToStaticWriter(StagingWriter, PaddleWriter):
    def program(self) -> Program:
        refuse_writes(self)
        return super().program()

    def write_function(self, function: Function) -> None:
        # A rule may rebind a tensor that Paddle keeps in another form, such as a running variance.
        rebound = [
            name
            for name in function.parameters
            if any(row.startswith(f"    {name} = ") for row in function.body)
        ]
        function = function._replace(results=[*function.results, *rebound])
        self.emit(function.definition("@paddle.jit.to_static(full_graph=True)"))
        self.emit(function.call())


class ToStaticTarget(PaddleTarget):
    writer = _ToStaticWriter
    graph_mode = None
    claims = Target.claims
    helper_variables = ("forward",)
    default_cases = cases_per_task = 50
    default_timeout = 30.0
    minimize_budget = 120
    declared_limits: ClassVar[Mapping[str, str]] = {**PaddleTarget.declared_limits, **STATIC_LIMITS}

    def warm_up(self) -> str:
        return _CLEAN_UP

    def environment(self) -> Mapping[str, str]:
        # Otherwise every error begins with the same words and a traceback.
        return {"TRANSLATOR_DISABLE_NEW_ERROR": "1"}
