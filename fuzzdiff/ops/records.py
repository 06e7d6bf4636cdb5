"""One record for each op. records.yaml holds them, and explains the fields."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any, Literal

import yaml

from fuzzdiff.case.model import KERNEL, Case, Step

Trait = Literal[
    "weighted",
    "gated",
    "root",
    "normwise",
    "variance",
    "normalizing",
    "centring",
    "strided",
    "cast",
    "finfo",
    "accurate",
    "opaque",
    "labelled",
    "scattering",
]
Places = Sequence[int | str]  # positions and keywords of arguments

_REFLECTED = re.compile(r"^__[ri](add|sub|mul|truediv|floordiv|mod|pow|matmul|and|or|xor)__$")


@dataclass(frozen=True)
class Op:
    name: str
    aliases: Sequence[str] = ()
    family: str = ""
    traits: Sequence[Trait] = ()
    updates: Mapping[str, Places] = field(default_factory=dict)
    on_host: Mapping[str, Places] = field(default_factory=dict)
    suspicion: int = 4
    unbounded: str = ""
    statistics: Sequence[int] = ()
    matrix: str = ""
    check: str | Mapping[str, str] = ""
    random: str | Mapping[str, str] = ""


@cache
def records() -> dict[str, Op]:
    """By name and by alias."""
    stored = yaml.safe_load((files(__package__) / "records.yaml").read_bytes())
    ops = [Op(name, **fields) for name, fields in stored.items()]
    return {name: op for op in ops for name in (op.name, *op.aliases)}


def op_named(name: str) -> Op:
    return records().get(name) or Op(name)


@lru_cache(maxsize=4096)
def op_of(api: str) -> Op:
    """The op that a call belongs to, whatever form it takes."""
    owner, _, member = api.rpartition(".")
    if api.startswith(KERNEL):
        return Op(member, traits=("opaque",))  # whatever its author called it
    if owner.startswith("torch.optim.") and member.islower():
        member = owner.rpartition(".")[2]
    name = _REFLECTED.sub(r"\1", member).replace("_", "").lower()
    return op_named(re.sub(r"([123]d|loss)$", "", re.sub(r"^arc", "a", name)))


def op_name(api: str) -> str:
    return op_of(api).name


def op_family(api: str) -> str:
    """The op whose kernel this one is usually built on, or else the op itself."""
    if api.startswith("torch.optim."):
        return "optimizer"
    op = op_of(api)
    return op.family or op.name


def has_trait(case: Case, trait: Trait) -> bool:
    return any(trait in op_of(step.api).traits for step in case.all_steps())


def arguments_at(step: Step, places: Places) -> list[Any]:
    given = [*enumerate(step.args), *step.kwargs.items()] if places else []
    return [value for place, value in given if place in places]
