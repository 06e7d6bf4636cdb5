"""Check the ops that specs name against the names that exist in torch."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from fuzzdiff.case.model import KERNEL
from fuzzdiff.spec.expression import Site
from fuzzdiff.spec.model import Spec
from fuzzdiff.spec.problems import Place, Problems, suggest
from fuzzdiff.spec.vocabulary import MODULE, TENSOR

Members = Mapping[str, Sequence[str]]


def _needs_checking(api: str) -> bool:
    # Operators and the methods of modules come from closed lists.
    namespace, _, name = api.rpartition(".")
    return not name.startswith("__") and namespace != MODULE and not api.startswith(KERNEL)


def namespaces(specs: Iterable[Spec]) -> set[str]:
    """The namespaces, such as torch.nn, whose members `check_known` needs."""
    found = {api.rpartition(".")[0] for spec in specs for api in spec.apis if _needs_checking(api)}
    # The class of an optimizer is checked itself, and may not exist.
    return {name for name in found if not name.startswith("torch.optim.") or name.islower()}


def check_known(specs: Iterable[Spec], members: Members, problems: Problems) -> list[Spec]:
    """An unknown name is an error in a user's spec. A bundled spec is marked, to be skipped."""
    checked = []
    known = {namespace: frozenset(names) for namespace, names in members.items()}
    for spec in specs:
        # By site, so that the forms of one op give one error.
        missing: dict[Site | Place, tuple[str, str]] = {}
        for api, site in spec.program.sites.items():
            namespace, _, name = api.rpartition(".")
            if _needs_checking(api) and namespace in known and name not in known[namespace]:
                missing.setdefault(site, (namespace, name))
        if missing and spec.file.is_bundled:
            checked.append(replace(spec, lacking=".".join(next(iter(missing.values())))))
            continue
        checked.append(spec)
        for site, (namespace, name) in missing.items():
            problems.add(site.error(_cause(spec, namespace, name, known)))
    return checked


def _cause(spec: Spec, namespace: str, name: str, known: Mapping[str, frozenset[str]]) -> str:
    if namespace == TENSOR and spec.forms != ("function",):
        form, stem = ("inplace", name[:-1]) if name.endswith("_") else ("method", name)
        functions = [api for api in spec.apis if api.endswith(f".{stem}")]
        if form in spec.forms and functions and functions != [f"{TENSOR}.{name}"]:
            return f"'{stem}' has no {form} form: there is no {TENSOR}.{name}"
    public = [member for member in known[namespace] if not member.startswith("_")]
    return f"unknown op '{namespace}.{name}'{suggest(name, public, namespace + '.')}"
