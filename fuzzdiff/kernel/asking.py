"""A question of `survey`, as a task for the run's own workers."""

import json
from dataclasses import dataclass
from typing import Any

from fuzzdiff.campaign.examining import Notify
from fuzzdiff.case.observed import result_of
from fuzzdiff.case.outcome import SETUP, Program, unpack
from fuzzdiff.errors import UnavailableError, UsageError
from fuzzdiff.execution.exploring import reason_of
from fuzzdiff.execution.lane import Lane
from fuzzdiff.targets.name import TargetName
from fuzzdiff.worker.handle import Allowance

_ANSWER, _ATTACHED = result_of("answer"), result_of("attached")


@dataclass(frozen=True)
class Ask:
    """Gives the answer, or why the process gave none."""

    target: str
    question: str
    arguments: tuple[Any, ...]
    device: str = "cpu"
    seconds: float = 300.0

    def run(self, lane: Lane, notify: Notify) -> dict[str, Any] | str:
        is_kernel = TargetName.parse(self.target).framework == "kernel"
        side = lane.target(self.target, self.device) if is_kernel else lane.explorer(self.target)
        call = f"survey.answer({self.question!r}, globals(), *{self.arguments!r})"
        lines = [
            ("from fuzzdiff.kernel import survey", None),
            (f"np.frombuffer({call}.encode(), 'uint8')", _ANSWER),
            ("survey.attached", _ATTACHED),
        ]
        program = Program(lines, [SETUP] * len(lines), {})
        try:
            ((values, stop),) = side.worker.run([program], Allowance(self.seconds, self.seconds))
        except UnavailableError as error:
            role, place = "kernel" if is_kernel else "reference", self.target.partition(":")[2]
            raise UsageError(f"cannot load the {role} {place}: {error}") from None
        # A cache that the example filled must not reach the kernel's first case.
        side.refresh(at_any_cost=is_kernel)
        if stop or (packed := values[_ANSWER]) is None:
            return reason_of(stop) if stop else ""
        answer = json.loads(unpack(packed).tobytes())
        if "error" in answer:
            raise UsageError(answer["error"])
        tensors = [packed for key, packed in values.items() if key.whole == _ATTACHED]
        return {**answer, "tensors": tensors} if tensors else answer
