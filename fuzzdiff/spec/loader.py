"""Check the keys of each entry of a file, and make its specs."""

import hashlib
import keyword
import math
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

import yaml

from fuzzdiff.case import dtypes
from fuzzdiff.case.model import UPSTREAM
from fuzzdiff.spec import limits, vocabulary
from fuzzdiff.spec.document import Document, Entry
from fuzzdiff.spec.expression import Expression, parse
from fuzzdiff.spec.files import SpecFile
from fuzzdiff.spec.helpers import FORMS
from fuzzdiff.spec.model import Spec
from fuzzdiff.spec.problems import Place, Problems, quote, suggest, unknown
from fuzzdiff.spec.program import LAST_STEP, Named, Parsed, compile_program, reserved_names
from fuzzdiff.spec.scope import Scope

FORMAT_VERSION = "1"
_KEYS = (
    "let", "call", "ops", "forms", "dtypes", "train", "check", "targets", "backward", "rtol",
    "atol", "cases", "calls", "modules", "precision", "writes", "scratch", "on_host", "random",
)  # fmt: skip
_SPEC_NAME = re.compile(r"[A-Za-z0-9_][A-Za-z0-9_.-]*")
_VALUE_NAME = re.compile(r"[A-Za-z][A-Za-z0-9_]*")
_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def specs_in(file: SpecFile, problems: Problems) -> Iterator[tuple[Spec, Place]]:
    document = Document(file, problems)
    entries = [entry for root in document.roots for entry in document.entries(root, "a file")]
    for entry in entries:
        if entry.key == "fuzzdiff" and entry.node.value not in (FORMAT_VERSION, "1.0"):
            cause = f"`fuzzdiff` is the format version, and this release reads {FORMAT_VERSION}"
            raise document.place(entry.node).error(cause)
    entries = [entry for entry in entries if entry.key != "fuzzdiff"]
    if not entries:
        raise Place(file.path, 1, 1).error("the file holds no spec")
    for entry in entries:
        with problems:
            for spec in _EntryReader(document, entry, problems).specs():
                yield spec, entry.place


class _EntryReader:
    def __init__(self, document: Document, entry: Entry, problems: Problems) -> None:
        self.document, self.entry, self.problems = document, entry, problems
        if entry.key in _KEYS and not isinstance(entry.node, yaml.MappingNode):
            raise entry.place.error(f"`{entry.key}` must be indented under the name of a spec")
        if not _SPEC_NAME.fullmatch(entry.key) or len(entry.key) > limits.NAME_CHARACTERS:
            raise entry.place.error(
                f"{quote(entry.key)} cannot name a spec: use at most {limits.NAME_CHARACTERS}"
                " ASCII letters, digits, '_', '.' and '-'"
            )
        self.keys = {e.key: e for e in document.entries(entry.node, f"the spec '{entry.key}'")}
        self.meaning: list[Any] = []
        for key, place, _ in self.keys.values():
            if key not in _KEYS:
                problems.add(place.error(unknown("key", key, _KEYS)))
        if "call" not in self.keys:
            raise entry.place.error(f"the spec '{entry.key}' has no `call`")

    def specs(self) -> Iterator[Spec]:
        forms = self._read("forms", self._forms, ("function",))
        allowed = self._read("dtypes", self._dtypes, dtypes.ALL)
        backward = self._read("backward", self._boolean, True)
        rtol, atol = (self._read(key, self._tolerance, None) for key in ("rtol", "atol"))
        cases = self._read("cases", self._count, None)
        calls = self._read("calls", self._count, None)
        modules = self._read("modules", self._modules, ())
        ops = self._read("ops", self._ops, {}) if "ops" in self.keys else {"": None}
        parsed = self._parse()
        precision = self._read("precision", self._precision, None)
        writes = self._read("writes", lambda entry: self._inputs(entry, parsed), ())
        scratch = self._read("scratch", lambda entry: self._scratch(entry, parsed), ())
        if precision or writes or scratch:  # a spec without them keeps the digest that it had
            self.meaning.append((precision, writes, scratch))
        if on_host := self._read("on_host", lambda entry: self._inputs(entry, parsed), ()):
            self.meaning.append(on_host)
        if is_random := self._read("random", self._boolean, False):
            self.meaning.append("random")
        named = allowed if "dtypes" in self.keys else dtypes.USUAL
        meaning = repr((forms, named, backward, rtol, atol, self.meaning))
        self.document.compiled_characters += len(meaning) * len(ops)
        if self.document.compiled_characters > limits.EXPANDED_CHARACTERS:
            raise self.entry.place.error(
                f"with `ops` expanded, a file may hold at most {limits.EXPANDED_CHARACTERS:,}"
                " characters: split it"
            )
        for suffix, op in ops.items():
            scope = Scope(self.problems, op and op[0], forms)
            program = compile_program(parsed, scope)
            if op:
                self._point_at_op(program.sites, *op)
            yield Spec(
                name=f"{self.entry.key}.{suffix}" if op else self.entry.key,
                file=self.document.file,
                place=f"{self.entry.place.path}:{self.entry.place.line}",
                digest=hashlib.sha256(f"{scope.op}{meaning}".encode()).hexdigest()[:16],
                apis=frozenset(program.sites),
                forms=forms,
                dtypes=allowed,
                cases=cases,
                backward=backward,
                rtol=rtol,
                atol=atol,
                program=program,
                calls=calls,
                modules=modules,
                precision=precision,
                writes=writes,
                scratch=scratch,
                on_host=on_host,
                is_random=is_random,
            )

    @staticmethod
    def _point_at_op(sites: Any, api: str, place: Place) -> None:
        """An op that does not exist is a mistake in `ops`, not in `call`."""
        method = f"{vocabulary.TENSOR}.{api.rpartition('.')[2]}"
        sites.update({name: place for name in (api, method, method + "_") if name in sites})

    def _read(self, key: str, read: Any, default: Any) -> Any:
        if key in self.keys:
            with self.problems:
                return read(self.keys[key])
        return default

    def _known_words(self, entry: Entry, what: str, known: Any) -> list[str]:
        words = []
        for word, place in self.document.words(entry.node, f"`{entry.key}`"):
            word = word.removeprefix("torch.")
            if word in known:
                words.append(word)
            else:
                self.problems.add(place.error(unknown(what, word, known)))
        return words

    def _forms(self, entry: Entry) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self._known_words(entry, "form", FORMS))) or ("function",)

    def _dtypes(self, entry: Entry) -> tuple[str, ...]:
        words = self._known_words(entry, "dtype", (*dtypes.ALL, *dtypes.GROUPS))
        names = {name for word in words for name in dtypes.GROUPS.get(word, (word,))}
        return tuple(name for name in dtypes.ALL if name in names)

    def _boolean(self, entry: Entry) -> bool:
        text = _scalar(entry).lower()
        if text not in _BOOLEANS:
            raise self.document.place(entry.node).error(f"`{entry.key}` must be true or false")
        return _BOOLEANS[text]

    def _tolerance(self, entry: Entry) -> float:
        number = _number(entry)
        if not 0 <= number < math.inf:
            cause = f"`{entry.key}` must be a number that is not negative, such as 1e-5"
            raise self.document.place(entry.node).error(cause)
        return number

    def _precision(self, entry: Entry) -> str | None:
        names = self._known_words(entry, "precision", ("float32", "float16", "bfloat16"))
        if len(names) > 1:
            raise self.document.place(entry.node).error("`precision` takes one dtype")
        return names[0] if names else None

    def _inputs(self, entry: Entry, parsed: Parsed, *others: str) -> tuple[str, ...]:
        known = [*(named.name for named in parsed.let), *others]
        return tuple(self._known_words(entry, "tensor", known))

    def _scratch(self, entry: Entry, parsed: Parsed) -> tuple[str, ...] | bool:
        if _scalar(entry).lower() in ("true", "false"):
            return self._boolean(entry)
        return self._inputs(entry, parsed, UPSTREAM)

    def _modules(self, entry: Entry) -> tuple[str, ...]:
        items = entry.node.value if isinstance(entry.node, yaml.SequenceNode) else [entry.node]
        if not all(isinstance(item, yaml.ScalarNode) for item in items):
            raise self.document.place(entry.node).error("`modules` must be a list of names")
        return tuple(item.value for item in items)

    def _count(self, entry: Entry) -> int:
        number = _number(entry)
        if not 1 <= number <= 10**9 or number % 1:
            raise self.document.place(entry.node).error(
                f"`{entry.key}` must be a whole number from 1 to 1,000,000,000, without separators"
            )
        return int(number)

    def _ops(self, entry: Entry) -> dict[str, tuple[str, Place]]:
        """Each op, by the shortest end of its name that no other in the list shares."""
        words = self.document.words(entry.node, "`ops`")
        if len(words) > limits.OPS:
            raise entry.place.error(f"`ops` may list at most {limits.OPS} ops")
        ops: dict[str, Place] = {}
        for word, place in words:
            root, _, rest = word.partition(".")
            api = f"{vocabulary.ROOTS.get(root)}.{rest}"
            if root not in vocabulary.ROOTS or not rest:
                close = suggest(root, vocabulary.ROOTS) if rest else ""
                cause = f"{quote(word)} is not an op's full name, such as torch.sin or F.relu"
                self.problems.add(place.error(cause + close))
            elif refusal := vocabulary.why_refused(api):
                self.problems.add(place.error(refusal))
            elif api in ops:
                self.problems.add(place.error(f"'{api}' is listed twice"))
            else:
                ops[api] = place
        endings = Counter(ending for api in ops for ending in _endings(api))
        return {
            next((e for e in _endings(api) if endings[e] == 1), api): (api, place)
            for api, place in ops.items()
        }

    def _parse(self) -> Parsed:
        call = self.keys["call"]
        let = self._read("let", lambda entry: self._named(entry, runs=False), [])
        return Parsed(
            train=self._read("train", self._expression, None),
            let=let,
            call=self._read("call", self._steps, []),
            check=self._read("check", self._expression, None),
            targets=self._read("targets", self._targets, {}),
            places={key: entry.place for key, entry in self.keys.items()},
            has_step_names=isinstance(call.node, yaml.MappingNode),
        )

    def _expression(self, entry: Entry) -> Expression | None:
        with self.problems:
            expression = parse(self.document, entry.node)
            self.meaning.append((entry.key, _canonical(expression)))
            return expression
        return None

    def _steps(self, entry: Entry) -> list[Named]:
        if isinstance(entry.node, yaml.MappingNode):
            return self._named(entry, runs=True)
        return [Named(LAST_STEP, self._expression(entry))]

    def _named(self, parent: Entry, runs: bool) -> list[Named]:
        named = []
        self.meaning.append(parent.key)
        for entry in self.document.entries(parent.node, f"`{parent.key}`"):
            name = entry.key
            if name in reserved_names() or keyword.iskeyword(name):
                self.problems.add(entry.place.error(f"'{name}' is reserved: choose another name"))
            elif not _VALUE_NAME.fullmatch(name) or len(name) > limits.NAME_CHARACTERS:
                cause = f"{quote(name)} is not a name: use ASCII letters, digits and '_'"
                self.problems.add(entry.place.error(cause + ", and start with a letter"))
            elif runs and isinstance(entry.node, yaml.MappingNode) and not entry.node.flow_style:
                named.append(Named(name, self._named(entry, runs)))
            else:
                named.append(Named(name, self._expression(entry)))
        self.meaning.append(None)
        return named

    def _targets(self, parent: Entry) -> dict[str, list[Named]]:
        targets = {}
        for entry in self.document.entries(parent.node, "`targets`"):
            if entry.key in vocabulary.TARGET_KEYS:
                targets[entry.key] = self._steps(entry)
            else:
                cause = unknown("framework", entry.key, vocabulary.TARGET_KEYS)
                self.problems.add(entry.place.error(cause))
        return targets


def _scalar(entry: Entry) -> str:
    return entry.node.value if isinstance(entry.node, yaml.ScalarNode) else ""


def _number(entry: Entry) -> float:
    try:
        return float(_scalar(entry))
    except ValueError:
        return math.nan


def _endings(api: str) -> list[str]:
    parts = api.split(".")
    return [".".join(parts[start:]) for start in reversed(range(len(parts)))]


def _canonical(expression: Expression) -> str:
    """The text without its layout. `ast.dump` would differ between Python versions."""
    return "".join(
        token.replace("'", '"') for token in _TOKEN.findall(expression.text) if token[0] != "#"
    )


_TOKEN = re.compile(r""""[^"]*"|'[^']*'|#.*|\S""")
