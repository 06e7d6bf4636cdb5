"""A question of `survey`, put to one of the run's own workers."""

import pickle
import tempfile
from dataclasses import dataclass
from typing import Any

import numpy as np

from fuzzdiff.campaign.examining import Notify
from fuzzdiff.case.observed import result_of
from fuzzdiff.case.outcome import SETUP, Program, Stop, unpack
from fuzzdiff.errors import FuzzdiffError, UnavailableError, UsageError
from fuzzdiff.execution.lane import Lane
from fuzzdiff.execution.side import Side
from fuzzdiff.targets.name import TargetName
from fuzzdiff.worker.handle import Allowance

_ANSWER = result_of("answer")
_SECONDS = 300.0


class Died(UsageError):
    """The user's function crashed or hung."""


def ask(
    side: Side, question: str, arguments: tuple[Any, ...], asked: str, seconds: float = _SECONDS
) -> Any:
    """`question` is a method of `survey.Survey`, or else `MODULE:CLASS.METHOD` of a class like it.

    `asked` names the user's function that is at fault if the worker dies.
    """
    question = question if ":" in question else f"fuzzdiff.kernel.survey:Survey.{question}"
    with tempfile.NamedTemporaryFile("r") as last_call:
        call = (
            f"answering.answer({question!r}, globals(), {last_call.name!r}, *pickle.loads(asked))"
        )
        lines = [
            ("import pickle\nfrom fuzzdiff.kernel import answering", None),
            (f"np.frombuffer({call}, 'uint8')", _ANSWER),
        ]
        data = {"asked": np.frombuffer(pickle.dumps(arguments), "uint8")}
        program = Program(lines, [SETUP] * len(lines), data)
        ((values, stop),) = side.worker.run([program], Allowance(seconds, seconds))
        if stop or (packed := values[_ANSWER]) is None:
            assert stop is not None
            raise _why(stop, asked, last_call.read())
    answer, complaint = pickle.loads(unpack(packed).tobytes())
    if complaint:
        raise UsageError(complaint)
    return answer


def _why(stop: Stop, asked: str, last_call: str) -> FuzzdiffError:
    place = f" on the call ({last_call})" if last_call else ""
    if stop.kind == "error":
        return FuzzdiffError(f"a fault of fuzzdiff's own,{place}: {stop.message}")
    ending = {"crash": f"dies of {stop.name}", "hang": "hangs", "memory": "runs out of memory"}
    return Died(f"{asked} {ending[stop.kind]}{place}. To rule that call out, give --valid")


@dataclass(frozen=True)
class Ask:
    """A task. It raises `UsageError`, unless the function dies and there is a `fallback`."""

    target: str
    question: str
    arguments: tuple[Any, ...]
    device: str = "cpu"
    seconds: float = _SECONDS
    fallback: Any = None

    def run(self, lane: Lane, notify: Notify) -> Any:
        name = TargetName.parse(self.target)
        is_kernel = name.framework == "kernel"
        side = lane.target(self.target, self.device) if is_kernel else lane.explorer(self.target)
        role = "the kernel" if is_kernel else "the reference"
        try:
            return ask(side, self.question, self.arguments, role, self.seconds)
        except UnavailableError as error:
            raise UsageError(
                f"cannot load {role} {self.target.partition(':')[2]}: {error}"
            ) from None
        except Died:
            if self.fallback is None:
                raise
            return self.fallback
        finally:
            # A cache that the example filled must not reach the kernel's first case.
            side.refresh(at_any_cost=is_kernel)
