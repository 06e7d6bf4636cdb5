"""Consecutive calls of a recording, as a case."""

import itertools
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from fuzzdiff.case import dtypes
from fuzzdiff.case.model import Backward, Case, Input
from fuzzdiff.case.renaming import renamed
from fuzzdiff.model.recording import MODEL, Arrays, Call, Recording


@dataclass(frozen=True)
class Part:
    recording: Recording
    places: range  # of its calls
    # Whether it makes again the views that it is given, so that its operands keep their strides.
    has_views: bool = False

    @property
    def own_calls(self) -> list[Call]:
        return [self.recording.calls[place] for place in self.places]

    @cached_property
    def calls(self) -> list[Call]:
        calls = self.own_calls
        for earlier in reversed(self.recording.calls[: self.places.start * self.has_views]):
            if earlier.is_strided and any(name in earlier.norms for c in calls for name in c.uses):
                calls.insert(0, earlier)
        return calls

    @cached_property
    def inputs(self) -> list[str]:
        made = {name for call in self.calls for name in call.norms}
        return list(dict.fromkeys(n for call in self.calls for n in call.uses if n not in made))

    @cached_property
    def outputs(self) -> list[str]:
        """Those that are needed later, or else the last call's."""
        later = (name for call in self.recording.calls[self.places.stop :] for name in call.uses)
        needed = {*later, *self.recording.outputs.values()}
        made = [name for call in self.own_calls for name in call.norms]
        return [name for name in made if name in needed or len(self.places) == 1] or made[-1:]

    @cached_property
    def _stack(self) -> list[tuple[str, int]]:
        levels = zip(*(call.stack for call in self.own_calls), strict=False)
        return [level[0] for level in itertools.takewhile(lambda each: len({*each}) == 1, levels)]

    @property
    def layer(self) -> str:
        """The innermost module that makes all of its calls."""
        return (self._stack[-1][0] if self._stack else "") or MODEL

    def within(self, places: Iterable[int]) -> "Part":
        places = list(places)
        return Part(self.recording, range(places[0], places[-1] + 1), self.has_views)

    def each_call(self) -> list["Part"]:
        return [self.within([place]) for place in self.places]

    def split(self) -> list["Part"]:
        """Into the modules that its own module calls, and the runs of calls between those."""
        calls, depth = self.recording.calls, len(self._stack)
        runs = itertools.groupby(self.places, lambda place: calls[place].stack[depth : depth + 1])
        parts = [self.within(places) for _, places in runs]
        return parts if len(parts) > 1 else self.each_call()

    @cached_property
    def names(self) -> dict[str, str]:
        """In its case. Layers that are alike get the same text, and so share a compiled graph."""
        steps = [step.name for call in self.calls for step in call.steps]
        named = (enumerate(self.inputs, 1), "x"), (enumerate(steps, 1), "y")
        return {old: f"{stem}{number}" for each, stem in named for number, old in each}

    @property
    def signature(self) -> str:
        """Of one call: the same for any other that differs only in its data and sizes."""
        (call,) = self.own_calls
        types = (self.recording.types[name] for name in call.uses)
        steps = renamed(Case((), call.steps), replace(self, has_views=False).names).steps
        return repr([call.api, steps, [(kind.dtype, len(kind.shape)) for kind in types]])

    def upstream(self) -> dict[str, np.ndarray]:
        """A gradient for each of its outputs that has one."""
        kinds = {
            n: self.recording.types[n] for n in self.outputs if n in self.recording.differentiable
        }
        draw = np.random.default_rng(0).standard_normal
        return {
            n: dtypes.cast(np.asarray(draw(t.shape, "float32")), t.dtype) for n, t in kinds.items()
        }

    def case(self, values: Arrays, upstream: Arrays) -> Case:
        recording = self.recording
        differentiable = recording.differentiable if upstream else ()
        case = Case(
            inputs=tuple(
                Input(
                    name,
                    recording.types[name].dtype,
                    values[name],
                    "contiguous",
                    name in differentiable,
                )
                for name in self.inputs
            ),
            steps=tuple(step for call in self.calls for step in call.steps),
            dtype=recording.dtype,
            backward=Backward(tuple(upstream), random_upstream=True) if upstream else None,
            results={key: kind for call in self.calls for key, kind in call.results.items()},
            upstream=upstream,
            returns=tuple(self.outputs) if len(self.places) > 1 else (),
        )
        return renamed(case, self.names)
