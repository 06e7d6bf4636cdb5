import os
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from fuzzdiff.execution.lane import Lane
from fuzzdiff.execution.side import Limits

TESTS = Path(__file__).parents[1]
# As NVIDIA's, it answers "not initialized" until this very process has called cuInit.
DRIVER = """
#include <unistd.h>
static pid_t owner;
int cuInit(unsigned flags) { if (!owner) owner = getpid(); return owner == getpid() ? 0 : 3; }
int cuDeviceGetCount(int *count) { *count = 1; return owner == getpid() ? 0 : 3; }
"""


@pytest.fixture(scope="session")
def driver(tmp_path_factory):
    path = tmp_path_factory.mktemp("driver") / "libcuda.so.1"
    command = ["cc", "-shared", "-fPIC", "-Wl,-soname,libcuda.so.1", "-xc", "-", "-o", path]
    subprocess.run(command, input=DRIVER, text=True, check=True)
    return str(path)


@pytest.fixture(scope="session")
def gpu_machine(driver, tmp_path_factory):
    """The environment of a Python whose torch finds the simulated GPU."""
    folder = tmp_path_factory.mktemp("site")
    (folder / "sitecustomize.py").write_text(
        "import gc\ngc.disable()\nimport standin\nstandin.pose_as_cuda()\n"
    )
    return {
        "PYTHONPATH": os.pathsep.join(map(str, [folder, TESTS / "fixtures"])),
        "STANDIN_DRIVER": driver,
        "STANDIN_START_SECONDS": "0",
        "CUDA_VISIBLE_DEVICES": "0",
        "TORCHINDUCTOR_TRITON_DISABLE_DEVICE_DETECTION": "1",  # it would ask the real driver
    }


@pytest.fixture(scope="module")
def explorer():
    with closing(Lane(Limits())) as lane:
        yield lane.explorer()
