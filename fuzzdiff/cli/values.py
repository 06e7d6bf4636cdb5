"""Options and types of option values that several commands share."""

import random
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import click

from fuzzdiff.cli.completion import target_names

_SECONDS = {"": 1, "s": 1, "m": 60, "h": 3600, "d": 86400}


@dataclass(eq=False)
class _Parsed(click.ParamType):
    name: str
    example: str
    parse: Callable[[str], Any]  # gives None for text that is no such value

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if (parsed := self.parse(str(value).strip())) is None:
            self.fail(f"{value!r} is not {self.example}", param, ctx)
        return parsed


def _duration(text: str) -> float | None:
    part = r"(\d{1,9}(?:\.\d+)?) ?([smhd]|$)"
    if not re.fullmatch(f"(?:{part})+", text.lower()):
        return None
    return sum(float(n) * _SECONDS[unit] for n, unit in re.findall(part, text.lower())) or None


def _shard(text: str) -> tuple[int, int] | None:
    match = re.fullmatch(r"(\d{1,6})/(\d{1,6})", text)
    return (int(match[1]), int(match[2])) if match and 1 <= int(match[1]) <= int(match[2]) else None


def _seed(text: str) -> int | None:
    if text == "random":
        return random.SystemRandom().getrandbits(31)
    return int(text) if re.fullmatch(r"-?\d{1,30}", text) else None


def _device(text: str) -> str | None:
    return text if re.fullmatch(r"[a-z][a-z0-9_]*(:\d{1,3})?", text) else None


DURATION = _Parsed("duration", "a duration such as 90s, 30m or 1h30m", _duration)
SHARD = _Parsed("i/n", "a shard such as 1/4, counted from 1", _shard)
SEED = _Parsed("n|random", "a whole number, or 'random'", _seed)
DEVICE = _Parsed("device", "a device such as cpu, cuda or cuda:1", _device)
PATH = click.Path(path_type=Path)

target_option = partial(click.option, metavar="T", shell_complete=target_names)
reference_option = target_option(
    "--reference", default="torch", show_default=True, help="What the target is compared with."
)
paths_argument = click.argument("paths", metavar="[PATH]...", nargs=-1, type=PATH)
out_option = click.option(
    "--out", metavar="DIR", type=PATH, help="Default: a new folder in fuzzdiff-out."
)
filter_option = click.option(
    "-k",
    "filters",
    metavar="TEXT",
    multiple=True,
    help="Only specs whose name, or an API they call, contains TEXT. Repeatable.",
)
run_option = click.option(
    "--run", "folder", metavar="DIR", type=PATH, help="The run's folder. Default: the latest run."
)
