"""The one YAML reader. It gives nodes, which keep their places and their text as it was typed."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import yaml
from yaml.reader import Reader, ReaderError

from fuzzdiff.spec import limits
from fuzzdiff.spec.files import SpecFile, read_text
from fuzzdiff.spec.problems import Place, Problems, SpecError, quote, suggest

_Loader: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_STARTS_LIKE_YAML = re.compile(r"""\s*[\w-]+:\s+[\["'{*]""")
_YAML_TAGS = "tag:yaml.org,2002:"
_PLAIN_TAGS = {_YAML_TAGS + name for name in ("str", "int", "float", "bool", "seq", "map")}


class Entry(NamedTuple):
    key: str
    place: Place
    node: yaml.Node


class Bounds(NamedTuple):
    """How much a file may hold, with its aliases expanded."""

    file_bytes: int = limits.FILE_BYTES
    depth: int = limits.YAML_DEPTH
    nodes: int = limits.YAML_NODES
    characters: int = limits.EXPANDED_CHARACTERS


SPEC_BOUNDS = Bounds()


def read_document(path: Path, bounds: Bounds = SPEC_BOUNDS) -> "Document":
    return Document(SpecFile(str(path), read_text(path, bounds.file_bytes)), Problems(), bounds)


def _typing_hint(lines: list[str], column: int) -> str:
    """The end of a message about bad YAML, where the last of these lines shows a common slip."""
    line = lines[-1]
    if "\t" in line[:column]:
        return " (indent with spaces, not tabs)"
    if line.startswith("```"):
        return " (remove the Markdown fence)"
    # YAML notices a no-break space after a key only on the next line.
    for which, text in zip(("the line", "the line before"), reversed(lines), strict=False):
        if "\xa0" in text:
            return f" ({which} holds a no-break space: type a plain one)"
    return ""


class Document:
    def __init__(self, file: SpecFile, problems: Problems, bounds: Bounds = SPEC_BOUNDS) -> None:
        self.file, self._bounds = file, bounds
        self._too_deep = f"YAML may nest at most {bounds.depth} levels deep"
        self._text = file.text.removeprefix("\ufeff")
        self.lines = [*self._text.splitlines(), ""]  # YAML knows the same line ends
        self._problems = problems
        self.compiled_characters = 0  # an entry counts once for each of its ops

    def root(self) -> yaml.Node | None:
        """Of a file that holds one YAML document, or none."""
        if len(self.roots) > 1:
            raise self.place(self.roots[1]).error("the file holds a second YAML document")
        return next(iter(self.roots), None)

    def fields(self, node: yaml.Node, what: str, keys: Sequence[str]) -> dict[str, yaml.Node]:
        """The entries of a mapping that may have only these keys."""
        entries = self.entries(node, what)
        self._problems.raise_any()
        for key, place, _ in entries:
            if key not in keys:
                raise place.error(f"unknown key {quote(key)}{suggest(key, keys)}")
        return {entry.key: entry.node for entry in entries}

    def text(self, node: yaml.Node, what: str) -> str:
        """As it was typed, so that `no` or `1.10` stays what it says."""
        if not isinstance(node, yaml.ScalarNode):
            raise self.place(node).error(f"{what} must be text: quote it")
        return "" if node.tag.endswith(":null") else node.value

    def data(self, node: yaml.Node) -> Any:
        """As plain Python values."""
        try:
            return _Loader("").construct_object(node, deep=True)
        except (yaml.YAMLError, ValueError, LookupError, TypeError) as error:
            raise self.place(node).error(f"bad YAML: {getattr(error, 'problem', error)}") from None

    def place(self, node: yaml.Node | yaml.Event) -> Place:
        return self._place_of(node.start_mark)

    def _place_of(self, mark: Any) -> Place:
        return Place(self.file.path, mark.line + 1, mark.column + 1)

    @cached_property
    def roots(self) -> list[yaml.Node]:
        """The top node of each YAML document in the file that is not empty."""
        try:
            Reader(self._text)  # refuses what libyaml would, but counts in characters and not bytes
            self._check_size()
            return [node for node in yaml.compose_all(self._text, _Loader) if node.value != ""]
        except ReaderError as error:
            cause = f"YAML does not allow the control character {chr(error.character)!a}"
            place = Place.after(self.file.path, self._text[: error.position])
            raise place.error(f"{cause}: save the file as plain UTF-8 text") from None
        except yaml.MarkedYAMLError as error:
            raise self._explain(error) from None

    def _check_size(self) -> None:
        """Counts events before any node is made: deep nesting would overflow libyaml's stack."""
        nodes = characters = 0
        opened: list[tuple[str | None, int, int]] = []
        anchored: dict[str | None, tuple[int, int]] = {}
        for event in yaml.parse(self._text, _Loader):
            if (tag := getattr(event, "tag", None)) and tag not in _PLAIN_TAGS:
                raise self.place(event).error(f"the YAML tag {quote(tag)} is not allowed")
            if isinstance(event, yaml.ScalarEvent):
                nodes, characters = nodes + 1, characters + len(event.value)
                anchored[event.anchor] = (1, len(event.value))
            elif isinstance(event, yaml.CollectionStartEvent):
                opened.append((event.anchor, nodes, characters))
                nodes += 1
                if len(opened) > self._bounds.depth:
                    raise self.place(event).error(self._too_deep)
            elif isinstance(event, yaml.CollectionEndEvent):
                anchor, nodes_before, characters_before = opened.pop()
                anchored[anchor] = (nodes - nodes_before, characters - characters_before)
            elif isinstance(event, yaml.AliasEvent):
                if event.anchor not in anchored:
                    cause = f"the alias {quote(str(event.anchor))} has no finished anchor above it"
                    raise self.place(event).error(cause)
                more_nodes, more_characters = anchored[event.anchor]
                nodes, characters = nodes + more_nodes, characters + more_characters
            if nodes > self._bounds.nodes or characters > self._bounds.characters:
                raise self.place(event).error(
                    f"with aliases expanded, a file may hold at most {self._bounds.nodes:,} values"
                    f" and {self._bounds.characters:,} characters"
                )

    def _explain(self, error: yaml.MarkedYAMLError) -> SpecError:
        # A key without its colon is noticed only on the next line.
        is_late = "expected ':'" in (error.problem or "")
        place = self._place_of(
            error.context_mark if is_late else error.problem_mark or error.context_mark
        )
        line = self.lines[min(place.line, len(self.lines)) - 1]
        cause = f"bad YAML: {error.problem or error.context}"
        if "nesting depth" in cause:  # libyaml looks ahead, and has a limit of its own
            cause = self._too_deep
        elif hint := _typing_hint(self.lines[: place.line], place.column):
            cause += hint
        elif _STARTS_LIKE_YAML.match(line):
            cause += (
                " (an expression that starts with a bracket or a quote is read as YAML:"
                " put it in parentheses, or quote all of it)"
            )
        elif line.count(": ") > 1:
            cause += " (YAML reads ': ' as a key: leave out the space, or quote the expression)"
        return place.error(cause)

    def entries(self, node: yaml.Node, what: str) -> list[Entry]:
        """The entries of a mapping, with `<<` merged in and duplicate keys reported."""
        if not isinstance(node, yaml.MappingNode):
            raise self.place(node).error(f"{what} must be a mapping of `name: value` lines")
        entries: dict[str, Entry] = {}
        own: dict[str, Place] = {}
        for key, value in node.value:
            place = self.place(key)
            if not isinstance(key, yaml.ScalarNode):
                self._problems.add(place.error("a key must be a name"))
            elif key.value == "<<":
                for merged in self._merged(value):
                    entries.setdefault(merged.key, merged)
            elif key.value in own:
                cause = f"duplicate key {quote(key.value)} (first on line {own[key.value].line})"
                self._problems.add(place.error(cause))
            else:
                own[key.value] = place
                entries[key.value] = Entry(key.value, place, value)
        return list(entries.values())

    def _merged(self, node: yaml.Node) -> Iterator[Entry]:
        for source in node.value if isinstance(node, yaml.SequenceNode) else [node]:
            yield from self.entries(source, "what `<<` merges")

    def words(self, node: yaml.Node, what: str) -> list[tuple[str, Place]]:
        """Names given as a YAML list or as `a | b`."""
        words = []
        for item in node.value if isinstance(node, yaml.SequenceNode) else [node]:
            if not isinstance(item, yaml.ScalarNode):
                raise self.place(item).error(f"{what} must be names, as a list or as `a | b`")
            start = self.place(item)
            for word in re.finditer(r"[^|,\s]+", item.value):
                words.append((word.group(), self.locate(start, item.value, word.start())))
        if not words:
            raise self.place(node).error(f"{what} is empty")
        return words

    def locate(self, start: Place, text: str, offset: int) -> Place:
        """Where `text[offset]` was typed, given that YAML has folded lines and dropped quotes."""
        row, column = start.line - 1, start.column - 1
        if self.lines[row].startswith(text[: offset + 1], column):
            return start._replace(column=start.column + offset)
        place = start
        for character in "".join(text[: offset + 1].split()):
            while (column := self.lines[row].find(character, column)) < 0:
                row, column = row + 1, 0
                if row == len(self.lines):
                    return start
            column += 1
            place = Place(start.path, row + 1, column)
        return place

    def typed_text(self, node: yaml.Node) -> str:
        """A flow collection as it was typed, since YAML splits `[int(1, 2)]` at its comma."""
        start, end = node.start_mark, node.end_mark
        rows = self.lines[start.line : end.line + 1]
        rows[-1] = rows[-1][: end.column]
        rows[0] = rows[0][start.column :]
        return re.sub(r"^&\S+\s+", "", "\n".join(rows))
