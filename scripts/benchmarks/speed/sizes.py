"""The CPU time and memory of a case of 10^6 elements, and of one of 10^7, against Paddle.

    python scripts/benchmarks/speed/sizes.py

It exits 1 if either grows more than 13 times.
"""

import contextlib
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
from benchmark import cpu_seconds

from fuzzdiff.execution.lane import Lane, Pairing
from fuzzdiff.execution.side import Limits
from fuzzdiff.sampling import Chooser, InputSpace
from fuzzdiff.spec import SpecFile, parse_specs

CALLS = {
    "tanh": "torch.tanh(tensor([{rows}, 1000]))",
    "sum": "torch.sum(tensor([{rows}, 1000]), 0)",
    "softmax": "torch.softmax(tensor([{rows}, 1000]), 1)",
    "linear": "F.linear(tensor([{rows}, 1000]), tensor([8, 1000]))",
}
SPACE = InputSpace(("float32",), ordinary=True, strided=False)


def resident_bytes():
    own, total = psutil.Process(), 0
    for process in own, *own.children(recursive=True):
        with contextlib.suppress(psutil.Error):
            total += process.memory_info().rss
    return total


def cost(judge, call):
    """The CPU seconds to draw and judge one case, forward and backward, and the memory added."""
    (spec,) = parse_specs([SpecFile("size.yaml", f"size:\n  call: {call}")])
    chooser = Chooser(SPACE, 0)
    chooser.fixed = {"backward#": True}
    for side in judge.explorer, judge.target:
        side.refresh()
        side.evaluate("0")
    idle = peak = resident_bytes()
    before, watching = cpu_seconds(psutil.Process()), time.thread_time()
    with ThreadPoolExecutor(1) as pool:
        verdicts = pool.submit(lambda: judge([spec.draw(chooser)]))
        while not verdicts.done():
            peak = max(peak, resident_bytes())
            time.sleep(0.005)
    assert verdicts.result()[0].status == "passed"
    return cpu_seconds(psutil.Process()) - before - (time.thread_time() - watching), peak - idle


with contextlib.closing(Lane(Limits())) as lane:
    judge, growths = lane.judge(Pairing("torch", "paddle", "cpu")), []
    for name, call in CALLS.items():
        # The best of three: a virtual machine pays dearly for its first use of each page.
        small, large = (
            min(cost(judge, call.format(rows=rows)) for _ in range(3)) for rows in (1_000, 10_000)
        )
        growths += [large[0] / small[0], large[1] / small[1]]
        print(
            f"{name}: {small[0]:.2f} to {large[0]:.2f} s ({growths[-2]:.1f}x), "
            f"{small[1] >> 20} to {large[1] >> 20} MB ({growths[-1]:.1f}x)"
        )
sys.exit(max(growths) > 13)
