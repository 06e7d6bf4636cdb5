"""A standalone script that shows one slow-down, made of the very routines that were timed."""

import base64
import inspect
import io
import textwrap
from collections.abc import Mapping

import numpy as np

from fuzzdiff.bench import stopwatch
from fuzzdiff.bench.results import Options, Timing
from fuzzdiff.bench.routine import PHASES, Routine
from fuzzdiff.bench.timing import STEADY_ALLOCATOR, Routines
from fuzzdiff.report.text import one_line
from fuzzdiff.targets import Target

_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "MKL_NUM_THREADS", "OPENBLAS_NUM_THREADS"), "1")

_TEMPLATE = '''\
{heading}
#
# Usage: python THIS_FILE [REFERENCE_PYTHON TARGET_PYTHON]
# Exits 1 if the slow-down is still there, 0 if not, 3 if a side cannot start, 4 if this is broken.

import base64, contextlib, gc, io, os, random, subprocess, sys, time
from collections.abc import Callable


def broken(kind, error, trace):
    sys.__excepthook__(kind, error, trace)
    os._exit(3 if issubclass(kind, (ImportError, FileNotFoundError)) else 4)


sys.excepthook = broken

import numpy as np

PYTHONS = {pythons!r}
ENVIRONMENTS = {environments}
PASS, LIMIT = {position}, {limit!r}  # {phase}, and the ratio above which it counts as slower
SIDE = os.environ.get("BENCH_SIDE")

if SIDE:
    answers = os.fdopen(os.dup(1), "w", 1)
    os.dup2(2, 1)  # frameworks print

if SIDE == "reference":
{reference}

if SIDE == "target":
{target}


{stopwatch}

def serve():
    with open(__file__, encoding="utf-8") as file:
        text = "".join(line[2:] for line in file if line.startswith("#:"))
    globals().update(np.load(io.BytesIO(base64.b64decode(text))))
    padding = {settle}
    for _ in sys.stdin:
        print(burst(once)[PASS], file=answers)
    os._exit(0)  # unloading a framework is slow


def ask(process):
    with contextlib.suppress(BrokenPipeError):
        process.stdin.write(b"\\n")
    answer = process.stdout.readline()
    if not answer:
        sys.exit(3 if process.wait() == 3 else 4)
    return max(float(answer), 1e-9)


def compare(pythons, turn):
    """The ratio in one pair of fresh processes, which take turns."""
    processes = [
        subprocess.Popen(
            [python, __file__], bufsize=0, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
            env={{**os.environ, **environment, "BENCH_SIDE": side, "BENCH_TURN": str(turn)}},
        )
        for side, python, environment in zip(("reference", "target"), pythons, ENVIRONMENTS)
    ]
    seconds = np.zeros((44, 2))
    for row in range(len(seconds)):
        for which in (row % 2, 1 - row % 2):
            seconds[row, which] = ask(processes[which])
    for process in processes:
        process.communicate()
    seconds = seconds[4:]  # the first are the warm-up
    reference, target = np.median(seconds, 0) * 1e6
    ratio = np.median(seconds[:, 1] / seconds[:, 0])
    print(f"reference {{reference:.1f}} us, target {{target:.1f}} us, ratio {{ratio:.2f}}")
    return ratio


if SIDE:
    serve()
elif len(sys.argv) not in (1, 3):
    print(f"usage: {{sys.argv[0]}} [REFERENCE_PYTHON TARGET_PYTHON]", file=sys.stderr)
    sys.exit(2)
elif all(compare(sys.argv[1:] or PYTHONS, turn) > LIMIT for turn in range(2)):
    sys.exit(f"FAILS: {phase} takes more than {{LIMIT:g}} times as long")
else:
    print(f"ok: {phase} is within {{LIMIT:g}} times the reference")

# The inputs, as an .npz file in base 64.
{data}
'''


def _side(target: Target, device: str, routine: Routine) -> str:
    parts = [target.imports().rstrip(), target.select_device(device), routine.source]
    return textwrap.indent("\n".join(filter(None, parts)), "    ")


def _data_lines(arrays: Mapping[str, np.ndarray]) -> str:
    """The exact inputs: others might be invalid, or take another path through the kernel."""
    file = io.BytesIO()
    np.savez_compressed(file, **arrays)  # type: ignore[arg-type]
    text = base64.b64encode(file.getvalue()).decode()
    return "\n".join(f"#:{text[start : start + 4000]}" for start in range(0, len(text), 4000))


def write_script(
    timing: Timing,
    routines: Routines,
    sides: tuple[Target, Target],
    options: Options,
    versions: Mapping[str, str],
) -> str:
    reference, target = sides
    heading = [
        f"{timing.api} {timing.phase} takes {timing.ratio_text()} times as long",
        f"on {options.device} in {target.name} {versions[target.name]}",
        f"as in {reference.name} {versions[reference.name]}.",
        "",
        *timing.call.splitlines(),
    ]
    environments = [{**_ONE_THREAD, **side.environment(), **STEADY_ALLOCATOR} for side in sides]
    return _TEMPLATE.format(
        heading="\n".join(f"# {one_line(line)}".rstrip() for line in heading),
        pythons=[side.python for side in sides],
        environments="".join(["[\n", *(f"    {item!r},\n" for item in environments), "]"]),
        position=PHASES.index(timing.phase),
        phase=timing.phase,
        limit=round(1 + options.threshold, 9),
        reference=_side(reference, options.device, routines.reference),
        target=_side(target, options.device, routines.target),
        stopwatch=f"{inspect.getsource(stopwatch.burst)}\n\n{inspect.getsource(stopwatch.settle)}",
        settle='settle(int(os.environ["BENCH_TURN"]))' if options.device == "cpu" else "None",
        # Both sides are translations of one case, so a name stands for the same array in both.
        data=_data_lines({**routines.reference.data, **routines.target.data}),
    )
