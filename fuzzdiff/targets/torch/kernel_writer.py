"""Write the call of a user's kernel, with the checks that only its own process can make."""

import textwrap
from collections.abc import Iterable

from fuzzdiff.case.dtypes import FLOAT8
from fuzzdiff.case.model import (
    KERNEL,
    MODULE_WEIGHTS,
    OPCHECK,
    UPSTREAM,
    Case,
    Input,
    Step,
    refs_in,
)
from fuzzdiff.case.observed import (
    COMPARED,
    DRAWN_ALIKE,
    IN_BOUNDS,
    OPCHECKED,
    SAME_DRAW,
    SEED_REPEATS,
    UPSTREAM_KEPT,
    Observed,
)
from fuzzdiff.case.outcome import SETUP
from fuzzdiff.case.renaming import renamed
from fuzzdiff.targets.torch.writer import TorchWriter

_OTHER = "_other"


class ReferenceWriter(TorchWriter):
    function = "reference"


class KernelWriter(TorchWriter):
    """Makes the call in guarded memory. The checks of `--with` have programs of their own."""

    has_compare = False  # the user's own function judges the results
    is_interpreted = False

    @property
    def _is_guarded(self) -> bool:
        return self.case.claim is None

    def emit_call(self, statement: str) -> None:
        guarded = "with guards:\n" + textwrap.indent(statement, "    ")
        self.emit(guarded if self._is_guarded else statement)

    def write_steps(self) -> None:
        if self._is_guarded:
            self.emit("guards = Guards()")
        self._surround(tensor.name for tensor in self.case.inputs)
        super().write_steps()

    def _surround(self, names: Iterable[str]) -> None:
        if self._is_guarded:
            self.emit(f"guards.surround({', '.join(names)})")

    def write_step(self, step: Step) -> None:
        if not step.api.startswith(KERNEL):
            return super().write_step(step)
        used = {t.dtype for t in self.case.inputs} | {t.dtype for t in self.case.results.values()}
        if self.is_interpreted and not used.isdisjoint(FLOAT8):
            self.emit("if 'triton' in sys.modules:\n    mend_interpreter()")
        if step.configs:
            self.emit(f"use_configs({self.arguments((), step.configs)})")
        checks = {} if self.case.claim else self._checks_of(step)
        if checks:
            self.owner = SETUP
            self.emit(f"given = saved({self.kernel_arguments(step)})")
            self.owner = step.name
        if self.case.other_calls and len(self.case.steps) == 1 and not self.case.claim:
            self._write_between_others(step, self.case.other_calls[0])
        else:
            super().write_step(step)
        self._observe_bounds()
        for name, expression in checks.items():
            self.observe(Observed("invariant", name, (step.name,)), expression)

    def _checks_of(self, step: Step) -> dict[str, str]:
        """An expression for each invariant that needs the arguments as they were `given`."""
        checks, kernel = {}, self.callee(step)
        if self.has_compare:
            checks[COMPARED] = f"passes(compare, given, {step.name})"
        if "draws" in self.case.licence.lenient:
            reference = ReferenceWriter(self.case, "cpu").callee(step)
            draws = f"Draws({kernel}, {reference}, given)"
            checks |= {SEED_REPEATS: f"{draws}.repeat()", DRAWN_ALIKE: f"{draws}.are_alike()"}
            checks |= {SAME_DRAW: f"{draws}.backward_agrees()"} if self.case.upstream else {}
        if step.kwargs.get(OPCHECK):
            checks[OPCHECKED] = f"CustomOps().pass_opcheck({kernel}, given)"
        return checks

    def _write_between_others(self, step: Step, other: Case) -> None:
        """The call before shows a stale cache, and the call after shows a reused buffer."""
        self.owner = SETUP
        self.write_other_inputs(other, _OTHER)
        self._surround(tensor.name + _OTHER for tensor in other.inputs)
        self.owner = step.name
        weights = set(refs_in(step.kwargs.get(MODULE_WEIGHTS)))
        called, own = self.callee(step), self.kernel_arguments(step)
        if weights & self.written:  # its other calls would change the module
            return super().write_step(step)
        self.write_constructor(step)
        if MODULE_WEIGHTS in step.kwargs:
            self.emit(f"layer = {called}")
            called = "layer"
        # A cache may know a tensor by its address, so the call before gets the same tensors.
        shared = [
            tensor.name
            for tensor, theirs in zip(self.case.inputs, other.inputs, strict=True)
            if tensor.layout != "expanded" and tensor.name not in self.written
            if (tensor.data.shape, tensor.layout) == (theirs.data.shape, theirs.layout)
        ]

        def other_call(kept: list[str]) -> str:
            names = {t.name: t.name + _OTHER for t in other.inputs if t.name not in kept}
            return f"{called}({self.kernel_arguments(renamed(other, names).steps[0])})"

        swap = f"swap({', '.join(f'({name}, {name}{_OTHER})' for name in shared)})"
        self.emit(swap)
        self.emit_call(other_call(shared))
        self.emit(swap)
        self.emit_call(f"{step.name} = {called}({own})\n{other_call([])}")

    def _observe_bounds(self) -> None:
        """Before the values, since a stray write may be what spoils them."""
        if self._is_guarded:
            self.observe(Observed("invariant", IN_BOUNDS, (self.owner,)), "guards.are_intact()")

    def _upstream_names(self) -> list[str]:
        count = len(self.case.upstream)
        return ["upstream"] if count == 1 else [f"upstream_{i}" for i in range(count)]

    def upstream_tensors(self) -> list[str]:
        if self.case.claim or not self.case.upstream:
            return super().upstream_tensors()
        names, layout = self._upstream_names(), self.case.backward and self.case.backward.layout
        for name, (key, values) in zip(names, self.case.upstream.items(), strict=True):
            dtype, array = self.case.results[key].dtype, self.array(f"{key}_upstream", values)
            if not layout or not values.ndim or not values.size:
                made = self.tensor(array, dtype)
            elif layout == "expanded":  # as `sum().backward()` sends it
                made = self.expand(self.tensor(f"{array}.flat[0]", dtype), list(values.shape))
            else:
                made = self.laid_out(Input(name, dtype, values, layout), array)
            self.emit(f"{name} = {made}")
        self._surround(names)
        return names

    def write_backward(self) -> None:
        super().write_backward()
        if self.case.claim or not self.case.upstream:
            return
        self._observe_bounds()
        if UPSTREAM not in self.case.licence.scratch:
            arrays = (self.array(f"{key}_upstream", v) for key, v in self.case.upstream.items())
            pairs = zip(self._upstream_names(), arrays, strict=True)
            kept = (f"np.array_equal(to_numpy({name}), {array})" for name, array in pairs)
            self.observe(Observed("invariant", UPSTREAM_KEPT), " and ".join(kept))

    def observe_input_state(self, name: str) -> None:
        if name not in self.case.licence.scratch:
            super().observe_input_state(name)


class UnguardedWriter(KernelWriter):
    _is_guarded = False
