"""The sizes and numbers of one way's calls, as named columns with an item for each call."""

import math
from collections.abc import Iterator, Sequence
from itertools import count

from fuzzdiff.spec.helpers import CONSTANTS
from fuzzdiff.spec.program import LAST_STEP, reserved_names
from fuzzdiff.trace.calls import Shape, Way
from fuzzdiff.trace.journal import DistinctCall

_TURN = "i"
_MOST_FROM_A_BATCH_OF_ONE = 3


class Table:
    """Builds the `let` of a spec. Equal columns share a name."""

    def __init__(self, way: Way, calls: Sequence[DistinctCall], widths: frozenset[int]) -> None:
        """`widths` are the sizes of all of the model's parameters."""
        self._way, self._calls, self._widths = way, calls, widths
        self.let = {_TURN: f"turn({len(calls)})"}
        self._names: dict[Shape, str] = {}
        shapes = [self._columns_of(operand) for operand in range(len(way.operands))]
        given = [self._numbers(p) for p, number in enumerate(way.numbers) if number.is_size]
        # `x.view(b * s, d)` stays valid only if the product follows its factors.
        groups = [*shapes, given]
        self._factors = dict(_products(groups)) if given else {}
        self._batch_of_one = self._name_batch_of_one()
        columns = [column for group in groups for column in group]
        # A size that varies comes first, since it decides for all that are equal to it.
        for column in sorted(columns, key=lambda column: not self._is_length(column)):
            self._size(column)

    def define(self, wanted: str, expression: str) -> str:
        taken = {*self.let, *reserved_names(), *CONSTANTS, LAST_STEP, "from", "lambda"}
        names = (wanted if number == 1 else f"{wanted}{number}" for number in count(1))
        name = next(name for name in names if name not in taken)
        self.let[name] = expression
        return name

    def each(self, column: Sequence[object]) -> str:
        """An expression for the item of the call whose turn it is."""
        items = list(map(repr, column))
        return items[0] if len(set(items)) == 1 else f"[{', '.join(items)}][{_TURN}]"

    def named(self, wanted: str, column: Sequence[object]) -> str:
        expression = self.each(column)
        if not expression.startswith("["):
            return expression
        known = (name for name, text in self.let.items() if text == expression)
        return next(known, "") or self.define(wanted, expression)

    def shape(self, operand: int) -> list[str]:
        sizes = list(map(self._size, self._columns_of(operand)))
        if self._starts_with_batch(operand):
            sizes[0] = self._batch_of_one
        return sizes

    def paddings(self, operand: int) -> list[str]:
        columns = zip(*(call.row.paddings[operand] for call in self._calls), strict=True)
        return [self.named("unused", column) for column in columns]

    def numbers(self) -> list[str]:
        texts = [
            self._size(column) if number.is_size else self.named(number.name, column)
            for position, number in enumerate(self._way.numbers)
            for column in [self._numbers(position)]
        ]
        # The new shape of a batch starts with the batch.
        starts_shape = texts[:1] == ["1"] and self._way.numbers[0].name in ("size", "shape")
        if starts_shape and self._batch_of_one:
            texts[0] = self._batch_of_one
        return texts

    def _columns_of(self, operand: int) -> list[Shape]:
        return list(zip(*(call.row.shapes[operand] for call in self._calls), strict=True))

    def _numbers(self, position: int) -> tuple:
        return tuple(call.row.numbers[position] for call in self._calls)

    def _size(self, column: Shape) -> str:
        if set(column) <= {1} or set(column) <= {0}:
            return str(column[0])
        if column in self._factors:
            return " * ".join(map(self._size, self._factors[column]))
        if column not in self._names:
            if not self._is_length(column):
                wanted, generator = "n", "recorded"
            else:
                samples = (call.samples[0] for call in self._calls)
                batches = tuple(
                    s.origin.input_shapes[0][:1] if s.origin.input_shapes else () for s in samples
                )
                is_batch = batches == tuple(zip(column))
                wanted, generator = "batch" if is_batch else "length", "around"
            self._names[column] = self.define(wanted, f"{generator}({self.each(column)})")
        return self._names[column]

    def _is_length(self, column: Shape) -> bool:
        """Whether it follows the model's input, as a batch or a sequence does, or its weights."""
        for size, call in zip(column, self._calls, strict=True):
            sample = call.samples[0]
            leading = [
                shape[0] * shape[1] for shape in sample.origin.input_shapes if len(shape) > 1
            ]
            is_of_input = size in leading or any(
                size in shape for shape in sample.origin.input_shapes
            )
            is_of_weights = size > 1 and any(width % size == 0 for width in self._widths)
            if (size > 1 and size in sample.widths) or (is_of_weights and not is_of_input):
                return False
        return True

    def _starts_with_batch(self, operand: int) -> bool:
        """In a model that was given a batch of one, which looks like any broadcast axis."""
        rank = max(other.rank for other in self._way.operands)
        return self._way.operands[operand].rank == rank > 1 and all(
            call.row.shapes[operand][0] == 1
            and [shape[:1] for shape in call.samples[0].origin.input_shapes[:1]] == [(1,)]
            for call in self._calls
        )

    def _name_batch_of_one(self) -> str:
        if any(map(self._starts_with_batch, range(len(self._way.operands)))):
            return self.define("batch", f"around(1, max={_MOST_FROM_A_BATCH_OF_ONE})")
        return ""


def _products(groups: Sequence[Sequence[Shape]]) -> Iterator[tuple[Shape, list[Shape]]]:
    """Each column that is the product of neighbours in a shape that it is no part of."""
    for group in groups:
        factors = [column for column in group if set(column) != {1} and 0 not in column]
        for start in range(len(factors)):
            for end in range(start + 2, len(factors) + 1):
                product = tuple(map(math.prod, zip(*factors[start:end], strict=True)))
                if product not in group and any(product in other for other in groups):
                    yield product, factors[start:end]
