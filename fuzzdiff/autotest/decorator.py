"""`@autotest`: run a test function's cases, and turn what they show into the test's result."""

import functools
import inspect
import os
import textwrap
import unittest
import warnings
from collections.abc import Callable
from typing import Any

from fuzzdiff.autotest import recording
from fuzzdiff.autotest.session import Outcome, Session, current_session
from fuzzdiff.autotest.source import FunctionSource, NothingRecorded, Options, borrowed_globals
from fuzzdiff.case.findings import Finding, Tally
from fuzzdiff.errors import UsageError


class NoValidCase(UsageError):
    """torch refused every draw of a test."""


def autotest(
    n: Any = 20,
    auto_backward: bool | str = True,
    rtol: float = 1e-4,
    atol: float = 1e-5,
    check_graph: bool | str = True,
    check_allclose: bool = True,
    check_dtype: bool = False,
    check_grad_use_random_data: bool = True,
    include_complex: bool = False,
) -> Any:
    """Compare `n` cases of the decorated function between torch and each target."""
    if inspect.isfunction(n):
        return autotest()(n)
    if not isinstance(n, int) or n < 1:
        raise ValueError(f"autotest(): n={n!r} is not a number of cases, 1 or more")
    if auto_backward not in (True, False, "auto"):
        raise ValueError(f"autotest(): auto_backward={auto_backward!r} is not a bool or 'auto'")
    if not all(isinstance(value, int | float) and value >= 0 for value in (rtol, atol)):
        raise ValueError(f"autotest(): rtol={rtol!r} and atol={atol!r} must be 0 or more")
    # Suites turn the check off with a text that says why, such as "ValidatedFalse".
    graph = bool(check_graph) and not isinstance(check_graph, str)
    options = Options(
        n, bool(auto_backward), rtol, atol, graph,
        check_allclose, check_dtype, check_grad_use_random_data, include_complex,
    )  # fmt: skip
    return functools.partial(_decorate, options=options)


def _decorate(function: Callable[..., Any], options: Options) -> Callable[..., Any]:
    signature = inspect.signature(function)
    parameters = list(signature.parameters.values())
    owner = function.__qualname__.rpartition(".")[0]
    is_method = bool(owner) and not owner.endswith("<locals>")
    wants_test_case = not is_method and [p.name for p in parameters[:1]] == ["test_case"]
    name = f"{function.__module__.rpartition('.')[2]}.{function.__qualname__}"

    @functools.wraps(function)
    def test(*args: Any, **kwargs: Any) -> Any:
        __tracebackhide__ = True
        if wants_test_case and not args and "test_case" not in kwargs:
            args = (unittest.TestCase(),)
        if recording.active() is not None:
            return function(*args, **kwargs)  # one test builds on another
        with borrowed_globals():
            _check(name, functools.partial(function, *args, **kwargs), options, current_session())
        return None

    if wants_test_case:
        # Otherwise pytest would look for a fixture of that name.
        test.__signature__ = signature.replace(parameters=parameters[1:])  # type: ignore[attr-defined]
    return test


def _check(name: str, function: Callable[[], Any], options: Options, session: Session) -> None:
    __tracebackhide__ = True
    outcomes: list[Outcome] = []
    reasons: list[str] = []
    for pairing in session.pairings(options.check_graph):
        if any(_is_failing(outcome, pairing.target) for outcome in outcomes):
            continue  # a graph mode would mostly show the same again
        source = FunctionSource(name, function, options, pairing.device)
        try:
            outcome = session.run(source, pairing)
        except recording.OtherDevice as wanted:
            reasons.append(f"the test needs a {wanted} device")
            continue
        except NothingRecorded:
            _warn(f"{name} makes no call on the recording torch, so nothing was compared")
            return
        if outcome.tally.error:
            refused = outcome.tally.rejected
            reason = source.commonest_refusal or refused.most_common(1)[0][0]
            raise NoValidCase(f"torch refused all {refused.total()} draws; most often: {reason}")
        if source.random_apis:
            apis = ", ".join(sorted(source.random_apis))
            _warn(f"{name}: values are not compared in cases where {apis} draws random numbers")
        outcomes.append(outcome)
        reasons += [
            f"{pairing.target}: {why}" for why, _ in outcome.tally.unsupported.most_common(1)
        ]
    _conclude(outcomes, reasons, session)


def _is_failing(outcome: Outcome, graph_target: str) -> bool:
    """Whether this is the eager mode of `graph_target`, and has failed."""
    is_eager_mode = graph_target.startswith(outcome.tally.target.partition("@")[0] + ":")
    return is_eager_mode and any(finding.status == "new" for finding in outcome.findings)


def _conclude(outcomes: list[Outcome], reasons: list[str], session: Session) -> None:
    __tracebackhide__ = True
    failures = []
    for tally, findings in outcomes:
        if tally.ambiguous and not findings:
            _warn(
                f"{tally.spec}: {tally.ambiguous} elements were not judged on {tally.target}, "
                "since they have no one right value, as in a gradient through a NaN"
            )
        for finding in findings:
            if finding.status == "new":
                failures.append(_describe(finding, tally, session))
            elif finding.status == "flaky":
                _warn(f"flaky: {_describe(finding, tally, session)}")

    # A target that lacks a test's op skips that test, as it would a spec.
    compared = (outcome for outcome in outcomes if outcome.tally.compared)
    failures += [o.reason for outcome in compared for o in outcome.objections if o.reason]

    # The one frame that pytest shows. With all hidden, it would show unittest's instead.
    def fail() -> None:
        raise AssertionError("\n\n".join(failures))

    if failures:
        fail()
    if not any(outcome.tally.compared for outcome in outcomes):
        raise unittest.SkipTest(f"nothing was compared: {'; '.join(dict.fromkeys(reasons))}")


def _describe(finding: Finding, tally: Tally, session: Session) -> str:
    assert session.folder is not None
    script = session.folder / finding.reproducer
    return "\n".join(
        [
            f"{finding.api} on {finding.target} ({finding.device}): {finding.title}",
            f"{finding.count} of {tally.compared} cases; {finding.trigger}. The minimal call:",
            textwrap.indent(finding.call, "    "),
            f"expected: {finding.expected}",
            f"actual: {finding.actual}",
            f"seed: {session.seed} (--fuzzdiff-seed {session.seed})",
            f"reproducer: {min(str(script), os.path.relpath(script), key=len)}",
        ]
    )


def _warn(message: str) -> None:
    warnings.warn(message, stacklevel=2)


def _left_out(reason: str) -> Callable[[Any], Any]:
    return unittest.skip(f"fuzzdiff does not run {reason}")


def profile(*_: Any, **__: Any) -> Callable[[Any], Any]:
    """Files of an existing suite must still import, with their timing functions in them."""
    return _left_out("profiles: see `fuzzdiff bench`")


globaltest = _left_out("tests of distributed tensors")
