"""Which op a call belongs to, whatever form it takes."""

import re
from functools import lru_cache

from fuzzdiff.case.model import Case, Ref, Step

_ALIASES = {
    "absolute": "abs", "clip": "clamp", "concat": "cat", "concatenate": "cat", "divide": "div",
    "truediv": "div", "truedivide": "div", "floordiv": "floordivide", "multiply": "mul",
    "subtract": "sub", "negative": "neg", "fix": "trunc", "mod": "remainder", "greater": "gt",
    "greaterequal": "ge", "less": "lt", "lessequal": "le", "notequal": "ne", "expit": "sigmoid",
    "bce": "binarycrossentropy", "bcewithlogits": "binarycrossentropywithlogits",
    "upsample": "interpolate", "upsamplingbilinear": "interpolate", "swapaxes": "transpose",
    "upsamplingnearest": "interpolate", "swapdims": "transpose", "moveaxis": "movedim",
    "gammaln": "lgamma", "psi": "digamma", "inverse": "inv", "rowstack": "vstack", "ger": "outer",
    "and": "bitwiseand", "or": "bitwiseor", "xor": "bitwisexor", "invert": "bitwisenot",
    "orgqr": "householderproduct", "triangularsolve": "solvetriangular", "vectornorm": "norm",
    "pinverse": "pinv", "trapz": "trapezoid", "gammainc": "igamma", "gammaincc": "igammac",
    "multigammaln": "mvlgamma", "broadcastto": "expand", "expandas": "expand", "viewas": "view",
    "reshapeas": "reshape", "constantpad": "pad", "zeropad": "pad", "reflectionpad": "pad",
    "replicationpad": "pad", "circularpad": "pad", "constantpadnd": "pad",
    "upsamplebilinear": "interpolate", "upsamplenearest": "interpolate", "gridsampler": "gridsample",
    "gammainc": "igamma", "gammaincc": "igammac", "multigammaln": "mvlgamma",
    "clampmin": "clamp", "clampmax": "clamp", "modifiedbesseli0": "i0", "modifiedbesseli1": "i1",
}  # fmt: skip
_REFLECTED = re.compile(r"^__[ri](add|sub|mul|truediv|floordiv|mod|pow|matmul|and|or|xor)__$")


@lru_cache(maxsize=4096)
def op_name(api: str) -> str:
    """`torch.nn.MaxPool2d` and `torch.nn.functional.max_pool1d` are both `maxpool`."""
    owner, _, member = api.rpartition(".")
    if owner.startswith("torch.optim.") and member.islower():
        member = owner.rpartition(".")[2]
    name = _REFLECTED.sub(r"\1", member).replace("_", "").lower()
    name = re.sub(r"([123]d|loss)$", "", re.sub(r"^arc", "a", name))
    return _ALIASES.get(name, name)


def blamed_step(case: Case, name: str | None = None) -> Step:
    """The call behind the result of step `name`, or behind the gradients if there is none."""
    steps = list(case.all_steps())
    end = next((i + 1 for i, step in enumerate(steps) if step.name == name), len(steps))
    # A module's weights are looked at last, when any optimizer has moved them.
    if steps[end - 1].builds_module and any(s.api.startswith("torch.optim.") for s in steps):
        end = len(steps)
    # After an update, every later result differs because of it.
    for step in reversed(steps[:end]):
        if step.api.startswith("torch.optim.") and step.member == "step":
            schedules = [s for s in steps[:end] if "lr_scheduler" in s.api and s.member == "step"]
            return schedules[-1] if schedules else step
    for step in reversed(steps[:end]):
        if not _picks_from_tuple(case, step):
            return step
    return steps[end - 1]


def _picks_from_tuple(case: Case, step: Step) -> bool:
    if step.member != "__getitem__" and step.kind != "attribute":
        return False
    receiver = step.args[0]
    return isinstance(receiver, Ref) and f"{receiver.name}[0]" in case.results
