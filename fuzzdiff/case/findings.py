"""What a run found and what it covered: the data that every report is made from."""

import re
from collections import Counter
from dataclasses import dataclass, field, fields
from typing import Literal, NamedTuple

FINDING_ID = re.compile(r"\w[\w.-]{0,79}", re.ASCII)  # safe as a file name

Kind = Literal[
    "crash", "hang", "error", "shape", "dtype", "value", "grad", "state", "accepted", "lost"
]
Status = Literal["new", "flaky", "wider", "known"]  # the worst first
REGRESSION = "regression"  # the feature of a finding whose calls used to do better
Fault = Literal["target", "reference", "unknown"]


@dataclass(frozen=True)
class Picture:
    """A window of the tensor that differs, as rows of cells, round its worst element."""

    shape: tuple[int, ...]
    expected: tuple[tuple[str, ...], ...]
    actual: tuple[tuple[str, ...], ...]
    differs: tuple[tuple[bool, ...], ...]
    origin: tuple[int, ...] = ()  # the index of the first cell
    wrong: int = 0  # elements of the whole tensor
    is_all_judged: bool = True  # if not, more may be wrong
    indices: tuple[tuple[int, ...], ...] = ()  # of the first wrong elements


class Tested(NamedTuple):
    """How fresh calls fared, inside a trigger and outside it."""

    inside_failed: int
    inside: int
    outside_failed: int
    outside: int
    is_needed: bool = False  # no failure at all was seen outside, in these calls or in any other

    @property
    def share(self) -> float:
        return self.inside_failed / max(1, self.inside)

    def __str__(self) -> str:
        if not self.outside:
            return f"{self.inside_failed} of {self.inside} fresh calls fail"
        outside = f"{self.outside_failed} of {self.outside} outside"
        return (
            f"{self.inside_failed} of {self.inside} fresh calls fail inside the trigger, {outside}"
        )


@dataclass(frozen=True)
class OtherSymptom:
    """Another finding of the same group."""

    id: str
    api: str
    kind: Kind
    title: str
    trigger: str
    reproducer: str


@dataclass(frozen=True)
class Finding:
    id: str
    spec: str
    api: str
    target: str
    device: str
    kind: Kind
    status: Status
    at_fault: Fault
    title: str  # "wrong shape", "wrong gradient of x", "killed by SIGSEGV"
    trigger: str  # "only with ceil_mode=True and stride=2"
    features: tuple[str, ...]
    edge: bool  # needs unusual inputs: NaN, an empty tensor, a rare dtype
    elements: int
    count: int
    call: str  # the minimal case in torch's spelling, a line for each input and step
    expected: str
    actual: str
    script: str  # the reproducer's source
    picture: Picture | None = None
    also: tuple[str, ...] = ()  # other APIs that show the same defect
    reason: str = ""  # of a known finding, from the baseline
    link: str = ""
    other_symptoms: tuple[OtherSymptom, ...] = ()
    apis: tuple[str, ...] = ()  # of all calls in the minimal case; `api` is the one most to blame
    tested: Tested | None = None
    specs: tuple[str, ...] = ()  # all that showed it
    group: str = ""  # the id of the first finding of its group
    stage: str = ""  # of a compiler: the first that gets it wrong
    before: str = ""  # of a regression: how its calls used to end
    target_api: str = ""  # the target's own name for `api`, if it has another
    layer: str | None = None  # of a model: the first that shows it, as `named_modules` names it
    layers: tuple[str, ...] = ()  # all of those

    def __post_init__(self) -> None:
        if not FINDING_ID.fullmatch(self.id):
            raise ValueError(f"{self.id[:80]!r} is not an id")

    @property
    def reproducer(self) -> str:
        return f"findings/{self.id}/repro.py"


@dataclass
class Tally:
    """What was compared for one spec, target and device."""

    spec: str
    target: str
    device: str
    apis: set[str] = field(default_factory=set)
    compared: int = 0  # failures included
    failed: int = 0
    backward: int = 0  # compared cases with a backward pass
    ambiguous: int = 0  # elements passed over because several answers are right
    dtypes: Counter[str] = field(default_factory=Counter)  # of compared cases
    rejected: Counter[str] = field(default_factory=Counter)  # by the reference, and by reason
    unsupported: Counter[str] = field(default_factory=Counter)  # by reason
    error: str = ""  # why the spec yields no valid case
    is_our_fault: bool = False  # that error is fuzzdiff's own
    excused: Counter[str] = field(default_factory=Counter)  # cases, by the name of the excuse
    elements: int = 0  # of results, that were judged
    imprecise: int = 0  # cases
    worst_imprecision: float = 0.0  # in times the allowance
    worst_values: str = ""  # of that element, in words
    without_float64: int = 0  # cases judged in a narrower dtype, since the reference has no float64
    delegated: int = 0  # passing cases in which the target only made the reference's own calls
    own_work: int = 0  # cases in which it computed a result in another way
    starved: int = 0  # small cases for which the device had no memory
    lost: int = 0  # unsupported cases that used to be compared
    unexamined: int = 0  # failing or lost cases that belong to no finding
    recorded: int = 0  # cases in the baseline's record
    replayed: int = 0  # of those
    is_stale: bool = False  # the record's seed no longer gives the cases that it did
    # By "api dtype direction outcome", where a failure's outcome is the id of its finding.
    support: Counter[str] = field(default_factory=Counter)
    # Only of a kernel. Both count by the kind of call, such as "backward passes".
    asked: Counter[str] = field(default_factory=Counter)
    refused: Counter[str] = field(default_factory=Counter)
    example_refusal: str = ""

    def add(self, other: "Tally") -> None:
        self.apis |= other.apis
        if other.worst_imprecision > self.worst_imprecision:
            self.worst_imprecision, self.worst_values = other.worst_imprecision, other.worst_values
        self.is_stale |= other.is_stale
        self.is_our_fault |= other.is_our_fault
        self.error = self.error or other.error
        self.example_refusal = self.example_refusal or other.example_refusal
        for name in _COUNTS:
            setattr(self, name, getattr(self, name) + getattr(other, name))


_COUNTS = [f.name for f in fields(Tally) if f.type in (int, Counter[str])]


@dataclass(frozen=True)
class FixedEntry:
    """A baseline entry whose witness no longer fails."""

    id: str
    api: str
    target: str
    trigger: str


class Traced(NamedTuple):
    """A spec that `fuzzdiff trace` wrote."""

    calls: int  # of the model
    distinct: int  # how many of those differ in sizes or numbers
    modules: tuple[str, ...] = ()  # that make them


LayerStatus = Literal["agrees", "wrong", "lacking"]


@dataclass(frozen=True)
class Layer:
    """Of `fuzzdiff model`. Each error is against float64, in parts of the tensor's size."""

    target: str
    device: str
    name: str
    apis: tuple[str, ...]
    status: LayerStatus
    note: str = ""  # the id of its finding, or why it is lacking
    own: float | None = None  # on the inputs that the target gave it
    rounding: float | None = None  # the reference's, on those
    accumulated: float | None = None  # since the model's input
    accumulated_rounding: float | None = None
    gradient: float | None = None  # its own


@dataclass(frozen=True)
class Report:
    seed: int
    reference: str
    complete: bool
    versions: dict[str, str]  # "fuzzdiff", "python", and each target by its name
    tallies: tuple[Tally, ...]
    findings: tuple[Finding, ...]  # most serious first
    fixed: tuple[FixedEntry, ...] = ()
    notices: tuple[str, ...] = ()
    seconds: float = 0.0
    triage_share: float = 0.0  # of the workers' time
    strict: bool = False  # imprecise results were findings
    started: str = ""  # an ISO date and time
    traced: dict[str, Traced] = field(default_factory=dict)  # by spec
    # Back ends and kernels, which are not tested by a case that they hand to torch.
    must_do_own_work: tuple[str, ...] = ()
    answers: tuple[str, ...] = ()  # of `fuzzdiff model`: a sentence for each target and device
    layers: tuple[Layer, ...] = ()
