"""Learn, within one range of cases, which calls of a spec a target does not support."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Any

from fuzzdiff.oracle.verdict import Verdict
from fuzzdiff.sampling.draft import Draft

Traits = frozenset[tuple[str, Any]]

_TRIED_ANYWAY = 32  # one case in so many, which corrects a wrong guess
_TO_GIVE_UP = 16  # unsupported cases with nothing in common, and none compared
_RANK = "rank of "


def traits_of(draft: Draft) -> Traits:
    """The choices on which support usually turns."""
    traits: list[tuple[str, Any]] = [("backward", draft.case.backward is not None)]
    for path, (kind, value, _, _) in draft.choices.items():
        if kind in ("dtype", "form", "option"):
            traits.append((path, value))
        elif kind == "mixed" and value:
            traits.append(("mixed", True))
        elif kind == "shape":
            traits.append((_RANK + path, len(value)))
    return frozenset(traits)


@dataclass
class Lacking:
    """The cause of each reason is taken to be all that its cases have in common.

    That errs on the narrow side: if float16 has no backward kernel, its forward calls are still
    drawn. A guess that fits a case which was compared is dropped.
    """

    may_give_up: bool = False  # on a spec of which nothing is supported
    _common: dict[Hashable, Traits] = field(default_factory=dict)
    _compared: set[Traits] = field(default_factory=set)
    _refuted: set[Hashable] = field(default_factory=set)
    _unsupported: int = 0

    def learn(self, traits: Traits, verdict: Verdict) -> None:
        if verdict.status != "unsupported":
            self._compared.add(traits)
            self._refuted.update(guess for guess, own in self._common.items() if own <= traits)
            return
        self._unsupported += 1
        ranks = frozenset(trait for trait in traits if trait[0].startswith(_RANK))
        # One reason may be given for several dtypes or ranks, which then have nothing in common.
        for guess, own in (
            (verdict.reason, traits - ranks),
            ((verdict.reason, verdict.case.dtype), traits - ranks),
            ((verdict.reason, ranks), traits),
        ):
            common = self._common[guess] = self._common.get(guess, own) & own
            if any(common <= compared for compared in self._compared):
                self._refuted.add(guess)

    def avoids(self, number: int, traits: Traits) -> bool:
        causes = (own for guess, own in self._common.items() if guess not in self._refuted)
        return bool(number % _TRIED_ANYWAY) and any(own and own <= traits for own in causes)

    def skips(self, number: int) -> bool:
        is_hopeless = not self._compared and self._unsupported >= _TO_GIVE_UP
        return self.may_give_up and is_hopeless and bool(number % _TRIED_ANYWAY)
