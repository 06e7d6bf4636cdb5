"""No process that will fork has started a device. The driver is simulated, and needs no torch."""

import sys
from contextlib import closing

import pytest

from fuzzdiff.execution.lane import Lane, Pairing
from fuzzdiff.execution.side import Limits
from fuzzdiff.worker.handle import Launch, Worker

PRELUDE = """
import ctypes, os
import numpy as np
is_tensor, to_numpy, dtype_of = lambda t: isinstance(t, np.ndarray), np.asarray, lambda t: "uint8"
driver = ctypes.CDLL({!r})
"""


@pytest.mark.parametrize("culprit", ["prelude", "imports"])
def test_a_child_can_use_the_device_whatever_starts_it(driver, culprit):
    prelude = PRELUDE.format(driver)
    starting = prelude + "driver.cuInit(0)"
    with closing(
        Worker(Launch(sys.executable, starting if culprit == "prelude" else prelude))
    ) as w:
        w.imports = starting if culprit == "imports" else ""
        for _ in range(2):
            assert w.evaluate("driver.cuInit(0)") == "0"
            w.refresh()


def test_a_reference_that_starts_the_device_is_loaded_once(driver, tmp_path, monkeypatch):
    (tmp_path / "starts.py").write_text(PRELUDE.format(driver) + "driver.cuInit(0)")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with closing(Lane(Limits())) as lane:
        monkeypatch.setattr(lane, "explorer", lambda _: lane.target("module:starts", "cpu"))
        judge = lane.judge(Pairing("module:starts,setup=os", "module:starts", "cpu"))
        for side, processes in (judge.reference, 1), (judge.target, 2):
            seen = set()
            for _ in range(2):
                assert side.evaluate("starts.driver.cuInit(0)") == "0"
                seen.add(side.evaluate("starts.os.getpid()"))
                side.refresh()
            assert len(seen) == processes
