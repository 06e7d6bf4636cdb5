"""Draw each tensor of a spec like the recorded ones: in their range, valid, and as strided."""

from collections.abc import Sequence

from fuzzdiff.case import dtypes
from fuzzdiff.ops.records import op_of
from fuzzdiff.trace.calls import Operand, Spread, View, Way
from fuzzdiff.trace.journal import DistinctCall
from fuzzdiff.trace.ranges import float_range, integer_range, mask_value
from fuzzdiff.trace.table import Table


class Operands:
    def __init__(self, way: Way, calls: Sequence[DistinctCall], table: Table, dtype: str) -> None:
        self._way, self._calls, self._table, self._dtype = way, calls, table, dtype
        self._op = op_of(way.api)
        self._given = {argument.name: argument.text for argument in way.arguments}

    def define(self, position: int, keeps_view: bool) -> str:
        """Adds the operand to the table, and gives the expression that passes it."""
        operand, shape = self._way.operands[position], self._table.shape(position)
        generator, arguments = self._structure(position, shape)
        view = operand.view if keeps_view and generator in ("tensor", "masked") else None
        stored, steps = (
            _as_view(view, shape, self._table.paddings(position)) if view else (shape, "")
        )
        is_implied = generator in ("class_labels", "unique_indices", "offsets", "key_mask")
        if operand.dtype != ("int64" if is_implied else self._dtype) and generator != "key_mask":
            arguments.append(f"dtype={operand.dtype}")
        differentiates = any(other.requires_grad for other in self._way.operands)
        if differentiates and operand.dtype in dtypes.INEXACT and not operand.requires_grad:
            arguments.append("grad=False")
        name = {"self": "x", "input": "x", "tensors": "x"}.get(operand.name, operand.name)
        arguments.insert(0, f"[{', '.join(stored)}]")
        return self._table.define(name, f"{generator}({', '.join(arguments)})") + steps

    def _spreads(self, position: int, calls: Sequence[DistinctCall]) -> list[Spread]:
        samples = (sample for call in calls for sample in call.samples)
        return [spread for sample in samples if (spread := sample.spreads[position])]

    def _structure(self, position: int, shape: list[str]) -> tuple[str, list[str]]:
        """The function that draws it, and its arguments after the shape."""
        operand, spreads = self._way.operands[position], self._spreads(position, self._calls)
        if operand.dtype == "bool" and operand.name in ("attn_mask", "key_padding_mask"):
            return "key_mask", [str(self._op.name == "scaleddotproductattention")]
        if not spreads:
            return "tensor", []
        plain = "sorted_tensor" if operand.name in ("sorted_sequence", "boundaries") else "tensor"
        if operand.dtype in dtypes.INTEGERS:
            low = min(spread.low for spread in spreads)
            return self._indices(position, shape, low) or (plain, [self._integer_bounds(position)])
        if position == 0 and self._op.matrix:
            return self._op.matrix, []
        bounds = self._float_bounds(position)
        if fills := [spread.fill for spread in spreads if spread.fill is not None]:
            return "masked", [repr(mask_value(min(fills))), bounds]
        if all(spread.sums_to_one for spread in spreads):
            return "probabilities", []
        return plain, [bounds]

    def _float_bounds(self, position: int) -> str:
        seen = filter(None, (self._spreads(position, [call]) for call in self._calls))
        lows, highs = zip(*map(float_range, seen), strict=True)
        return f"low={min(lows) + 0:g}, high={max(highs) + 0:g}"

    def _integer_bounds(self, position: int) -> str:
        """What is valid may depend on the call's sizes, so each call has its own range."""
        ranges = [integer_range(self._spreads(position, [call])) for call in self._calls]
        low, high = (self._table.each(column) for column in zip(*ranges, strict=True))
        return f"low={low}, high={high}"

    def _indices(self, position: int, shape: list[str], low: float) -> tuple[str, list[str]] | None:
        """Indices range over all of the axis that they pick from, whatever its size."""
        operand = self._way.operands[position]
        if (indexed := self._indexed(operand)) is None:
            return None
        source, axis = indexed
        size = self._table.shape(source)[axis]
        if operand.name == "offsets":
            return "offsets", [size]
        if "labelled" in self._op.traits:
            numbers = zip(self._way.numbers, self._table.numbers(), strict=True)
            given = [text for number, text in numbers if number.name == "ignore_index"]
            ignored = given or (["-100"] if low < 0 else [])
            return "class_labels", [size, *(f"ignored={text}" for text in ignored)]
        along = axis if self._op.name == "scatter" else -1
        if "scattering" in self._op.traits and operand.rank:
            rows = (call.row.shapes for call in self._calls)
            if all(shapes[position][along] <= shapes[source][axis] for shapes in rows):
                return "unique_indices", [size, f"axis={along}"]
        return "tensor", ["low=0", f"high={size} - 1"]

    def _indexed(self, operand: Operand) -> tuple[int, int] | None:
        """The operand and the axis that this one picks from."""
        names = [other.name for other in self._way.operands]
        rank, dim = self._way.operands[0].rank, self._given.get("dim", "None")
        if operand.indexes is not None:
            return 0, operand.indexes
        if operand.name == "offsets":
            return 0, 0
        if self._op.name.startswith("embedding") and "weight" in names:
            return names.index("weight"), 0
        if "labelled" in self._op.traits and operand.name == "target":
            return 0, min(1, rank - 1)
        if operand.name in ("index", "indices") and rank and dim.lstrip("-").isdigit():
            return 0, int(dim)
        return None


def _as_view(view: View, shape: list[str], paddings: list[str]) -> tuple[list[str], str]:
    """The shape of a contiguous tensor, and the steps that make the view of it."""
    sizes = ["1" if axis in view.expanded else size for axis, size in enumerate(shape)]
    stored, cuts = list(sizes), [":"] * len(shape)
    for axis, padding in zip(view.padded, paddings, strict=True):
        stored[axis], cuts[axis] = f"{sizes[axis]} + {padding}", f":{sizes[axis]}"
    stored, cuts = [stored[axis] for axis in view.order], [cuts[axis] for axis in view.order]
    if view.step > 1:
        stored, cuts = [*stored, str(view.step)], [*cuts, "0"]
    while cuts[-1:] == [":"]:
        cuts.pop()
    steps = f"[{', '.join(cuts)}]" if cuts else ""
    moved = [axis for place, axis in enumerate(view.order) if place != axis]
    if len(moved) == 2:
        steps += f".transpose({min(moved)}, {max(moved)})"
    elif moved:
        steps += f".permute({', '.join(str(view.order.index(a)) for a in range(len(shape)))})"
    return stored, steps + (f".expand({', '.join(shape)})" if view.expanded else "")
