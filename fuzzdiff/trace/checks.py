"""The `check` of a spec whose call has several right answers: a random one, or one with ties."""

import re
from collections.abc import Mapping

from fuzzdiff.ops.records import op_of

ANY_VALUES = "any_values()"
# A fused op is compared without its dropout, since with it no value could be.
DROPOUT_RATES = ("dropout_p", "dropout")

_FIELD = re.compile(r"\{(\w+)(?:=(.*?))?\}")  # {dim}, or with a default {dim=-1}


def check_of(api: str, given: Mapping[str, str], is_random: bool) -> str:
    """`given` has the text of each argument by its name. Empty if values can be compared."""
    if is_random and given.keys().isdisjoint(DROPOUT_RATES):
        return _filled_in(op_of(api).random, api, given) or ANY_VALUES
    return "" if given.get("stable") == "True" else _filled_in(op_of(api).check, api, given)


def _filled_in(check: str | Mapping[str, str], api: str, given: Mapping[str, str]) -> str:
    template = check if isinstance(check, str) else check.get(api, "")
    texts = {"x": next(iter(given.values()), ""), **given}
    if not all(name in texts or default for name, default in _FIELD.findall(template)):
        return ""
    return _FIELD.sub(lambda field: texts.get(field[1], field[2]), template)
