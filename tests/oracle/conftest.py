from contextlib import closing

import pytest

from fuzzdiff.execution.lane import Lane
from fuzzdiff.execution.side import Limits


@pytest.fixture(scope="session")
def torch():
    with closing(Lane(Limits())) as lane:
        yield lane.explorer()
