"""How solutions are to be graded."""

from dataclasses import dataclass

from fuzzdiff.case.model import Licence


@dataclass(frozen=True)
class GradeOptions:
    device: str = "cpu"
    seed: int = 0
    cases: int = 40
    speed: bool = False
    approximate: bool = False
    rtol: float | None = None
    atol: float | None = None

    @property
    def licence(self) -> Licence:
        # A kernel need not compute in more than float32.
        return Licence(self.rtol, self.atol, precision="float16" if self.approximate else None)
