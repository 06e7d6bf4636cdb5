"""Draw cases without a framework, to meet the mistakes that show only in a draw."""

import zlib
from collections.abc import Iterator, Sequence
from contextlib import suppress

from fuzzdiff.case.model import Case
from fuzzdiff.errors import UsageError
from fuzzdiff.sampling import Chooser, InputSpace, InvalidDraw
from fuzzdiff.spec.model import Spec
from fuzzdiff.spec.problems import Problems

_LEAST_DRAWS = 40
_ENOUGH_ELEMENTS = 1 << 20  # fewer draws will do for a spec whose tensors are large
_ATTEMPTS_FOR_A_CASE = 300


def sample_cases(specs: Sequence[Spec], count: int, seed: int) -> Iterator[tuple[Spec, list[Case]]]:
    """`count` cases of each sound spec. At the end, one UsageError lists the others."""
    problems = Problems()
    for spec in specs:
        with problems:
            yield spec, _sample(spec, count, seed)
    problems.raise_any()


def _sample(spec: Spec, count: int, seed: int) -> list[Case]:
    space = InputSpace(spec.offered(InputSpace().dtypes))
    first_seed = zlib.crc32(f"{seed}:{spec.name}".encode()) << 32
    cases: list[Case] = []
    valid = invalid = elements = 0
    while valid < max(count, 1) or (valid + invalid < _LEAST_DRAWS and elements < _ENOUGH_ELEMENTS):
        try:
            case = spec.draw(Chooser(space, first_seed + valid + invalid, number=valid))
        except InvalidDraw as reason:
            invalid += 1
            if invalid >= _ATTEMPTS_FOR_A_CASE * (valid + 1):
                cause = f"'{spec.name}' gave {valid} cases in {valid + invalid} draws: {reason}"
                raise spec.program.places["call"].error(cause) from None
        else:
            valid += 1
            elements += case.elements
            if valid <= count:
                cases.append(case)
    return cases


class _TurnTaken(Exception):
    pass


class _UpToTheTurn(Chooser):
    """Stops before any data is drawn, which at a model's sizes takes long."""

    def turn(self, path: str, count: int) -> int:
        raise _TurnTaken(count)


def distinct_calls(spec: Spec) -> int:
    """How many recorded calls a traced spec takes in turn."""
    try:
        with suppress(InvalidDraw, UsageError):
            spec.draw(_UpToTheTurn(InputSpace(spec.dtypes)))
    except _TurnTaken as taken:
        return taken.args[0]
    return 1
