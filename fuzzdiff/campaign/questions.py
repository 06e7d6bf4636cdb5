"""What a run asks of its workers before it begins."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from fuzzdiff.execution.lane import Lane, Pairing


@dataclass(frozen=True)
class Question:
    """A task that calls a function of a lane. On a cluster, it goes to a worker with `device`."""

    function: Callable[..., Any]
    arguments: tuple[Any, ...]
    device: str = "cpu"

    def run(self, lane: Lane, notify: object) -> Any:
        return self.function(lane, *self.arguments)


def about(pairing: Pairing, function: Callable[..., Any], *arguments: Any) -> Question:
    return Question(function, (pairing, *arguments), pairing.device)


def gpu_count(lane: Lane, target: str) -> int:
    side = lane.explorer(target) if target == "torch" else lane.target(target, "cpu")
    count = int(side.evaluate(side.target.gpu_count()))
    side.refresh()  # it has started the driver, and would keep its memory on the GPU
    return count


def versions(lane: Lane, pairing: Pairing) -> dict[str, str]:
    """It starts all the sides of the pairing."""
    judge = lane.judge(pairing)
    sides = filter(None, (judge.reference, judge.earlier, judge.target))
    return {side.target.name: side.version() for side in sides}


def processor(lane: Lane, reference: str) -> str:
    """The kind that the workers run on. Kernels, and so borderline verdicts, differ with it."""
    return lane.explorer(reference).evaluate("_explore.processor()")


def self_comparison(lane: Lane, pairing: Pairing, apis: frozenset[str]) -> str:
    """A notice, if these calls of the target are torch's own."""
    judge = lane.judge(pairing)
    is_same_build = judge.target.target.python == judge.reference.target.python
    if judge.reference is judge.explorer and is_same_build and judge.target.calls_only_torch(apis):
        return (
            f"Every call of {pairing.target} in these specs is torch's own, on the CPU. Unless it "
            "replaces torch's kernels, this compares torch with itself: a back end needs --device."
        )
    return ""


def shadowed_file(lane: Lane, pairing: Pairing) -> str:
    """A notice, if an installed module has the name of the user's file and is imported instead."""
    side = lane.judge(pairing).target
    own = Path(f"{side.target.mode}.py")
    if side.target.framework != "module" or not own.is_file():
        return ""
    imported = side.evaluate(f"getattr({side.target.mode}, '__file__', None)")
    if Path(imported).resolve() == own.resolve():
        return ""
    return f"{side.target.name} is the installed {imported}, and not {own}: rename yours"
