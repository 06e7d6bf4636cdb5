import sys

import pytest

SUITE = """\
from fuzzdiff.autotest import *

@autotest(n=2)
def test_an_op_that_the_target_lacks(test_case):
    return torch.asin(random_tensor())
"""


def test_a_session_that_compared_nothing_does_not_pass(cli):
    (cli.folder / "test_suite.py").write_text(SUITE)
    flags = ["-q", "--fuzzdiff-target=module:faulty", "--fuzzdiff-device=cpu"]
    done = cli.execute([sys.executable, "-m", "pytest", *flags])
    assert done.returncode == pytest.ExitCode.NO_TESTS_COLLECTED, done.stdout
    assert "1 skipped" in done.stdout and "no test compared anything" in done.stdout
