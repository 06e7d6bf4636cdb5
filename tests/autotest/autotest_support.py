"""Ways to run a function written for @autotest."""

from contextlib import contextmanager
from pathlib import Path

import pytest

from fuzzdiff import pytest_plugin
from fuzzdiff.autotest import autotest
from fuzzdiff.autotest.source import FunctionSource, Options, borrowed_globals
from fuzzdiff.case.serial import case_to_json
from fuzzdiff.sampling import Chooser, InputSpace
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


def cases(function, count=1):
    """The cases that `function` records, with no worker."""
    source = FunctionSource("sample", function, OPTIONS, "cpu")
    with borrowed_globals():
        drawn = [source.draw(Chooser(InputSpace(ordinary=True), seed)) for seed in range(count)]
    for case in drawn:
        stored_case(case_to_json(case))  # what is recorded may go into a baseline
    return drawn


def failure(function, minimized=False, **options):
    """The message with which `function` fails as a test. Minimizing is most of the time taken."""
    with pytest.MonkeyPatch.context() as patch, pytest.raises(AssertionError) as caught:
        if not minimized:
            patch.setattr(Target, "minimize_budget", 2)
        autotest(**options)(function)()
    assert "reproducer: " in str(caught.value)
    return str(caught.value)
