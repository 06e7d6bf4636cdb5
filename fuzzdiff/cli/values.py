"""Options and types of option values that several commands share."""

import random
import re
from pathlib import Path
from typing import Any

import click

_SECONDS = {"": 1, "s": 1, "m": 60, "h": 3600, "d": 86400}


class _Parsed(click.ParamType):
    example = ""

    def parse(self, text: str) -> Any:
        """The value, or None if `text` is not one."""
        raise NotImplementedError

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        parsed = self.parse(str(value).strip())
        if parsed is None:
            self.fail(f"{value!r} is not {self.example}", param, ctx)
        return parsed


class Duration(_Parsed):
    name = "duration"
    example = "a duration such as 90s, 30m or 1h30m"

    def parse(self, text: str) -> float | None:
        part = r"(\d{1,9}(?:\.\d+)?) ?([smhd]|$)"
        if not re.fullmatch(f"(?:{part})+", text.lower()):
            return None
        return sum(float(n) * _SECONDS[unit] for n, unit in re.findall(part, text.lower())) or None


class Shard(_Parsed):
    name = "i/n"
    example = "a shard such as 1/4, counted from 1"

    def parse(self, text: str) -> tuple[int, int] | None:
        match = re.fullmatch(r"(\d{1,6})/(\d{1,6})", text)
        return (
            (int(match[1]), int(match[2]))
            if match and 1 <= int(match[1]) <= int(match[2])
            else None
        )


class Seed(_Parsed):
    name = "n|random"
    example = "a whole number, or 'random'"

    def parse(self, text: str) -> int | None:
        if text == "random":
            return random.SystemRandom().getrandbits(31)
        return int(text) if re.fullmatch(r"-?\d{1,30}", text) else None


class DeviceName(_Parsed):
    name = "device"
    example = "a device such as cpu, cuda or cuda:1"

    def parse(self, text: str) -> str | None:
        return text if re.fullmatch(r"[a-z][a-z0-9_]*(:\d{1,3})?", text) else None


filter_option = click.option(
    "-k",
    "filters",
    metavar="TEXT",
    multiple=True,
    help="Only specs whose name, or an API they call, contains TEXT. Repeatable.",
)


run_option = click.option(
    "--run",
    "folder",
    metavar="DIR",
    type=click.Path(path_type=Path),
    help="The run's folder. Default: the latest run.",
)
