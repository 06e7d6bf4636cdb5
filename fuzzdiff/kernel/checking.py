"""`fuzzdiff.check_kernel`: the command, from a test."""

import atexit
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import cloudpickle

from fuzzdiff.errors import EXIT_FINDINGS, EXIT_UNAVAILABLE, EXIT_USAGE
from fuzzdiff.kernel.example import Call
from fuzzdiff.store.folder import read_json
from fuzzdiff.targets.name import PICKLED
from fuzzdiff.targets.torch.locations import Location, own_folders
from fuzzdiff.worker.handle import worker_environment
from fuzzdiff.worker.preloading import ADDRESS, Preloader, conditions

_SLOW_IMPORTS = ("triton", "torch._dynamo")  # which a kernel's library may need too


class Passed(NamedTuple):
    """The cases that a pass rests on."""

    compared: int
    backward: int  # those of them with a backward pass
    refused: int  # by the kernel, and so not compared
    delegated: int  # compared cases in which it only made the reference's own calls


def check_kernel(
    kernel: Callable[..., Any],
    reference: Callable[..., Any],
    args: Sequence[Any] = (),
    kwargs: Mapping[str, Any] | None = None,
    *,
    cases: int = 100,
    seed: int = 0,
    checks: Sequence[str] = (),
    **flags: Any,
) -> Passed:
    """Fuzz `kernel` against `reference`, on calls like `kernel(*args, **kwargs)`.

    `checks` are those of `--with`. Any other keyword is the flag of `fuzzdiff kernel` that has its
    name, as in `in_place=True` or `dtype=["float32", "float16"]`. `inputs`, `valid` and
    `compare` are functions, and with `inputs` no `args` are needed.

    Raises AssertionError with the minimal case of each finding, or if too little was tested.
    Raises ValueError for bad input.
    """
    __tracebackhide__ = True  # pytest then shows the caller's line
    if not isinstance(args, tuple | list):
        raise ValueError(f"args must be a tuple of arguments, and is a {type(args).__name__}")
    folder = Path(tempfile.mkdtemp(prefix="fuzzdiff-"))
    has_findings = False
    try:
        example = Call(tuple(args), dict(kwargs or {}))
        budget = {} if "time" in flags else {"cases": cases}
        settings = {"out": folder / "run", "jobs": 1, "seed": seed, "with": checks, **budget}
        for name in ("since", "inputs", "valid", "compare"):
            if callable(flags.get(name)):
                flags[name] = _handed_over(flags[name], name, folder)
        if args or kwargs or not flags.get("inputs"):
            flags["example"] = _handed_over(example, "example", folder)
        done = _run([
            _handed_over(kernel, "kernel", folder),
            f"--against={_handed_over(reference, 'reference', folder)}",
            *_as_flags({"config": os.devnull, **settings, **flags}),
        ])  # fmt: skip
        has_findings = done.returncode == EXIT_FINDINGS
        if not done.returncode:
            rows = read_json(Path(flags.get("out") or folder / "run") / "report.json")["specs"]
            counts = ("compared", "backward", "unsupported", "delegated")
            return Passed(*(sum(row[count] for row in rows) for count in counts))
    finally:
        if not has_findings:  # reproducers load the functions from there
            shutil.rmtree(folder)
    if done.returncode == EXIT_USAGE:
        raise ValueError((done.stderr or done.stdout).strip())
    is_verdict = done.returncode in (EXIT_FINDINGS, EXIT_UNAVAILABLE)
    raise (AssertionError if is_verdict else RuntimeError)((done.stdout + done.stderr).strip())


def _handed_over(value: Any, role: str, folder: Path) -> str:
    """Workers are other processes, and a lambda or a closure has no name to import it by."""
    path = folder / f"{role}.pickle"
    try:
        path.write_bytes(cloudpickle.dumps(value))
    except Exception as error:
        raise ValueError(
            f"the {role} cannot be sent to another process ({error}): "
            "wrap it in a function at the top level of a module"
        ) from None
    owner = getattr(value, "__self__", None)
    named = owner if isinstance(owner, type) else value  # `Fused.apply` is known by its class
    name = getattr(named, "__name__", type(value).__name__)
    return f"{role if name == '<lambda>' else Location('', name).label},{PICKLED}={path}"


def _as_flags(settings: Mapping[str, Any]) -> list[str]:
    flags = []
    for name, given in settings.items():
        flag = f"--{name.replace('_', '-')}"
        for value in given if isinstance(given, list | tuple) else [given]:
            if value is not None and value is not False:
                text = str(value).removeprefix("torch.") if name == "dtype" else value
                flags.append(flag if value is True else f"{flag}={text}")
    return flags


@cache
def _preloader_for(_: object) -> str:
    """The address of one that serves all of this process's checks, under these conditions."""
    try:
        preloader = Preloader(worker_environment(), [m for m in _SLOW_IMPORTS if m in sys.modules])
    except OSError:  # as when the temporary folder's path is too long for a socket
        return ""
    atexit.register(preloader.close)
    return preloader.address


def _run(arguments: list[str]) -> "subprocess.CompletedProcess[str]":
    """In a process of its own, since a run forks, and the caller may have threads or a GPU."""
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(own_folders(sys.path))}
    if ADDRESS not in environment:
        environment[ADDRESS] = _preloader_for(conditions(environment))
    return subprocess.run(
        [sys.executable, "-m", "fuzzdiff", "kernel", *arguments],
        env=environment,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        errors="replace",
    )
