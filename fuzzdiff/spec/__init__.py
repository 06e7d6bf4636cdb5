"""From YAML to checked specs, and from a spec to a case. docs/specs.md describes the language."""

from collections.abc import Callable, Sequence
from pathlib import Path

from fuzzdiff.spec.files import SpecFile, read_files
from fuzzdiff.spec.known import Members, check_known, namespaces
from fuzzdiff.spec.loader import specs_in
from fuzzdiff.spec.model import Spec
from fuzzdiff.spec.problems import Place, Problems

__all__ = ["Spec", "SpecFile", "load_specs", "parse_specs"]

FindMembers = Callable[[set[str]], Members]


def load_specs(paths: Sequence[Path] = (), members: FindMembers | None = None) -> list[Spec]:
    """The specs in these files and folders, or the bundled ones.

    Raises one UsageError that lists every error. `members` gives the names that exist in each
    namespace, so that unknown ops are among them.
    """
    problems = Problems()
    return parse_specs(read_files(paths, problems), members, problems)


def parse_specs(
    files: Sequence[SpecFile], members: FindMembers | None = None, problems: Problems | None = None
) -> list[Spec]:
    problems = problems or Problems()
    specs: list[Spec] = []
    first: dict[str, Place] = {}
    for file in files:
        with problems:
            for spec, place in specs_in(file, problems):
                if spec.name in first:
                    cause = f"duplicate spec '{spec.name}' (first at {first[spec.name]})"
                    problems.add(place.error(cause))
                first.setdefault(spec.name, place)
                specs.append(spec)
    if members is not None and specs:
        specs = check_known(specs, members(namespaces(specs)), problems)
    problems.raise_any()
    return specs
