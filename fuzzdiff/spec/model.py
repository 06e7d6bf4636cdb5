"""A checked spec, and how a case is drawn from it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from fuzzdiff.case import dtypes
from fuzzdiff.case.model import UPSTREAM, Case, Input, Leniency, Licence, Step
from fuzzdiff.ops.records import op_name
from fuzzdiff.sampling import Chooser
from fuzzdiff.spec.drawing import NOTHING, Draw, Handle
from fuzzdiff.spec.expression import Site
from fuzzdiff.spec.files import SpecFile
from fuzzdiff.spec.helpers import DTYPES, describe
from fuzzdiff.spec.problems import Place
from fuzzdiff.spec.scope import Evaluate
from fuzzdiff.spec.vocabulary import is_optimizer, mentions


@dataclass(frozen=True)
class Program:
    """The compiled expressions of a spec, in the order that they are drawn."""

    train: Evaluate | None
    let: Evaluate
    call: Evaluate
    check: Evaluate | None
    targets: Mapping[str, Evaluate]
    names: frozenset[str]  # that the spec gives to its values and steps
    places: Mapping[str, Place]  # of the spec's keys
    sites: Mapping[str, Site | Place]  # where each api is first named


@dataclass(frozen=True, eq=False)
class Spec:
    name: str
    file: SpecFile = field(repr=False)
    place: str
    digest: str
    apis: frozenset[str]
    forms: tuple[str, ...]
    dtypes: tuple[str, ...]
    cases: int | None
    backward: bool
    rtol: float | None
    atol: float | None
    program: Program = field(repr=False)
    calls: int | None = None  # how many calls of a traced model it stands for
    modules: tuple[str, ...] = ()  # of that model, which make them
    precision: str | None = None
    writes: tuple[str, ...] = ()  # names of `let`
    scratch: tuple[str, ...] | bool = ()  # True: whatever is not in `writes`
    on_host: tuple[str, ...] = ()
    is_random: bool = False  # a kernel whose random numbers are not its reference's
    lacking: str = ""  # of a bundled spec: an API that this torch does not have

    @property
    def op(self) -> str:
        """The one that it is mainly about: the last that it names."""
        return op_name(next(reversed(list(self.program.sites)), self.name))

    @property
    def trains(self) -> bool:
        return any(map(is_optimizer, self.apis))

    def offered(self, chosen: tuple[str, ...]) -> tuple[str, ...]:
        """Those of the run's dtypes that it allows. One that names a float8 gets it by default."""
        is_own_choice = chosen == dtypes.USUAL and self.dtypes != dtypes.ALL
        return self.dtypes if is_own_choice else tuple(d for d in chosen if d in self.dtypes)

    def matches(self, text: str) -> bool:
        """Whether the name, or an api that the spec calls, contains `text` in any case."""
        return mentions((self.name, *self.apis), text)

    def draw(self, chooser: Chooser) -> Case:
        program = self.program
        form = chooser.form(self.forms)
        dtype = chooser.dtype(self.dtypes)
        draw = Draw(chooser, form, DTYPES[dtype], program.names, self.backward)
        train = self._train(program.train(draw)) if program.train else None
        program.let(draw)
        program.call(draw)
        steps = tuple(draw.steps)
        if not steps:
            raise program.places["call"].error("`call` makes no call of an op, method or module")
        check = (program.check(draw) or None) if program.check else None
        alternatives = {name: self._alternative(name, draw, steps) for name in program.targets}
        seed = chooser.seed()
        backward = chooser.backward((steps[-1].name,)) if self.backward else None
        inputs = draw.used_inputs()
        licence = self._licence(inputs, draw)
        return Case(inputs, steps, dtype, train, backward, check, licence, seed, alternatives)

    def _licence(self, inputs: tuple[Input, ...], draw: Draw) -> Licence:
        writes = _inputs_named(self.writes, draw)
        if isinstance(self.scratch, bool):
            rest = (tensor.name for tensor in inputs if tensor.name not in writes)
            scratch = (*rest, UPSTREAM) if self.scratch else ()
        else:
            upstream = (UPSTREAM,) if UPSTREAM in self.scratch else ()
            scratch = _inputs_named(self.scratch, draw) + upstream
        on_host = _inputs_named(self.on_host, draw) if self.on_host else ()
        lenient: tuple[Leniency, ...] = ("draws",) if self.is_random else ()
        return Licence(self.rtol, self.atol, lenient, self.precision, writes, scratch, on_host)

    def _train(self, value: Any) -> bool | None:
        if value is NOTHING or value is None:
            return None
        if not isinstance(value, bool):
            cause = f"`train` must be True, False or nothing, not {describe(value)}"
            raise self.program.places["train"].error(cause)
        return value

    def _alternative(self, name: str, draw: Draw, reference: tuple[Step, ...]) -> tuple[Step, ...]:
        draw.steps = []
        self.program.targets[name](draw)
        if not draw.steps:
            raise self.program.places["targets"].error(f"the entry for {name} makes no call")
        return (*draw.steps[:-1], draw.steps[-1]._replace(name=reference[-1].name))


def _inputs_named(names: tuple[str, ...], draw: Draw) -> tuple[str, ...]:
    """The case's inputs that were drawn under these names of `let`, each maybe a list of them."""

    def is_named(handle: Handle) -> bool:
        return handle.used and handle.path.partition("#")[0] in names

    return tuple(handle.ref.name for handle in draw.inputs if is_named(handle))
