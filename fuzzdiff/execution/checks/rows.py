"""Run a batch one row at a time. Whether a call treats its rows alone is found by trying."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from fuzzdiff.case import dtypes
from fuzzdiff.case.model import Case, TensorType
from fuzzdiff.case.outcome import Outcome, Packed, Program, Values, unpack
from fuzzdiff.oracle.reruns import Reference
from fuzzdiff.oracle.variants import widen
from fuzzdiff.targets import Unsupported

# The order of the rows, and the range of the values. A threshold may be what joins the rows.
_PROBES = ((-1, 0.1, 0.9), (1, 0.1, 0.9), (0, 0.1, 0.9), (0, -1e4, 1e4), (0, -1e-4, 1e-4))
_MOST_ROWS = 70


class ByRows(NamedTuple):
    """Its programs hold the whole batch's data, which is cut when they run."""

    side: Reference
    rows: int
    batched: tuple[str, ...]  # the inputs that have a row for each

    def translate(self, case: Case) -> Program:
        inputs = (t._replace(data=t.data[:1]) if t.name in self.batched else t for t in case.inputs)
        results = {key: TensorType(t.dtype, (1, *t.shape[1:])) for key, t in case.results.items()}
        program = self.side.translate(case._replace(inputs=tuple(inputs), results=results))
        whole = {f"{t.name}_data": t.data for t in case.inputs if t.name in self.batched}
        if not whole.keys() <= program.data.keys():
            raise Unsupported("its translation changes the data")
        return program._replace(data={**program.data, **whole})

    def run(self, programs: Sequence[Program]) -> list[Outcome]:
        return [self._run(program) for program in programs]

    def _run(self, program: Program) -> Outcome:
        names = [f"{name}_data" for name in self.batched]
        cut = [{name: program.data[name][i : i + 1] for name in names} for i in range(self.rows)]
        outcomes = self.side.run([program._replace(data={**program.data, **row}) for row in cut])
        if stopped := next((outcome for outcome in outcomes if outcome.stop), None):
            return stopped
        keys = (key for key in outcomes[0].values if key.role == "result")
        return Outcome({key: _joined([o.values.get(key) for o in outcomes]) for key in keys})


def _joined(rows: list[Packed | None]) -> Packed | None:
    first = rows[0]
    if first is None or first[1][:1] != (1,) or any(not r or r[:2] != first[:2] for r in rows):
        return None
    return first[0], (len(rows), *first[1][1:]), b"".join(row[2] for row in rows if row)


def by_rows(case: Case, side: Reference) -> list[ByRows]:
    """The ways of cutting the call: in every input that has so many rows, or in the first."""
    rows = case.inputs[0].data.shape[:1] if case.inputs else ()
    if not (1,) < rows <= (_MOST_ROWS,) or any(r.shape[:1] != rows for r in case.results.values()):
        return []
    leading = tuple(t.name for t in case.inputs if t.data.shape[:1] == rows)
    return [ByRows(side, rows[0], batched) for batched in dict.fromkeys([leading, leading[:1]])]


def treats_rows_alone(case: Case, apart: ByRows, torch: Reference) -> bool:
    """Whether the call's rows agree with its batch in torch, on data that would show a mixing."""
    if case.inputs[0].dtype not in dtypes.INEXACT:
        return False
    wide, apart, results = widen(case), apart._replace(side=torch), []
    for probe in _PROBES:
        drawn = _with_unlike_rows(wide, *probe)
        ((whole, refusal),) = torch.run([torch.translate(drawn)])
        if not refusal:
            ((joined, stop),) = apart.run([apart.translate(drawn)])
            if stop or not joined or not _are_close(joined, whole):
                return False
            results.append(joined)
    # A result that is the same on all data shows nothing.
    return len(results) >= 3 and not all(_are_close(r, results[0]) for r in results)


def _with_unlike_rows(case: Case, order: int, low: float, high: float) -> Case:
    random = np.random.default_rng(0)

    def drawn(data: np.ndarray) -> np.ndarray:
        values = random.uniform(low, high, data.shape)
        return np.array(np.sort(values, 0)[::order] if order and data.ndim else values, data.dtype)

    inputs = (
        t._replace(data=drawn(t.data)) if t.dtype in dtypes.INEXACT else t for t in case.inputs
    )
    return case._replace(inputs=tuple(inputs))


def _are_close(joined: Values, whole: Values) -> bool:
    pairs = [(packed, whole.get(key)) for key, packed in joined.items()]
    return all(
        ours
        and theirs
        and ours[:2] == theirs[:2]
        and np.allclose(unpack(ours), unpack(theirs), equal_nan=True)
        for ours, theirs in pairs
    )
