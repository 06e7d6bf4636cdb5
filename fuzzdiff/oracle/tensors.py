"""Judge the values of a case's tensors, one at a time, with reruns that they share."""

import contextlib
import weakref
from collections.abc import Collection
from functools import cached_property, partial

import numpy as np

from fuzzdiff.case.model import Case
from fuzzdiff.case.observed import Observed, result_of
from fuzzdiff.case.outcome import Values, pack, unpack
from fuzzdiff.ops.properties import PROPERTIES
from fuzzdiff.oracle.difference import Difference, Judgement
from fuzzdiff.oracle.evidence import Evidence, as_wide
from fuzzdiff.oracle.exact import judge_by_tolerance, judge_quantized
from fuzzdiff.oracle.excuses import excused
from fuzzdiff.oracle.floats import judge_floats
from fuzzdiff.oracle.focus import Focus, choose_focus, is_close
from fuzzdiff.oracle.precision import precision_of
from fuzzdiff.oracle.reruns import Reference, Reruns, Run
from fuzzdiff.oracle.stepwise import part_behind


def derived_values(case: Case, values: Values) -> Values:
    """The arrays that the case's check makes of its last result."""
    assert case.check is not None
    name, args, kwargs = case.check
    checked = result_of(case.steps[-1].name)
    outputs = [unpack(packed) for key, packed in values.items() if packed and key.whole == checked]
    given = {key: case.data_of(value) for key, value in kwargs.items()}
    derived = PROPERTIES[name](outputs, *case.data_of(args), **given)
    return {checked._replace(derived=k): pack(np.asarray(v)) for k, v in derived.items()}


class TensorJudge:
    def __init__(self, case: Case, expected: Values, actual: Values, reference: Reference) -> None:
        self._case, self._reference = case, reference
        self._expected, self._actual = expected, actual
        self._precision = precision_of(case)
        self._closeness: dict[Observed, bool] = {}
        self._foci: dict[Observed, Focus] = {}

    def pair(self, key: Observed) -> tuple[np.ndarray, np.ndarray]:
        """A missing gradient is one of zeros."""
        ours, theirs = self._expected.get(key), self._actual.get(key)
        either = ours or theirs
        assert either is not None
        if ours and theirs:
            return unpack(ours), unpack(theirs)
        array = unpack(either)
        return (array, np.zeros_like(array)) if ours else (np.zeros_like(array), array)

    def dtypes(self, key: Observed) -> tuple[str, str | None]:
        """On each side; None if the target has no such gradient."""
        ours, theirs = self._expected.get(key), self._actual.get(key)
        either = ours or theirs
        assert either is not None
        return either[0], theirs[0] if theirs else None

    def is_close(self, key: Observed) -> bool:
        """The test that most right answers pass, with no further run of the reference."""
        if self._expected.get(key) == self._actual.get(key):
            return True
        if key not in self._closeness:
            tolerance = self._precision.close * self._precision.ulp
            self._closeness[key] = is_close(*self.pair(key), tolerance)
        return self._closeness[key]

    @cached_property
    def _in_doubt(self) -> list[Observed]:
        def is_comparable(key: Observed) -> bool:
            ours, theirs = self._expected[key], self._actual[key]
            return ours[1] == theirs[1] if ours and theirs else key.role == "gradient"

        keys = (key for key in self._expected if key in self._actual and is_comparable(key))
        return [key for key in keys if not self.is_close(key)]

    def _focus(self, key: Observed) -> Focus:
        if key not in self._foci:
            self._foci[key] = choose_focus(*self.pair(key))
        return self._foci[key]

    def _reduce(self, values: Values) -> Run:
        if any(key.derived for key in self._in_doubt):
            with contextlib.suppress(ValueError, IndexError, np.linalg.LinAlgError):
                values = values | derived_values(self._case, values)
        return {
            key: as_wide(self._focus(key).of(unpack(packed)))
            for key in self._in_doubt
            if (packed := values.get(key)) and packed[1] == self.pair(key)[0].shape
        }

    @cached_property
    def reruns(self) -> Reruns:
        wanted = {key.whole for key in self._in_doubt}
        # A reference cycle would keep the case's arrays until the next garbage collection.
        reduce = partial(TensorJudge._reduce, weakref.proxy(self))
        return Reruns(self._case, self._precision, self._reference, wanted, reduce)

    @property
    def lacks_float64(self) -> bool:
        return "reruns" in vars(self) and self.reruns.lacks_float64

    @property
    def needs_reruns(self) -> bool:
        return any(self.pair(key)[0].dtype.kind in "fc" for key in self._in_doubt)

    def judge(self, key: Observed, open_steps: Collection[str] = ()) -> Judgement:
        """`open_steps` are those whose results have several right answers."""
        case = self._case
        expected, actual = self.pair(key)
        is_inexact = expected.dtype.kind in "fc"
        is_stated = is_inexact and case.licence.has_tolerance
        stated = judge_by_tolerance(case, expected, actual) if is_stated else None
        is_final = is_stated and not case.is_recorded
        if (is_stated and stated is None) or (not is_final and self.is_close(key)):
            return Judgement()
        part = part_behind(case, key)
        evidence = Evidence(
            part, key, expected, actual, self._focus(key), self._precision, self.reruns,
            self._expected, any(step.name in open_steps for step in part.steps),
        )  # fmt: skip
        judgement = _by_evidence(evidence, stated, is_final)
        return judgement._replace(excuses=frozenset(evidence.excuses))


def _by_evidence(evidence: Evidence, stated: Difference | None, is_final: bool) -> Judgement:
    """`stated` is what exceeds the case's own tolerance."""
    undefined = excused("any", evidence)
    # An `@autotest` function expects finite gradients to be compared even beside a NaN.
    if not undefined and evidence.is_gradient and not evidence.case.is_recorded:
        undefined = excused("gradient", evidence)
    if undefined is True:
        return Judgement(ambiguous=evidence.expected.size)
    if is_final:
        return Judgement(stated)
    if evidence.is_quantized:
        return judge_quantized(evidence)
    ruled = judge_floats(evidence, undefined)
    found = ruled.wrong
    if stated is None or found is None or found.summed or found.is_by_rms:
        return ruled
    # An element must then be past both the stated tolerance and the rule.
    wrong = found.wrong & evidence.focus.of(stated.wrong)
    allowed = np.maximum(found.allowed, evidence.focus.of(stated.allowed))
    return ruled._replace(
        wrong=found._replace(wrong=wrong, allowed=allowed) if wrong.any() else None
    )
