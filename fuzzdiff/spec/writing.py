"""Write a spec as YAML, for the ways in that make one."""

import json
import re
from collections.abc import Mapping
from typing import Any


def yaml_entry(key: str, value: Any) -> str:
    """A spec under its name, or one of its keys. A key whose value is None is left out.

    PyYAML would quote and fold the expressions, which are there for the user to edit.
    """
    if not isinstance(value, Mapping):
        return f"{key}: {_scalar(value)}"
    entries = (yaml_entry(*item) for item in value.items() if item[1] is not None)
    return "\n".join([f"{key}:", *entries]).replace("\n", "\n  ")


def _scalar(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(value)}]"
    if not isinstance(value, str):
        return str(value).lower()
    if re.search(r": | #|:$", value):  # YAML would see a mapping or a comment in it
        return json.dumps(value)
    return f"({value})" if value[0] in "[{\"'" else value
