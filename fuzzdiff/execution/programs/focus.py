"""What programs are made of besides the specs, and how `-k` shifts that."""

from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files

from fuzzdiff.case.model import REGIONS
from fuzzdiff.ops.records import op_name
from fuzzdiff.spec import Spec, SpecFile, parse_specs
from fuzzdiff.spec.vocabulary import mentions

_GROUP_WEIGHTS = {
    "view": 5,
    "write": 6,
    "copy": 4,
    "arithmetic": 4,
    "constant": 1,
    "fused": 3,
    "sizes": 1,
}
_FEW_SPECS = 100


@cache
def connectives() -> dict[str, Spec]:
    text = (files("fuzzdiff.spec") / "connectives.yaml").read_text()
    return {f"({spec.name})": spec for spec in parse_specs([SpecFile("connectives.yaml", text)])}


def regions_named(filters: Sequence[str]) -> frozenset[str]:
    return frozenset(api for api in REGIONS if any(mentions([api], text) for text in filters))


def is_part_of_programs(text: str) -> bool:
    """Whether a filter names something that programs have, though no spec may."""
    apis = (api for spec in connectives().values() for api in spec.apis)
    return mentions([*REGIONS, *apis], text)


def weights_of_connectives(specs: Mapping[str, Spec], filters: Sequence[str]) -> list[float]:
    """In a run of a few ops, those connectives that make them come more often."""
    groups = [name[1:].partition(".")[0] for name in connectives()]
    chosen = {spec.op for spec in specs.values() if len(specs) < _FEW_SPECS}
    weights = []
    for group, spec in zip(groups, connectives().values(), strict=True):
        named = sum(mentions(spec.apis, text) for text in filters)
        shared = max(named, len(chosen & {*map(op_name, spec.apis)}))
        # A whole layer takes half of a program, and its own defects would be found in every run.
        is_in_the_way = group == "fused" and bool(filters) and shared < 2
        factor = (1 + shared) ** 2 / (4 if is_in_the_way else 1)
        weights.append(_GROUP_WEIGHTS[group] / groups.count(group) * factor)
    return weights
