"""Carry out `fuzzdiff kernel`: load the user's code, find a spec, and start a run."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from fuzzdiff.campaign.options import RunOptions
from fuzzdiff.campaign.run import Finished, RunAll, read_specs, run
from fuzzdiff.case.model import KERNEL, Input
from fuzzdiff.case.outcome import unpack
from fuzzdiff.errors import UsageError
from fuzzdiff.kernel.asking import Ask
from fuzzdiff.kernel.inferred import Inferred, Licences, Line, spec_text, summary
from fuzzdiff.kernel.policy import kernel_policy
from fuzzdiff.report.console import RunDisplay
from fuzzdiff.sampling.kernel_cases import ExampleCall
from fuzzdiff.spec import Spec, SpecFile, parse_specs
from fuzzdiff.targets.torch.kernel import is_interpreting
from fuzzdiff.targets.torch.locations import Location
from fuzzdiff.targets.user_paths import PREAMBLE

_TRIAL_SECONDS = 60.0  # for the kernel on the example, which may compile it


class Request(NamedTuple):
    """The flags that `run` does not have."""

    kernel: str
    against: str
    example: str | None = None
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


def run_kernel(request: Request, options: RunOptions, display: RunDisplay) -> Finished:
    _check(request)
    kernel, reference = _located(request.kernel), _located(request.against)
    example = _located(request.example) if request.example else None
    left_out = () if request.extreme else ("non-finite", "huge-values")
    options = replace(
        options,
        paths=(request.spec,) if request.spec else (),
        targets=(kernel.as_target("kernel"),),
        reference=reference.as_target("function"),
        since=tuple(map(_earlier_kernel, options.since)),
        without=tuple(dict.fromkeys([*options.without, *left_out])),
    )
    if is_interpreting() and "bfloat16" in options.dtypes:
        usable = tuple(dtype for dtype in options.dtypes if dtype != "bfloat16")
        options = replace(options, dtypes=usable)

    def find_specs(options: RunOptions, run_all: RunAll) -> tuple[list[Spec], RunOptions]:
        if is_interpreting():
            display.notice("bfloat16 is left out: Triton's interpreter computes it wrongly")
        survey = _Survey(options, run_all, reference, kernel, example)
        call, devices = survey.call, options.devices or (survey.device,)
        policy = kernel_policy(call.dtype if call else "")
        options = replace(options, devices=devices, example=call, policy=policy)
        if request.spec:
            return _edited_specs(options, run_all), options
        inferred = survey.infer(options.devices[0])
        for line in ("Inferred from the example:", *summary(inferred, options.dtypes)):
            display.say(line)
        for note in inferred.notes:
            display.notice(note)
        text = spec_text(kernel.label, inferred, request.licences)
        if request.emit:
            request.emit.write_text(text, "utf-8")
            display.say(f"Saved as {request.emit}. Edit it, and give it back with --spec.")
        return parse_specs([SpecFile(str(request.emit or "the inferred spec"), text)]), options

    return run(options, display, find_specs)


def _check(request: Request) -> None:
    if not request.example and not request.spec:
        raise UsageError("give --example FUNCTION, or --spec FILE")
    if request.spec and (request.emit or request.licences != Licences()):
        raise UsageError(
            "--emit, --approximate, --rtol, --atol and --in-place are for an inferred spec: "
            f"in {request.spec}, use the keys precision, rtol, atol and scratch"
        )
    if request.emit and os.path.lexists(request.emit):
        raise UsageError(f"{request.emit} exists, and may hold your edits: give --emit a new name")


def _located(text: str) -> Location:
    location = Location.parse(text)
    if location.is_file and not os.path.isfile(location.source):
        raise UsageError(f"{location.source}: no such file")
    return location


def _earlier_kernel(text: str) -> str:
    source, colon, name = text.rpartition(":")
    name, at, python = name.partition("@")
    return _located(source + colon + name).as_target("kernel") + at + python


def _edited_specs(options: RunOptions, run_all: RunAll) -> list[Spec]:
    specs = read_specs(options, run_all)
    for spec in specs:
        if not any(api.startswith(KERNEL) for api in spec.apis):
            cause = f"'{spec.name}' never calls the kernel: write {KERNEL}NAME(...) in its `call`"
            raise UsageError(f"{spec.file.path}: {cause}")
    return specs


class _Survey:
    """Loads both functions and the example at once, so that bad input is reported before a run."""

    def __init__(
        self,
        options: RunOptions,
        run_all: RunAll,
        reference: Location,
        kernel: Location,
        example: Location | None,
    ) -> None:
        self._options, self._run_all = options, run_all
        self._example, self._reference, self._kernel = example, reference, kernel
        theirs = self._of_reference("describe", "reference")["weights"]
        (ours,) = run_all([Ask(options.targets[0], "describe", ("kernel",))])
        self._shares_weights = _share_weights(_answered(ours, "kernel")["weights"], theirs)
        self._facts: dict[str, Any] = {"device": "cpu"}
        if example:
            self._facts = self._of_reference("check", *self._example_for(reference))

    @property
    def device(self) -> str:
        return self._facts["device"]

    @property
    def call(self) -> ExampleCall | None:
        if self._example is None:
            return None
        pairs = zip(self._facts["tensors"], self._facts["layouts"], strict=True)
        inputs = tuple(Input("", packed[0], unpack(packed), layout) for packed, layout in pairs)
        return ExampleCall(self._facts["dtype"], inputs)

    def _example_for(self, loaded: Location) -> tuple[str, bool]:
        assert self._example is not None
        source = self._example.import_source("example", [loaded])
        return f"{PREAMBLE}\n{source}", self._shares_weights

    def _of_reference(self, question: str, *arguments: Any) -> dict[str, Any]:
        (answer,) = self._run_all([Ask(self._options.reference, question, arguments)])
        return _answered(answer, "reference")

    def infer(self, device: str) -> Inferred:
        arguments = (*self._example_for(self._kernel), device)
        seconds = max(_TRIAL_SECONDS, self._options.limits.timeout or 0)
        (tried,) = self._run_all([Ask(self._options.targets[0], "try", arguments, device, seconds)])
        if isinstance(tried, str):  # a crash or a hang, which the run will report
            tried = {"has_backward": True, "frozen": [], "is_guarded": True}
        frozen = [self._facts["names"][position] for position in tried["frozen"]]
        found = self._of_reference(
            "infer", *self._example_for(self._reference), tried["has_backward"], frozen
        )
        if not tried["is_guarded"]:
            found["notes"].append(f"Memory on {device} cannot be guarded: a stray access may pass.")
        return Inferred(**{**found, "lines": [Line(*line) for line in found["lines"]]})


def _answered(answer: dict[str, Any] | str, role: str) -> dict[str, Any]:
    if isinstance(answer, str):
        raise UsageError(f"the {role} failed while calls like the example were tried: {answer}")
    return answer


def _share_weights(ours: dict[str, Any] | None, theirs: dict[str, Any] | None) -> bool:
    if not ours and not theirs:
        return ours is not None and theirs is not None
    if ours != theirs and list((ours or {}).values()) != list((theirs or {}).values()):
        raise UsageError(
            "modules share their weights by name or in order, and these do not match: "
            f"the kernel has {ours or 'none'}, and the reference has {theirs or 'none'}"
        )
    return True
