"""Find out which dtypes the reference accepts for a spec."""

import contextlib
from collections.abc import Sequence
from dataclasses import replace

from fuzzdiff.case.seeded import LISTED_UP_TO
from fuzzdiff.execution.exploring import explore
from fuzzdiff.execution.side import Side
from fuzzdiff.sampling import Chooser, InputSpace, InvalidDraw, Source

_PLAIN = InputSpace(ordinary=True, empty=False, strided=False, backward=False, inplace_dtypes=())
_MIXED = ("float32", "float64", "float16", "int64", "int32", "uint8", "bool", "complex64")


def _accepted(source: Source, torch: Side, space: InputSpace, seeds: Sequence[int]) -> int:
    accepted, cases = 0, []
    for seed in seeds:
        with contextlib.suppress(InvalidDraw):
            cases.append(source.draw(Chooser(space, seed)))
        if cases and (seed == seeds[-1] or cases[-1].elements > LISTED_UP_TO):
            accepted += sum(not item.refusal for item in explore(torch, cases))
            cases = []
    return accepted


def _working(
    source: Source, torch: Side, base: InputSpace, dtypes: Sequence[str]
) -> tuple[str, ...]:
    """Those that work at least half as often as the best. Most are settled by two draws."""
    shares: dict[str, float] = {}
    for dtype in dtypes:
        space = replace(base, dtypes=(dtype,))
        accepted = _accepted(source, torch, space, (0, 1))
        if accepted == 2:
            shares[dtype] = 1.0
        elif accepted == 0 and 1.0 in shares.values() and not _accepted(source, torch, space, (2,)):
            shares[dtype] = 0.0
        else:
            shares[dtype] = (accepted + _accepted(source, torch, space, range(2, 12))) / 12
    best = max(shares.values(), default=0)
    return tuple(dtype for dtype, share in shares.items() if share > 0 and share >= best / 2)


def _mixable(source: Source, torch: Side, dtype: str, offered: Sequence[str]) -> tuple[str, ...]:
    """The dtypes that a later operand may have beside `dtype`."""
    space = replace(_PLAIN, dtypes=(dtype,), mixed_dtypes=tuple(offered))
    samples = []
    for seed in range(6):
        chooser = Chooser(space, seed)
        try:
            source.draw(chooser)
        except InvalidDraw:
            continue
        paths = [path for path, choice in chooser.choices.items() if choice.kind == "mixed"]
        if paths:
            samples.append(({p: choice.value for p, choice in chooser.choices.items()}, paths))

    def works(other: str) -> bool:
        for recorded, paths in samples[:3]:
            edited = recorded | dict.fromkeys(paths, other)
            try:
                case = source.draw(Chooser(space, recorded=edited))
            except InvalidDraw:
                return False
            if explore(torch, [case])[0].refusal:
                return False
        return True

    found = tuple(other for other in offered if samples and other != dtype and works(other))
    return (dtype, *found) if found else ()


def probe(source: Source, torch: Side, wanted: InputSpace, in_place: bool) -> InputSpace:
    """`wanted`, narrowed to what torch accepts. It does not depend on the run's seed."""
    working = _working(source, torch, _PLAIN, wanted.dtypes)
    if not working:
        return replace(wanted, dtypes=())
    inplace_dtypes = None
    if in_place:
        only_inplace = replace(_PLAIN, only_inplace=True, inplace_dtypes=None)
        inplace_dtypes = _working(source, torch, only_inplace, working)
    mixed = _mixable(source, torch, working[0], [dtype for dtype in _MIXED if dtype in working])
    return replace(wanted, dtypes=working, inplace_dtypes=inplace_dtypes, mixed_dtypes=mixed)
