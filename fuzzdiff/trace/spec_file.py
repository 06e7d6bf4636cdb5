"""Write a trace as a spec file, and say what it covers."""

import os
import shlex
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from fuzzdiff.errors import UsageError
from fuzzdiff.report.text import by_frequency, plural
from fuzzdiff.spec import SpecFile, limits, parse_specs
from fuzzdiff.trace import destination
from fuzzdiff.trace.calls import Uncovered, Way
from fuzzdiff.trace.journal import Trace
from fuzzdiff.trace.spec_text import comment, spec_text

_UNCOVERED_SHOWN = 10


def write(trace: Trace, path: Path, script: str = "", warning: str = "") -> str:
    """Returns what to tell the user. `warning` says why the trace is incomplete, if it is."""
    specs = list(_specs(trace))
    covered, missed = _covered(trace), trace.uncovered.total()
    uncovered = [
        f"{count:>8,}  {call.api}: {call.reason}" for call, count in trace.uncovered.most_common()
    ]
    shown = [f"No spec for {plural(missed, 'call')}:", *uncovered[:_UNCOVERED_SHOWN]]
    if len(uncovered) > _UNCOVERED_SHOWN:
        shown.append(f"... and {len(uncovered) - _UNCOVERED_SHOWN} more, named in the file")
    notes = [*(shown if missed else []), *filter(None, [warning])]
    if not specs:
        cause = "No call could be a spec" if missed else "No torch call was recorded"
        return "\n".join([f"{cause}, so nothing was written.", *notes])
    percent = 1000 * covered // (covered + missed) / 10
    coverage = (
        f"{plural(len(specs), 'spec')} for {covered:,} of {plural(covered + missed, 'call')} "
        f"({percent:g}%)"
    )
    idle = (f"{_short(api)} {count:,}" for api, count in by_frequency(trace.bookkeeping).items())
    heading = [
        comment(f"Written by fuzzdiff trace{' from ' + script if script else ''}: {coverage}."),
        comment(warning),
        comment(shown[0]) if missed else "",
        *(f"# {line}" for line in uncovered),
        comment(f"Not counted, as they compute nothing: {', '.join(idle) or 'no calls'}."),
    ]
    text = "\n\n".join(["\n".join(filter(None, heading)), *specs]) + "\n\n"
    written = destination.save(path, text, is_complete=not warning)
    notes += [f"{path.name} is kept as it was."] if written != path else []
    name = min(str(written), os.path.relpath(written), key=len)
    next_step = f"Next: fuzzdiff run {shlex.quote(name)} --target TARGET"
    return "\n".join([f"Wrote {name}: {coverage}.", *notes, next_step])


def _short(api: str) -> str:
    return api.removeprefix("torch.").removeprefix("Tensor.").removesuffix(".__get__")


def _covered(trace: Trace) -> int:
    return sum(call.count for calls in trace.ways.values() for call in calls)


def _names(trace: Trace) -> dict[Way, str]:
    """`linear`, `linear.2`: in the order first seen, so that more steps rename nothing."""
    names, seen = {}, Counter[str]()
    for way in trace.ways:
        member = way.api.rpartition(".")[2]
        op = member.strip("_") if member.startswith("__") else member
        seen[op] += 1
        names[way] = op if seen[op] == 1 else f"{op}.{seen[op]}"
    return names


def _specs(trace: Trace) -> Iterator[str]:
    """Commonest first. One that would not load leaves the trace's ways, and is counted instead."""
    samples = [sample for calls in trace.ways.values() for c in calls for sample in c.samples]
    widths = frozenset().union(*(sample.widths for sample in samples))
    names, total = _names(trace), _covered(trace) + trace.uncovered.total()
    counts = {way: sum(call.count for call in calls) for way, calls in trace.ways.items()}
    room = limits.FILE_BYTES // 2  # which also keeps the file within its limit of values
    for way in sorted(counts, key=lambda way: -counts[way]):
        text = spec_text(names[way], way, trace.ways[way], widths, total)
        if cause := "the file has no room for it" if len(text) > room else _why_invalid(text):
            trace.uncovered[Uncovered(way.api, cause)] += counts[way]
            del trace.ways[way]
        else:
            room -= len(text)
            yield text


def _why_invalid(text: str) -> str:
    try:
        parse_specs([SpecFile("", text)])
    except UsageError as error:
        return str(error).splitlines()[0].partition(": ")[2]
    return ""
