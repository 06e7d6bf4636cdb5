"""A program as it grows, one spec's calls at a time."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from fuzzdiff.case.model import Case, Ref, Step
from fuzzdiff.case.renaming import renamed, variables
from fuzzdiff.execution.exploring import explore
from fuzzdiff.execution.programs.values import Value, values_after
from fuzzdiff.execution.side import Side
from fuzzdiff.ops.records import has_trait
from fuzzdiff.ops.writes import written_inputs
from fuzzdiff.targets import Target, Unsupported

_LAYER = 4  # a layer that is written out counts as so many calls


def numbered(name: str, slot: int) -> str:
    """The program's name for a variable of the part in this slot."""
    is_confusable = name[-1].isdigit() or name == "t"
    return f"{name}_{slot}" if is_confusable else f"{name}{slot}"


def result_name(slot: int) -> str:
    return f"t{slot}"


@dataclass
class Building:
    torch: Side
    target: Target
    case: Case
    values: dict[str, Value] = field(default_factory=dict)
    unseen: list[str] = field(default_factory=list)  # results that no later step has read
    latest: str = ""  # the value last made or written
    calls: int = 0

    def add(self, part: Case, slot: int, bound: Mapping[str, str], room: int) -> bool:
        """Append the part's steps, with earlier values for its `bound` inputs, if that is sound."""
        written = [self.values[bound[name]] for name in written_inputs(part) & bound.keys()]
        calls = min(len(part.calls), _LAYER)
        if calls > room or not self._can_take(part) or not self._can_write(written, bound):
            return False
        result = result_name(slot)
        names = {name: numbered(name, slot) for name in variables(part)} | dict(bound)
        fresh = [t._replace(name=names[t.name]) for t in part.inputs if t.name not in bound]
        last = part.steps[-1].name
        whole = renamed(part, names | {last: result}).steps
        first = Step(result, "method", "torch.Tensor.__getitem__", (Ref(names[last]), 0))
        of_several = (*renamed(part, names).steps, first)
        for steps in (of_several,) if part.check else (whole, of_several):
            case = self.case._replace(
                inputs=(*self.case.inputs, *fresh), steps=(*self.case.steps, *steps)
            )
            wanted = [*self.values, *(tensor.name for tensor in fresh), result]
            if (values := values_after(self.torch, case, wanted)) is not None:
                break
        if values is None or not self._keeps_types(values) or not self._target_takes(part):
            return False
        self.case, self.values, self.calls = case, values, self.calls + calls
        self.unseen = [name for name in self.unseen if name not in bound.values()]
        self._note_result(result, [names[name] for name in written_inputs(part)])
        return True

    def _note_result(self, result: str, written: list[str]) -> None:
        made = self.values[result]
        shared = [v for v in self.values.values() if v.storage == made.storage and v is not made]
        same = next((v for v in shared if v.name in written), None)
        if same is None or same.data.shape != made.data.shape:
            self.unseen.append(result)
            self.latest = result
            return
        # A write shows only in a tensor that is read later, and inputs always are.
        del self.values[result]
        self.latest = base = shared[0].name
        if base not in self.unseen and all(tensor.name != base for tensor in self.case.inputs):
            self.unseen.append(base)

    def _can_take(self, part: Case) -> bool:
        """Whether the part's results are one right answer, which later steps may build on."""
        is_plain = all(step.kind not in ("assign", "closure") for step in part.steps)
        trains = any(s.member == "backward" or ".optim." in s.api for s in part.all_steps())
        has_own_rule = part.alternatives or part.licence.has_tolerance
        # Ties may resolve either way, which is harmless where the indices are never looked at.
        is_unique = part.check is None or (part.check.name == "selects" and self.target.compiles)
        is_in_mode = part.train in (None, self.case.train)
        return (
            is_plain and is_unique and is_in_mode
            and not (trains or has_own_rule or has_trait(part, "strided"))
        )  # fmt: skip

    def _can_write(self, written: list[Value], bound: Mapping[str, str]) -> bool:
        """A write that overlaps what the same call reads has no defined result."""
        given = [self.values[name] for name in bound.values()]
        for value in written:
            if value.overlaps_itself or sum(map(value.overlaps, given)) > 1:
                return False
            # Which calls give views is torch's own convention.
            sharing = sum(other.storage == value.storage for other in self.values.values())
            if sharing > 1 and not self.target.is_torch:
                return False
        return True

    def _keeps_types(self, values: Mapping[str, Value]) -> bool:
        return all(
            (old.dtype, old.data.shape) == (values[name].dtype, values[name].data.shape)
            for name, old in self.values.items()
        )

    def _target_takes(self, part: Case) -> bool:
        """One call that a target cannot express would leave the whole program unjudged."""
        if self.target.is_torch:
            return True
        (explored,) = explore(self.torch, [part])
        try:
            return not explored.refusal and bool(self.target.translate(explored.case, "cpu"))
        except Unsupported:
            return False
