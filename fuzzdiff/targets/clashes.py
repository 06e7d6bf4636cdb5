"""Keep the variables of a case from shadowing the names that a target's own code uses."""

import symtable
from functools import lru_cache

from fuzzdiff.case import renaming
from fuzzdiff.case.model import Case
from fuzzdiff.case.outcome import Program
from fuzzdiff.targets.base import Target

_DERIVED_SUFFIXES = ("_leaf", "_batch")  # writers make such names from those of inputs


@lru_cache(maxsize=64)
def _reserved(target: Target) -> frozenset[str]:
    source = f"{target.prelude_on('cpu')}\n{target.start('cpu')}"
    names = symtable.symtable(source, "<prelude>", "exec").get_identifiers()
    return frozenset({*names, *target.helper_variables})


def translate_without_clashes(target: Target, case: Case, device: str) -> Program:
    """The program's observations and owners keep the case's own names."""
    names = renaming.variables(case)
    reserved, renamed = _reserved(target), {}
    for name in sorted(n for n in names if n in reserved or n.endswith(_DERIVED_SUFFIXES)):
        renamed[name] = name + "_"
        while renamed[name] in names:
            renamed[name] += "_"
    if not renamed:
        return target.translate(case, device)
    program = target.translate(renaming.renamed(case, renamed), device)
    back = {new: old for old, new in renamed.items()}
    return program._replace(
        lines=[(code, key and renaming.renamed_key(key, back)) for code, key in program.lines],
        owners=[back.get(owner, owner) for owner in program.owners],
        # A reproducer's check knows the data by the case's names.
        data={
            **program.data,
            **{f"{t.name}_data": t.data for t in case.inputs if t.name in renamed},
        },
    )
