"""Ways to run a function written for @autotest."""

import os
import sys
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import pytest

from fuzzdiff import pytest_plugin
from fuzzdiff.autotest import autotest
from fuzzdiff.autotest.session import current_session
from fuzzdiff.autotest.source import FunctionSource, Options, borrowed_globals
from fuzzdiff.case.findings import Tally
from fuzzdiff.case.serial import case_to_json
from fuzzdiff.execution.fuzzing import Fuzzed, fuzz
from fuzzdiff.sampling import Chooser, InputSpace
from fuzzdiff.sampling.stream import Stream
from fuzzdiff.spec.stored import stored_case
from fuzzdiff.targets import Target

HERE = Path(__file__).parent
OPTIONS = Options(20, True, 1e-4, 1e-5, False, True, False, True, False)


@contextmanager
def session_against(target, folder):
    """What the plugin sets up for `--fuzzdiff-target`. Findings go under `folder`."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(HERE))
        patch.chdir(folder)
        pytest_plugin.runs.append(pytest_plugin.Run(pytest_plugin.Settings((target,), ("cpu",))))
        try:
            yield
        finally:
            pytest_plugin.end_run()


@contextmanager
def own_findings(folder):
    """A session with its own findings, under `folder`, on the warm workers of the present one."""
    lane = current_session()._lane
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(lane, "close", lambda: None)
        patch.setattr("fuzzdiff.autotest.session.Lane", lambda _: lane)
        with session_against(*pytest_plugin.runs[-1].settings.targets, folder):
            yield


def run_pytest(cli, *arguments):
    cli.environment["PYTHONPATH"] += f"{os.pathsep}{HERE}"
    return cli.execute([sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", *arguments])


def cases(function, count=1):
    """The cases that `function` records, with no worker."""
    source = FunctionSource("sample", function, OPTIONS, "cpu")
    with borrowed_globals():
        drawn = [source.draw(Chooser(InputSpace(ordinary=True), seed)) for seed in range(count)]
    for case in drawn:
        stored_case(case_to_json(case))  # what is recorded may go into a baseline
    return drawn


def symptoms(function, n=2, **options):
    """The kind and op of each failing case, as "grad of cos". It skips triage, which is slow."""
    session = current_session()
    source = FunctionSource("sample", function, replace(OPTIONS, n=n, **options), "cpu")
    stream = Stream(source, InputSpace(ordinary=True, empty=False, strided=False, large=False), 0)
    fuzzed = Fuzzed(Tally("sample", "", ""))
    with borrowed_globals():
        fuzz(stream, session._lane.judge(*session.pairings(False)), range(n), fuzzed)
    assert fuzzed.tally.compared == n
    return {f"{suspect.symptom.kind} of {suspect.symptom.op}" for suspect in fuzzed.suspects}


def failure(function, minimized=False, **options):
    """The message with which `function` fails as a test. Minimizing is most of the time taken."""
    with pytest.MonkeyPatch.context() as patch, pytest.raises(AssertionError) as caught:
        if not minimized:
            patch.setattr(Target, "minimize_budget", 2)
        autotest(**options)(function)()
    assert "reproducer: " in str(caught.value)
    return str(caught.value)
