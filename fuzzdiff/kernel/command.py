"""Carry out `fuzzdiff kernel`: load the user's code, find a spec, and start a run."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from fuzzdiff.campaign.options import RunOptions
from fuzzdiff.campaign.questions import about
from fuzzdiff.campaign.run import Finished, RunAll, read_specs, run
from fuzzdiff.case import dtypes
from fuzzdiff.case.model import KERNEL, Licence
from fuzzdiff.errors import UsageError
from fuzzdiff.kernel.asking import Ask
from fuzzdiff.kernel.given_calls import GivenCalls
from fuzzdiff.kernel.inferred import Inferred, Licences, spec_text, summary
from fuzzdiff.kernel.limits import within_limits
from fuzzdiff.kernel.policy import kernel_policy
from fuzzdiff.kernel.problems.command import is_problem, problem_spec
from fuzzdiff.kernel.trial import KernelTrial
from fuzzdiff.report.console import RunDisplay
from fuzzdiff.spec import Spec, SpecFile, parse_specs
from fuzzdiff.targets.name import INTERPRETED
from fuzzdiff.targets.torch.kernel import is_interpreting
from fuzzdiff.targets.torch.locations import Location
from fuzzdiff.targets.user_paths import PREAMBLE

_TRIAL_SECONDS = 120.0  # for the kernel on the example, which may compile it


class Request(NamedTuple):
    """The flags that `run` does not have."""

    kernel: str
    against: str
    example: str | None = None
    inputs: str | None = None
    valid: str | None = None
    compare: str | None = None
    spec: Path | None = None
    emit: Path | None = None
    approximate: bool = False
    rtol: float | None = None
    atol: float | None = None
    in_place: bool = False
    extreme: bool = False

    @property
    def licences(self) -> Licences:
        precision = "float16" if self.approximate else None
        return Licences(precision, self.in_place, self.rtol, self.atol)

    @property
    def licence(self) -> Licence:
        return Licence(self.rtol, self.atol, precision=self.licences.precision)

    def options(self, *keys: str) -> str:
        """These of the user's functions, to follow the name of a target."""
        return "".join(
            Location.existing(text).as_option(k) for k in keys if (text := getattr(self, k))
        )


def run_kernel(request: Request, options: RunOptions, display: RunDisplay) -> Finished:
    _check(request)
    left_out = () if request.extreme else ("non-finite", "huge-values")
    kernel, reference = Location.existing(request.kernel), Location.existing(request.against)
    is_a_problem = is_problem(reference)
    if is_a_problem:
        _check_for_a_problem(request, options)
        kernel, reference = (each._replace(stays_a_class=True) for each in (kernel, reference))
    options = replace(
        options,
        paths=(request.spec,) if request.spec else (),
        targets=(kernel.as_target("kernel"),),
        reference=reference.as_target("function") + request.options("inputs", "valid"),
        since=tuple(_earlier_kernel(text, is_a_problem) for text in options.since),
        without=tuple(dict.fromkeys([*options.without, *left_out])),
    )
    options = _with_kernel_options(options, request.options("compare"))

    def find_specs(options: RunOptions, run_all: RunAll) -> tuple[list[Spec], RunOptions]:
        if is_a_problem:
            run_all([Ask(options.targets[0], "weights", ("kernel",))])  # says if it does not load
            options = replace(options, devices=options.devices or ("cpu",))
            return problem_spec(kernel.label, request.licence, options, run_all, display)
        survey = _Survey(request, options, run_all, display)
        specs = _edited_specs(survey.options, run_all) if request.spec else survey.inferred_spec()
        if not any(spec.is_random for spec in specs):
            return specs, survey.options
        if options.checks:
            raise UsageError("--with needs a kernel that is not random")
        return specs, _with_kernel_options(survey.options, request.options("against"))

    return run(options, display, find_specs)


def _with_kernel_options(options: RunOptions, more: str) -> RunOptions:
    def extended(name: str) -> str:
        kernel, at, python = name.partition("@")
        return kernel + more + at + python

    targets, since = (tuple(map(extended, names)) for names in (options.targets, options.since))
    return replace(options, targets=targets, since=since)


def _check(request: Request) -> None:
    is_a_problem = is_problem(Location.existing(request.against))
    if not (request.example or request.inputs or request.spec or is_a_problem):
        raise UsageError("give --example FUNCTION, --inputs FUNCTION or --spec FILE")
    if request.inputs and (request.spec or request.emit):
        raise UsageError("--inputs takes the place of a spec: leave --spec and --emit out")
    if request.spec and (request.emit or request.licences != Licences()):
        raise UsageError(
            "--emit, --approximate, --rtol, --atol and --in-place are for an inferred spec: "
            f"in {request.spec}, use the keys precision, rtol, atol and scratch"
        )
    if request.emit and os.path.lexists(request.emit):
        raise UsageError(f"{request.emit} exists, and may hold your edits: give --emit a new name")
    if request.example:
        Location.existing(request.example)


def _check_for_a_problem(request: Request, options: RunOptions) -> None:
    if request.inputs or request.spec or request.emit or request.in_place or options.checks:
        raise UsageError(
            f"{request.against} is a problem in KernelBench's form, which gives its own calls: "
            "leave --inputs, --spec, --emit, --in-place and --with out"
        )


def _earlier_kernel(text: str, stays_a_class: bool) -> str:
    source, colon, name = text.rpartition(":")
    name, at, python = name.partition("@")
    location = Location.existing(source + colon + name)._replace(stays_a_class=stays_a_class)
    return location.as_target("kernel") + at + python


def _edited_specs(options: RunOptions, run_all: RunAll) -> list[Spec]:
    specs = read_specs(options, run_all)
    for spec in specs:
        if not any(api.startswith(KERNEL) for api in spec.apis):
            cause = f"'{spec.name}' never calls the kernel: write {KERNEL}NAME(...) in its `call`"
            raise UsageError(f"{spec.file.path}: {cause}")
    return specs


class _Survey:
    """Loads the functions and the example at once, so that bad input is reported before a run."""

    def __init__(
        self, request: Request, options: RunOptions, run_all: RunAll, display: RunDisplay
    ) -> None:
        self._request, self._run_all, self._display = request, run_all, display
        self.options = options  # with what has been learned
        self._kernel, self._reference = (
            Location.existing(request.kernel),
            Location.existing(request.against),
        )
        theirs, ours = (
            self._of_reference("weights", "reference"),
            self._of_kernel("weights", "kernel"),
        )
        self._shares_weights = _share_weights(ours, theirs)
        device, call = "cpu", None
        if request.example or request.inputs:
            compare = self._source(request.compare, "compare", self._reference)
            device, call = self._of_reference("check", *self._example_for(self._reference), compare)
        chosen = options.dtypes
        if call and call.dtype in dtypes.FLOAT8 and chosen == dtypes.USUAL:
            chosen += (call.dtype,)
        if self._of_kernel("is_interpreted"):
            display.notice("bfloat16 is left out: Triton's interpreter computes it wrongly")
            chosen = tuple(dtype for dtype in chosen if dtype != "bfloat16")
            options = _with_kernel_options(
                options, f",{INTERPRETED}=true" * (not is_interpreting())
            )
        self.options = replace(
            options,
            devices=options.devices or (device,),
            dtypes=chosen,
            example=call,
            policy=kernel_policy(call.dtype if call else ""),
        )

    @staticmethod
    def _source(text: str | None, variable: str, loaded: Location) -> str:
        return (
            f"{PREAMBLE}\n{Location.existing(text).import_source(variable, [loaded])}"
            if text
            else ""
        )

    def _example_for(self, loaded: Location) -> tuple[str, bool]:
        return self._source(self._request.example, "example", loaded), self._shares_weights

    def _of_reference(self, question: str, *arguments: Any) -> Any:
        return self._run_all([Ask(self.options.reference, question, arguments)])[0]

    def _of_kernel(self, question: str, *arguments: Any) -> Any:
        return self._run_all([Ask(self.options.targets[0], question, arguments)])[0]

    def _try_kernel(self) -> KernelTrial:
        options, device = self.options, self.options.devices[0]
        source, shares_weights = self._example_for(self._kernel)
        call = source or self._of_reference("first_given_call")
        seconds = max(_TRIAL_SECONDS, options.limits.timeout or 0)
        arguments = (call, shares_weights, device)
        question = Ask(options.targets[0], "try_kernel", arguments, device, seconds, KernelTrial())
        (trial,) = self._run_all([question])
        if not trial.is_guarded:
            self._display.notice(f"Memory on {device} cannot be guarded: a stray access may pass.")
        return trial

    def inferred_spec(self) -> list[Spec]:
        request, options, display = self._request, self.options, self._display
        trial = self._try_kernel()
        inferred: Inferred = self._of_reference("infer", *self._example_for(self._reference), trial)
        inferred = replace(
            inferred,
            lines=inferred.lines + trial.lines,
            arguments=inferred.arguments + [f"{line.name}={line.name}" for line in trial.lines],
        )
        if request.inputs:
            given = GivenCalls(inferred, self._example_for(self._reference)[0], request.in_place)
            policy = replace(options.policy, works_in_blocks=False, other_calls=())
            without = (*options.without, "large")
            self.options = replace(
                options, example=None, source=given, policy=policy, without=without
            )
        else:
            pairing = options.pairing(options.targets[0], options.devices[0])._replace(since="")
            asked = about(
                pairing, within_limits, replace(inferred, is_random=False), options.example
            )
            inferred = replace(self._run_all([asked])[0], is_random=inferred.is_random)
        origin = "the first call of --inputs" if not request.example else "the example"
        for line in (f"Inferred from {origin}:", *summary(inferred, options.dtypes)):
            display.say(line)
        for note in inferred.notes:
            display.notice(note)
        text = spec_text(self._kernel.label, inferred, request.licences)
        if request.emit:
            request.emit.write_text(text, "utf-8")
            display.say(f"Saved as {request.emit}. Edit it, and give it back with --spec.")
        return parse_specs([SpecFile(str(request.emit or "the inferred spec"), text)])


def _share_weights(ours: dict[str, Any] | None, theirs: dict[str, Any] | None) -> bool:
    if not ours and not theirs:
        return ours is not None and theirs is not None
    if ours != theirs and list((ours or {}).values()) != list((theirs or {}).values()):
        raise UsageError(
            "modules share their weights by name or in order, and these do not match: "
            f"the kernel has {ours or 'none'}, and the reference has {theirs or 'none'}"
        )
    return True
