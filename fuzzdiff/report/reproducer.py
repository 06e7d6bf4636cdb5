"""A standalone script that shows one finding, made of the very lines that the worker ran."""

import inspect
import re
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from fuzzdiff.case.model import Case, Ref
from fuzzdiff.case.observed import Observed
from fuzzdiff.case.outcome import SETUP, Program, Stop
from fuzzdiff.ops.properties import PROPERTIES
from fuzzdiff.oracle.verdict import Failure, Verdict
from fuzzdiff.report.checking import checking_lines
from fuzzdiff.report.explain import subject, title
from fuzzdiff.report.literals import array_definition
from fuzzdiff.report.text import one_line
from fuzzdiff.targets import Target, source
from fuzzdiff.triage.lab import SCRAMBLE_MEMORY

FAILS = "FAILS:"  # how a script that exits 1 shows that it did so on purpose
_SPARE_RUNS = 5  # times as many as a race needed here, since its rate depends on the machine

_GUARD = '''\
import os
import sys


def broken(kind, error, trace):
    """Exit 1 means the defect, so a script that cannot run exits 3 or 4."""
    sys.__excepthook__(kind, error, trace)
    os._exit(3 if issubclass(kind, ImportError) else 4)


sys.excepthook = broken
'''
# The defect ends the process with a status of its own, which may be 0.
_WATCH = """\
listening, finished = os.pipe()
if os.fork():  # the parent only watches whether the child gets to its end
    os.close(finished)
    word, status = os.read(listening, 1), os.waitstatus_to_exitcode(os.wait()[1])
    sys.exit(status if word else f"FAILS: the process ended early, with status {status}")
sys.excepthook = lambda *error: (os.write(finished, b"!"), broken(*error))
"""
_UNTRANSLATED = """\
print("This call cannot be written for the target: replay it with `fuzzdiff repro --target`.")
raise SystemExit(3)
"""
_READ_ALL = """\
def read(value):
    if isinstance(value, (tuple, list)):
        return [read(item) for item in value]
    return to_numpy(value) if is_tensor(value) else value"""


@dataclass(frozen=True)
class Setting:
    """Where a case ran."""

    target: Target
    device: str
    timeout: float
    memory_cap: int | None
    scrambles_memory: bool = False
    # A user's own reference is called, and its results are not copied in: it may be the wrong one.
    reference: tuple[str, Program] | None = None  # its import, and its side of the case


class _Test(NamedTuple):
    """The lines that make the call, and those that end the script."""

    attempt: list[str]
    ending: list[str]
    sets_right: bool = False  # if not, an attempt that fails ends the process itself

    def lines(self, repeats: int, until_replay: int) -> list[str]:
        if repeats == until_replay == 1:
            return [*self.attempt, *self.ending]
        leaving = ["if not right:", '    print("in run", _run)', "    break"]
        attempt = "\n".join([*self.attempt, *(leaving if self.sets_right else [])])
        loop = f"for _run in range(1, {_SPARE_RUNS * repeats + 1}):  # it fails only now and then"
        if repeats == 1:
            loop = f"for _run in range(1, {until_replay + 1}):  # to warm up, record and replay"
        return [loop, textwrap.indent(attempt, "    "), *self.ending]


def _uses(name: str, lines: Iterable[str]) -> bool:
    return any(re.search(rf"\b{re.escape(name)}\b", line) for line in lines)


def _with_data(case: Case, program: Program, lines: list[str]) -> list[str]:
    recipes = {id(tensor.data): tensor.recipe for tensor in case.inputs}
    used = {name: array for name, array in program.data.items() if _uses(name, lines)}
    return [*(array_definition(name, a, recipes.get(id(a))) for name, a in used.items()), *lines]


def _statements(program: Program, end: int) -> list[str]:
    return [code for code, key in program.lines[:end] if key is None]


def _runnable(line: tuple[str, Observed | None]) -> str:
    code, key = line
    return code if key is None else f"read({code})"


def _ends_process(stop: Stop | None) -> bool:
    return stop is not None and stop.kind == "crash" and stop.name.startswith("exit status")


def _indented(*lines: str) -> str:
    return textwrap.indent("\n".join(filter(None, lines)), "    ")


def _stop_test(program: Program, stop: Stop, setting: Setting) -> _Test:
    last = _runnable(program.lines[stop.line])
    if wait := setting.target.synchronize(setting.device):
        call = _indented(last.removesuffix(f"\n{setting.target.wait_for_call(setting.device)}"))
        last = f"try:\n{call}\nfinally:\n    {wait}  # the device reports a fault late"
    before = _statements(program, stop.line)
    if stop.kind == "crash":
        # Damaged memory may show only when something touches it, so nothing is left out.
        is_clean = stop.name in ("SIGFPE", "SIGSEGV") or "Check failed" in stop.message
        lines = [*before, last] if is_clean else list(map(_runnable, program.lines))
        finished = ['os.write(finished, b".")'] if _ends_process(stop) else []
        return _Test(lines, [*finished, 'print("ok: the process survived")'])
    if stop.kind == "hang":
        cancel = "faulthandler.cancel_dump_traceback_later()"
        return _Test([*before, *_alarm(setting), last, cancel], ['print("ok: it returned")'])
    if stop.kind == "memory" and setting.memory_cap:
        cap = f"({setting.memory_cap >> 20} << 20,) * 2"
        before += ["import resource", f"resource.setrlimit(resource.RLIMIT_DATA, {cap})"]
    attempt = [
        *before,
        "try:",
        _indented(last),
        "except (Exception, SystemExit) as error:",
        f"    if type(error).__name__ != {stop.name!r}:",
        "        raise RuntimeError('not the error that was reported') from error",
        f'    sys.exit(f"{FAILS} a valid call raises {{type(error).__name__}}: {{error}}")',
    ]
    return _Test(attempt, ['print("ok: no error")'])


def _refusal_test(program: Program, failure: Failure, setting: Setting) -> _Test:
    """An invalid call must raise."""
    first = next(i for i, owner in enumerate(program.owners) if owner != SETUP)
    call = [*map(_runnable, program.lines[first:]), setting.target.synchronize(setting.device)]
    accepted = f'sys.exit("{FAILS} an invalid call gives a result")'
    attempt = [
        *_statements(program, first),
        *(_alarm(setting) if failure.kind == "hang" else []),
        "try:",
        _indented(*call),
        "except Exception as error:",
        '    print(f"ok: it is refused with {type(error).__name__}")',
        "else:",
        f"    {accepted}" if failure.kind == "accepted" else '    print("ok: it returned")',
    ]
    return _Test(attempt, ['os.write(finished, b".")'] if _ends_process(failure.stop) else [])


def _alarm(setting: Setting) -> list[str]:
    arm = f"faulthandler.dump_traceback_later({setting.timeout:g}, exit=True)  # exits 1"
    return ["import faulthandler", arm]


def _check_argument(value: Any) -> str:
    return (
        f"{value.name}_data" if isinstance(value, Ref) else source.literal(value, _check_argument)
    )


def _derived_lines(case: Case, expression: str, name: str) -> list[str]:
    assert case.check is not None
    arguments = [*map(_check_argument, case.check.args)]
    arguments += [f"{key}={_check_argument(value)}" for key, value in case.check.kwargs.items()]
    outputs = (
        f"read({expression})"
        if f"{case.steps[-1].name}[0]" in case.results
        else f"read([{expression}])"
    )
    return [
        "\n\n" + inspect.getsource(PROPERTIES[case.check.name]) + "\n",
        f"actual = np.asarray({case.check.name}({', '.join([outputs, *arguments])})[{name!r}])",
    ]


def _ending(failure: Failure) -> list[str]:
    return [
        'print("expected", expected)',
        'print("actual  ", actual)',
        f"sys.exit(0 if right else {f'{FAILS} {subject(failure)} differs'!r})",
    ]


def _up_to(program: Program, key: Observed) -> tuple[list[str], str]:
    """The statements before an observation, and its expression."""
    observed = [key for _, key in program.lines]
    whole = key if key.role == "invariant" else key.whole
    end = observed.index(whole)
    return _statements(program, end), program.lines[end][0] + (
        "" if key == whole else key.subscripts
    )


def _reference_lines(program: Program, failure: Failure) -> tuple[list[str], bool]:
    """Also whether they set `expected`. If not, they only show that the call is valid."""
    found, key = failure.difference, failure.key
    lines, call = _statements(program, len(program.lines)), "by_reference()  # it takes this call"
    gives_expected = found is not None and not found.summed and not key.derived
    if gives_expected:
        lines, expression = _up_to(program, key)
        lines, call = [*lines, f"return {expression}"], "expected = by_reference()"
        zeros = f"np.zeros({found and found.expected.shape}) if expected is None else "
        call += f"\nexpected = {zeros if key.role == 'gradient' else ''}np.asarray(read(expected))"
    return ["\n\ndef by_reference():", _indented(*lines), f"\n\n{call}\n"], gives_expected


def _comparison_test(case: Case, program: Program, failure: Failure, has_expected: bool) -> _Test:
    key, derived = failure.key, failure.key.derived
    lines, expression = _up_to(program, key)
    lines.append("")
    if key.role == "invariant":
        ending = f"sys.exit(0 if right else {f'{FAILS} it {title(failure)}'!r})"
        if not failure.actual:
            return _Test([*lines, f"right = {expression}"], [ending], sets_right=True)
        attempt = [*lines, f"said = {expression}", "right = said is True"]
        return _Test(attempt, ['print("ok" if right else said)', ending], sets_right=True)
    if derived:
        lines += _derived_lines(case, expression, derived)
    if (found := failure.difference) is None:
        if derived:
            reading = "actual.shape"
        elif isinstance(failure.expected, str):
            reading = f"dtype_of({expression})"
        elif isinstance(failure.expected, list) or not isinstance(failure.actual, tuple):
            lines += [f"result = read({expression})"]
            reading = (
                "[np.shape(t) for t in result] if isinstance(result, list) else np.shape(result)"
            )
            reading = f"None if result is None else {reading}"
        else:
            reading = f"to_numpy({expression}).shape"
        lines += [f"actual = {reading}", f"expected = {failure.expected!r}"]
        return _Test([*lines, "right = actual == expected"], _ending(failure), sets_right=True)
    if key.role == "gradient":
        lines.append(f"actual = {expression}")
        lines.append(
            f"actual = np.zeros({found.expected.shape}) if actual is None else to_numpy(actual)"
        )
    elif not derived:
        # Only a 0-d result can be a plain Python number.
        is_tensor = found.expected.ndim > 0
        lines.append(
            f"actual = to_numpy({expression})"
            if is_tensor
            else f"actual = np.asarray(read({expression}))"
        )
    return _Test([*lines, *checking_lines(found, has_expected)], _ending(failure), sets_right=True)


def _earlier_lines(earlier: Sequence[Verdict]) -> Iterator[str]:
    for number, verdict in enumerate(earlier, 1):
        if verdict.program is not None:
            lines, stop = list(map(_runnable, verdict.program.lines)), verdict.stop
            if stop is not None:
                refused = _indented(lines[stop.line])
                lines[stop.line :] = ["try:", refused, "except Exception:", "    pass"]
            yield f"def earlier_{number}():"
            yield '    """The failure shows only after this has run in the same process."""'
            yield _indented(*_with_data(verdict.case, verdict.program, lines))
            yield f"\n\nearlier_{number}()\n"


def write_script(
    heading: Sequence[str], verdict: Verdict, earlier: Sequence[Verdict], setting: Setting
) -> str:
    case, program, failure, target = verdict.case, verdict.program, verdict.failure, setting.target
    assert failure is not None
    if program is None or (failure.kind == "lost" and failure.stop is None):
        return f"{_comments(heading)}\n\n{_UNTRANSLATED}"
    reference_import, by_reference, has_expected = "", list[str](), False
    if setting.reference:
        reference_import, theirs = setting.reference
        by_reference, has_expected = _reference_lines(theirs, failure)
        program = program._replace(data={**theirs.data, **program.data})
    if failure.claim and failure.claim.name == "invalid":
        test = _refusal_test(program, failure, setting)
    elif failure.stop is not None:
        test = _stop_test(program, failure.stop, setting)
    else:
        test = _comparison_test(case, program, failure, has_expected)
    until_replay = 1 if setting.device == "cpu" else target.runs_until_replay
    body = [
        *_earlier_lines(earlier),
        *_with_data(case, program, [*by_reference, *test.lines(case.repeats, until_replay)]),
    ]
    helpers = [_READ_ALL] if _uses("read", body) else []
    helpers += [text for name, text in target.helpers().items() if _uses(name, body)]
    helpers[:0] = [target.reader_source(n) for n in target.readers() if _uses(n, [*body, *helpers])]
    setup = [
        reference_import,
        target.start(setting.device),
        (SCRAMBLE_MEMORY if setting.scrambles_memory else ""),
    ]
    parts = [
        _comments(heading),
        _GUARD + (_WATCH if _ends_process(failure.stop) else ""),
        "\n".join(filter(None, ["import numpy as np", target.imports().rstrip(), *setup])),
        *(f"\n{helper}" for helper in helpers),
        ("\n" if helpers else "") + "\n".join(body),
    ]
    return "\n\n".join(part.rstrip("\n") for part in parts) + "\n"


def _comments(heading: Sequence[str]) -> str:
    """Each line keeps its indent."""
    return "\n".join(
        f"# {line[: -len(line.lstrip())]}{one_line(line)}".rstrip() for line in heading
    )
