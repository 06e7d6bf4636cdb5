"""Ask a torch worker which ops exist, so that a spec's unknown ones can be named."""

from contextlib import closing

from fuzzdiff.engine.lane import Lane
from fuzzdiff.engine.side import Limits
from fuzzdiff.engine.tasks import Members


def torch_members(namespaces: set[str]) -> dict[str, list[str]]:
    with closing(Lane(Limits())) as lane:
        return Members("torch", tuple(namespaces)).run(lane, lambda _: None)
