"""Change parts of a YAML file in its text, so that all else stays as its owner left it."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import Any

import yaml

_Dumper: Any = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
_ONE_LINE = 1 << 30
_ALIAS = re.compile(r"\s*:\s*\*[^\s,\]}]+")


def inline(value: Any) -> str:
    """On one line, so that a diff shows whole fields."""
    options: dict[str, Any] = {"sort_keys": False, "allow_unicode": True, "width": _ONE_LINE}
    return yaml.dump([value], Dumper=_Dumper, default_flow_style=True, **options).strip()[1:-1]


def block(value: Any, depth: int) -> list[str]:
    """The lines of a list or a mapping. What lies deeper than `depth` levels is `inline`."""
    lines = []
    for key, item in value.items() if isinstance(value, dict) else ((None, v) for v in value):
        head = "-" if key is None else f"{inline(key)}:"
        if depth == 1 or not (item and isinstance(item, dict | list)):
            lines.append(f"{head} {inline(item)}")
            continue
        first, *rest = block(item, depth - 1)
        lines += [f"- {first}"] if key is None else [head, f"  {first}"]
        lines += [f"  {line}" for line in rest]
    return lines


class Editor:
    """Its methods take the nodes that were composed from the same text, for their places."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._newline = "\r\n" if "\r\n" in text else "\n"
        self._starts = [0, *accumulate(map(len, text.splitlines(keepends=True)))]
        self._starts[0] += text.startswith("\ufeff")
        self._edits: list[tuple[int, int, str]] = []

    def result(self) -> str:
        parts, done = [], 0
        for start, end, new in sorted(self._edits, key=lambda edit: edit[:2]):
            parts += [self._text[done:start], new.replace("\n", self._newline)]
            done = end
        return "".join([*parts, self._text[done:]])

    def set(self, mapping: yaml.Node, key: str, value: Any, depth: int = 0) -> None:
        """Comments within the old value move to above the key. `depth` is as for `block`."""
        is_flow, margin = _is_flow(mapping), " " * mapping.value[0][0].start_mark.column
        lines = block(value, depth) if depth and value and not is_flow else []
        spelled = "".join(f"\n{margin}  {line}" for line in lines) or f" {inline(value)}"
        pair = next((pair for pair in mapping.value if pair[0].value == key), None)
        if pair is None:
            end = self._end_of_pair(*mapping.value[-1])
            end, separator = (end, ", ") if is_flow else (self._end_of_line(end), f"\n{margin}")
            self._edits.append((end, end, f"{separator}{key}:{spelled}"))
            return
        start, end = self._at(pair[0].end_mark), self._end_of_pair(*pair)
        if comments := "".join(f"{margin}{c}\n" for c in self._comments(pair[1], start, end)):
            above = self._starts[pair[0].start_mark.line]
            self._edits.append((above, above, comments))
        self._edits.append((start, end, f":{spelled}"))

    def extend(self, mapping: yaml.Node, key: str, items: Sequence[Any], depth: int) -> None:
        """Add to the list under `key`, which may be empty or null."""
        listed = next(value for name, value in mapping.value if name.value == key)
        if not isinstance(listed, yaml.SequenceNode) or not listed.value:
            self.set(mapping, key, list(items), depth)
        elif _is_flow(listed):
            end = self._end(listed.value[-1])
            self._edits.append((end, end, "".join(f", {inline(item)}" for item in items)))
        else:
            before_dash = self._text[self._starts[listed.start_mark.line] :][:200]
            margin = before_dash[: len(before_dash) - len(before_dash.lstrip(" "))]
            end, lines = self._end_of_line(self._end(listed)), block(list(items), depth)
            self._edits.append((end, end, "".join(f"\n{margin}{line}" for line in lines)))

    def _at(self, mark: Any) -> int:
        return self._starts[mark.line] + mark.column

    def _end_of_line(self, place: int) -> int:
        found = re.compile(r"[\r\n]").search(self._text, place)
        return found.start() if found else len(self._text)

    def _end(self, node: yaml.Node) -> int:
        """The marks of a block reach to the next token, and so over the comments before that."""
        if isinstance(node, yaml.ScalarNode) or _is_flow(node):
            end = self._at(node.end_mark)
            is_block_text = getattr(node, "style", None) in ("|", ">")
            return len(self._text[:end].rstrip()) if is_block_text else end
        last = node.value[-1]
        return self._end_of_pair(*last) if isinstance(node, yaml.MappingNode) else self._end(last)

    def _end_of_pair(self, key: yaml.Node, value: yaml.Node) -> int:
        """The node of an alias has the marks of its anchor."""
        alias = _ALIAS.match(self._text, self._at(key.end_mark))
        return alias.end() if alias else self._end(value)

    def _comments(self, node: yaml.Node, start: int, end: int) -> Iterator[str]:
        """Only the text between scalars is searched, since a scalar may hold a `#`."""
        for scalar in _scalars(node) if "#" in self._text[start:end] else ():
            yield from re.findall(r"#[^\r\n]*", self._text[start : self._at(scalar.start_mark)])
            start = max(start, self._at(scalar.end_mark))


def _is_flow(node: yaml.Node) -> bool:
    return bool(getattr(node, "flow_style", False))


def _scalars(node: yaml.Node) -> Iterator[yaml.Node]:
    if isinstance(node, yaml.ScalarNode):
        yield node
        return
    for item in node.value:
        for part in item if isinstance(item, tuple) else [item]:
            yield from _scalars(part)
