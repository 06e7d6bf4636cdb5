"""Paddle's static graph: a PIR program, with gradients from `paddle.static.gradients`."""

from collections.abc import Mapping
from typing import ClassVar

from fuzzdiff.case.model import Case
from fuzzdiff.case.outcome import Program
from fuzzdiff.targets import gpu
from fuzzdiff.targets.base import Target
from fuzzdiff.targets.paddle.eager import PaddleTarget
from fuzzdiff.targets.paddle.static_training import TrainingWriter
from fuzzdiff.targets.paddle.static_writer import STATIC_LIMITS, StaticWriter

_IMPORTS = '''
paddle.enable_static()


class Graph:
    """A program with a scope and an executor of its own. Ops made inside `with` join it."""

    def __init__(self):
        paddle.utils.unique_name.switch()
        self.main, self.startup = paddle.static.Program(), paddle.static.Program()
        self.scope, self.executor = paddle.static.Scope(), paddle.static.Executor()
        self.weights = {}

    def __enter__(self):
        self.guard = paddle.static.program_guard(self.main, self.startup)
        self.guard.__enter__()

    def __exit__(self, *error):
        self.guard.__exit__(*error)

    def execute(self, *arguments):
        with paddle.static.scope_guard(self.scope):
            return self.executor.run(*arguments)

    def start(self):
        self.execute(self.startup)
        for name, values in self.weights.items():
            self.scope.find_var(name).get_tensor().set(values, self.executor.place)

    def run(self, feed, wanted):
        """`wanted`, with an array in place of each value of the graph."""
        is_value = lambda item: isinstance(item, paddle.pir.Value)
        values = [item for item in paddle.utils.flatten(wanted) if is_value(item)]
        arrays = iter(self.execute(self.main, feed, values))
        return paddle.utils.map_structure(lambda v: next(arrays) if is_value(v) else v, wanted)
'''


class StaticTarget(PaddleTarget):
    graph_mode = None
    claims = Target.claims
    helper_variables = ("graph", "wanted", "results", "grads")
    default_cases = cases_per_task = 100
    default_timeout = 20.0
    declared_limits: ClassVar[Mapping[str, str]] = {**PaddleTarget.declared_limits, **STATIC_LIMITS}

    def imports(self) -> str:
        return super().imports() + _IMPORTS

    def readers(self) -> Mapping[str, str]:
        # An executor gives NumPy arrays, and bfloat16 as its bits in a uint16.
        return {
            "is_tensor": "isinstance(t, np.ndarray)",
            "to_numpy": "np.asarray(t.astype('uint32') << np.uint32(16)).view('float32') "
            "if t.dtype == 'uint16' else t",
            "dtype_of": "'bfloat16' if t.dtype == 'uint16' else str(t.dtype)",
        }

    def translate(self, case: Case, device: str) -> Program:
        trains = any(step.api.startswith("torch.optim.") for step in case.steps)
        program = (TrainingWriter if trains else StaticWriter)(case, device).program()
        return gpu.waiting_after_calls(program, self.synchronize(device))
