"""Parse a YAML value as a Python expression that remembers where it was typed."""

import ast
import warnings
from typing import NamedTuple

import yaml

from fuzzdiff.spec import limits
from fuzzdiff.spec.document import Document
from fuzzdiff.spec.problems import Place, SpecError


class Expression(NamedTuple):
    tree: ast.expr
    text: str
    start: Place
    document: Document


class Site(NamedTuple):
    """A part of an expression. Its place is worked out only for an error."""

    expression: Expression
    node: ast.AST

    @property
    def place(self) -> Place:
        _, text, start, document = self.expression
        row, byte = getattr(self.node, "lineno", 1), getattr(self.node, "col_offset", 1)
        line = f"({text})".split("\n")[min(row - 1, text.count("\n"))]
        column = len(line.encode()[:byte].decode(errors="ignore"))
        return document.locate(start, text, _offset(text, row, column))

    def error(self, cause: str) -> SpecError:
        return self.place.error(cause)


def parse(document: Document, node: yaml.Node) -> Expression:
    start = document.place(node)
    if isinstance(node, yaml.ScalarNode):
        text = node.value.strip()
        text = {"true": "True", "false": "False"}.get(text.lower(), text)
    elif getattr(node, "flow_style", False):
        text = document.typed_text(node)
    else:
        raise start.error("expected an expression (write a list on one line, as [a, b])")
    if not text:
        raise start.error("expected an expression, but the value is empty")
    if len(text) > limits.EXPRESSION_CHARACTERS:
        raise start.error(
            f"an expression may have at most {limits.EXPRESSION_CHARACTERS:,} characters"
        )
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            # The parentheses let an expression run over several lines.
            tree = ast.parse(f"({text}\n)", mode="eval").body
    except SyntaxError as error:
        offset = _offset(text, error.lineno or 1, (error.offset or 1) - 1)
        raise document.locate(start, text, offset).error(f"bad expression: {error.msg}") from None
    except (RecursionError, MemoryError):
        raise start.error(TOO_DEEP) from None
    except ValueError as error:
        raise start.error(f"bad expression: {error}") from None
    return Expression(tree, text, start, document)


TOO_DEEP = f"an expression may nest at most {limits.EXPRESSION_DEPTH} levels deep"


def _offset(text: str, row: int, column: int) -> int:
    """From a position in the parenthesized text to an index into `text`."""
    above = sum(len(line) + 1 for line in text.split("\n")[: row - 1])
    return max(0, min(above + column - (row == 1), len(text) - 1))
