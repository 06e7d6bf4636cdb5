"""pytest's options for `@autotest`.

pytest loads this in every project where fuzzdiff is installed, so it imports next to nothing, and
nothing starts until a test asks for a session.
"""

import os
import re
from argparse import ArgumentTypeError
from dataclasses import dataclass
from typing import Any, NamedTuple

_NO_TESTS_RAN = 5  # pytest's own exit code


class Settings(NamedTuple):
    targets: tuple[str, ...] = ()
    devices: tuple[str, ...] = ()
    seed: int = 0
    baseline: str | None = None


@dataclass
class Run:
    settings: Settings
    session: Any = None


# The last is the one in force. The first serves where there is no pytest, as under `-m unittest`.
runs = [Run(Settings())]


def _device(text: str) -> str:
    if not re.fullmatch(r"[a-z][a-z0-9_]*(:\d{1,3})?", text):
        raise ArgumentTypeError(f"{text!r} is not a device such as cpu, cuda or cuda:1")
    return text


def _seed(text: str) -> int:
    if text == "random":
        return int.from_bytes(os.urandom(3), "big")
    if not re.fullmatch(r"-?\d{1,30}", text):
        raise ArgumentTypeError(f"{text!r} is not a whole number, or 'random'")
    return int(text)


def pytest_addoption(parser: Any) -> None:
    add = parser.getgroup("fuzzdiff", "differential tests (@autotest)").addoption
    add(
        "--fuzzdiff-target",
        action="append",
        metavar="TARGET",
        help="what to compare with torch; repeatable. Default: as for `fuzzdiff run`",
    )
    add(
        "--fuzzdiff-device",
        action="append",
        type=_device,
        metavar="DEVICE",
        help="repeatable. Default: cpu, and cuda where the target has it",
    )
    add("--fuzzdiff-seed", type=_seed, default=0, metavar="N", help="or 'random'. Default: 0")
    add(
        "--fuzzdiff-baseline",
        type=os.path.abspath,
        metavar="FILE",
        help="accepted defects, which do not fail a test",
    )


def pytest_configure(config: Any) -> None:
    option = config.option
    settings = Settings(
        tuple(option.fuzzdiff_target or ()),
        tuple(option.fuzzdiff_device or ()),
        option.fuzzdiff_seed,
        option.fuzzdiff_baseline,
    )
    runs.append(Run(settings))
    config.add_cleanup(end_run)
    if settings.targets or settings.baseline:
        _refuse_bad_settings(settings)


def _refuse_bad_settings(settings: Settings) -> None:
    """Once, before any test, rather than in each."""
    from pathlib import Path

    import pytest

    from fuzzdiff.errors import FuzzdiffError
    from fuzzdiff.store.baseline_file import load_baseline
    from fuzzdiff.targets import resolve

    try:
        for name in settings.targets:
            resolve(name)
        if settings.baseline:
            load_baseline(Path(settings.baseline))
    except FuzzdiffError as error:
        raise pytest.UsageError(f"fuzzdiff: {error}") from None


def end_run() -> None:
    session = runs.pop().session
    if session is not None:
        session.close()


def pytest_sessionfinish(session: Any) -> None:
    """Each test that compared nothing is skipped. If all were, the target was not tested."""
    ours = runs[-1].session
    if ours is not None and ours.has_compared_nothing and not session.exitstatus:
        session.exitstatus = _NO_TESTS_RAN


def pytest_terminal_summary(terminalreporter: Any) -> None:
    session = runs[-1].session
    if session is not None and session.has_compared_nothing:
        terminalreporter.write_line("fuzzdiff: no test compared anything, so none has passed")
    if session is not None and session.folder is not None:
        terminalreporter.write_line(f"fuzzdiff: findings and reports are in {session.folder}")
