import shutil

import pytest

from fuzzdiff.execution.devices import visible_gpus


def pytest_runtest_setup(item):
    if item.get_closest_marker("cuda") and not (shutil.which("nvidia-smi") and visible_gpus()):
        pytest.skip("there is no GPU")
