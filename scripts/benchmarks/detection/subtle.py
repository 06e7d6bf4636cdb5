"""Judge the kernels of kernels.py at real sizes, with each fault and with none."""

import itertools
from collections import Counter, defaultdict
from contextlib import closing
from typing import NamedTuple

from fuzzdiff.case.model import Backward
from fuzzdiff.execution.exploring import explore
from fuzzdiff.execution.lane import Lane, Pairing
from fuzzdiff.execution.side import Limits
from fuzzdiff.sampling import InputSpace
from fuzzdiff.sampling.stream import Position, Stream
from fuzzdiff.spec import SpecFile, parse_specs

SHAPES = ((13, 777), (40, 1100), (9, 12345), (129, 2100), (1001, 1100), (2300, 4350))
DTYPES = ("float32", "float16", "bfloat16")


class Fault(NamedTuple):
    name: str
    dtypes: tuple[str, ...] = DTYPES  # in the others, the fault is smaller than a rounding error


_SINGLE = ("float32",)
# Each call, with the faults that its kernel can have.
KERNELS = {
    "torch.tanh({x})": [Fault("tanh is 5% too large"), Fault("tanh's slope lacks a square")],
    "F.silu({x})": [
        Fault("silu looks its gate up in a table"),
        Fault("silu leaves its last block unwritten"),
    ],
    "F.gelu({x})": [
        Fault("gelu takes the tanh formula", _SINGLE),
        Fault("gelu's slope has a wrong constant"),
    ],
    "torch.softmax({x}, -1)": [
        Fault("softmax leaves its last block out of the sum"),
        Fault("softmax does not rescale its blocks"),
        Fault("softmax's gradient sums one block only"),
    ],
    "F.cross_entropy({x}, tensor([{rows}], dtype=int64, low=0, high={columns} - 1))": [
        Fault("cross entropy's gradient drops unlikely classes")
    ],
    "F.mse_loss({x}, {x})": [Fault("a mean loss's gradient counts padded rows")],
    "F.layer_norm({x}, [{columns}], tensor([{columns}]))": [
        Fault("layer norm divides by n - 1", _SINGLE),
        Fault("layer norm's gradient is not centred"),
        Fault("layer norm's weight gradient misses a row"),
    ],
    "F.rms_norm({x}, [{columns}], eps=1e-6)": [Fault("rms norm measures one warp's elements")],
    "torch.sum({x}, -1)": [
        Fault("sum skips its tail"),
        Fault("sum accumulates in bfloat16", ("float32", "float16")),
    ],
    "torch.cumsum({x}, -1)": [Fault("cumsum carries from one block back only")],
    "torch.mm({x}, tensor([{columns}, 24]))": [
        Fault("a product rounds its factors to TF32", _SINGLE),
        Fault("a product drops its last terms"),
    ],
}


def _cases(call, shapes, dtypes, seed):
    """The sampler's own draws, of finite data and with a backward pass for every input."""
    for (rows, columns), dtype in itertools.product(shapes, dtypes):
        text = call.format(x=f"tensor([{rows}, {columns}])", rows=rows, columns=columns)
        (spec,) = parse_specs([SpecFile("kernels.yaml", f"{dtype}-{rows}:\n  call: {text}\n")])
        space = InputSpace((dtype,), inplace_dtypes=(), ordinary=True, large=False)
        case = Stream(spec, space, seed).draw(Position(0, 0)).case
        inputs = tuple(t._replace(requires_grad=t.dtype == dtype) for t in case.inputs)
        yield case._replace(inputs=inputs, backward=Backward((case.steps[-1].name,), True))


def judge_kernels(shapes=SHAPES, dtypes=DTYPES, seed=0):
    """The statuses of the cases of each fault, and of each right kernel, by dtype."""
    faulty, right = defaultdict(Counter), defaultdict(Counter)
    with closing(Lane(Limits())) as lane:
        judge = lane.judge(Pairing("torch", "module:kernels", "cpu"))

        def status(explored, fault):
            judge.target.evaluate(f"setattr(kernels, 'fault', {fault!r})")
            (verdict,) = judge.judge(explored)
            if verdict.stop:
                raise RuntimeError(verdict.stop.message)
            return "imprecise" if verdict.imprecision else verdict.status

        for call, faults in KERNELS.items():
            for case in _cases(call, shapes, dtypes, seed):
                explored = explore(judge.explorer, [case])
                right[call.partition("(")[0]][case.dtype, status(explored, "")] += 1
                for fault in faults:
                    if case.dtype in fault.dtypes:
                        faulty[fault.name][case.dtype, status(explored, fault.name)] += 1
    return faulty, right


def failed_share(statuses):
    return sum(n for (_, status), n in statuses.items() if status == "failed") / statuses.total()
