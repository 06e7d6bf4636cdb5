"""Ask a torch worker which ops exist, so that a spec's unknown ones can be named."""

from collections.abc import Iterable
from contextlib import closing

from fuzzdiff.execution.lane import Lane
from fuzzdiff.execution.side import Limits


def members(lane: Lane, reference: str, namespaces: Iterable[str]) -> dict[str, list[str]]:
    torch = lane.explorer(reference)
    return {name: torch.evaluate(f"_explore.members({name!r})").split() for name in namespaces}


def torch_members(namespaces: set[str]) -> dict[str, list[str]]:
    """The same, with a worker of its own."""
    with closing(Lane(Limits())) as lane:
        return members(lane, "torch", namespaces)
