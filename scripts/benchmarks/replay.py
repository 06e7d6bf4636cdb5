"""Judge a device's recorded results, as if `torch` on `cuda` had just returned them.

    scripts/benchmarks/replay FILE

It prints a word for each record: passed, imprecise, failed, unsupported or rejected. FILE has a
line of JSON for each record, and is gzipped if its name ends in .gz:

    case   as in a case.json
    got    by `y`, `y[0]`, `grad:x` or `state:x`: null, or a dtype, a shape and bytes in base64
    stop   null, or the kind, exception, message and step at which the case stopped
"""

import base64
import gzip
import json
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import click

from fuzzdiff.case.observed import parse_observed
from fuzzdiff.case.outcome import Outcome, Stop, unpack
from fuzzdiff.case.serial import case_from_json
from fuzzdiff.execution.judge import Judge
from fuzzdiff.execution.lane import Lane
from fuzzdiff.execution.side import Limits
from fuzzdiff.targets import resolve


class Recording:
    """A side that gives what one record holds, and runs nothing."""

    target = resolve("torch")
    device = "cuda"
    # No process is left in which to try whether a tensor can be read.
    worker = SimpleNamespace(is_ended_by=lambda stop: True)

    def __init__(self, record):
        self.case = case_from_json(record["case"])
        self._values = {
            parse_observed(key): got and (got[0], tuple(got[1]), base64.b64decode(got[2]))
            for key, got in record["got"].items()
        }
        for packed in filter(None, self._values.values()):
            unpack(packed)  # raises if the bytes do not fit the shape
        self._stop, self.user_limits = record["stop"], {}

    def translate(self, case):
        return self.target.translate(case, "cuda")

    def run(self, programs):
        return [Outcome(self._values, self._stop and self._stop_in(p)) for p in programs]

    def _stop_in(self, program):
        kind, name, message, step = self._stop
        own = [line for line, owner in enumerate(program.owners) if owner == step]
        calls = [line for line in own if program.lines[line][1] is None]
        return Stop(kind, (calls or own or [0])[-1], name, message)


def judge_record(torch, recording):
    (verdict,) = Judge(torch, torch, recording)([recording.case])
    return verdict


def read_records(path):
    number = 0
    try:
        with (gzip.open if path.suffix == ".gz" else open)(
            path, "rt", encoding="utf-8-sig"
        ) as file:
            for number, line in enumerate(file, 1):  # noqa: B007
                if line.strip():
                    yield Recording(json.loads(line))
    except (OSError, EOFError, ValueError, KeyError, TypeError, AttributeError) as error:
        raise click.UsageError(f"{path}:{number}: not a record ({error!r})") from None


@click.command(help=__doc__)
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def main(file):
    with closing(Lane(Limits())) as lane:
        for recording in read_records(file):
            verdict = judge_record(lane.explorer(), recording)
            click.echo("imprecise" if verdict.imprecision else verdict.status)


if __name__ == "__main__":
    main()
