"""Which op a call belongs to, whatever form it takes."""

import re
from functools import lru_cache

from fuzzdiff.case.model import Case, Ref, Step, refs_in

_ALIASES = {
    "polygamma": "digamma",
    "argwhere": "nonzero", "bucketize": "searchsorted", "ifftshift": "fftshift",
    "absolute": "abs", "and": "bitwiseand", "bce": "binarycrossentropy",
    "bcewithlogits": "binarycrossentropywithlogits", "broadcastto": "expand", "circularpad": "pad",
    "clampmax": "clamp", "clampmin": "clamp", "clip": "clamp", "concat": "cat",
    "concatenate": "cat", "constantpad": "pad", "constantpadnd": "pad", "divide": "div",
    "expandas": "expand", "expit": "sigmoid", "fix": "trunc", "floordiv": "floordivide",
    "gammainc": "igamma", "gammaincc": "igammac", "gammaln": "lgamma", "ger": "outer",
    "greater": "gt", "greaterequal": "ge", "gridsampler": "gridsample", "inverse": "inv",
    "invert": "bitwisenot", "less": "lt", "lessequal": "le", "mod": "remainder",
    "modifiedbesseli0": "i0", "modifiedbesseli1": "i1", "moveaxis": "movedim",
    "multigammaln": "mvlgamma", "multiply": "mul", "negative": "neg", "notequal": "ne",
    "or": "bitwiseor", "orgqr": "householderproduct", "pinverse": "pinv", "psi": "digamma",
    "reflectionpad": "pad", "replicationpad": "pad", "reshapeas": "reshape", "rowstack": "vstack",
    "subtract": "sub", "swapaxes": "transpose", "swapdims": "transpose", "trapz": "trapezoid",
    "triangularsolve": "solvetriangular", "truediv": "div", "truedivide": "div",
    "upsample": "interpolate", "upsamplebilinear": "interpolate", "upsamplenearest": "interpolate",
    "upsamplingbilinear": "interpolate", "upsamplingnearest": "interpolate", "vectornorm": "norm",
    "viewas": "view", "xor": "bitwisexor", "zeropad": "pad",
}  # fmt: skip
# Ends the name of a step that only shows what earlier steps did to a tensor.
SNAPSHOT = "__after"
_FAMILIES = (
    ("rnn", "gru", "lstm", "rnncell", "grucell", "lstmcell"),
    ("logsoftmax", "adaptivelogsoftmaxwith"), ("scaleddotproductattention", "multiheadattention"),
    ("norm", "matrixnorm", "normalize", "dist", "cdist", "pdist", "pairwisedistance",
     "tripletmargin", "tripletmarginwithdistance"),
    ("matmul", "mm", "bmm", "inner", "tensordot", "linear", "multidot"),
    ("sum", "nansum"), ("quantile", "nanquantile"), ("meshgrid", "cartesianprod"),
    ("cov", "corrcoef"), ("igamma", "igammac"), ("eigh", "eigvalsh"), ("sign", "sgn"),
    ("isclose", "allclose"), ("gcd", "lcm"), ("elu", "celu", "selu"),
    ("std", "var", "stdmean", "varmean"), ("eq", "ne", "equal", "isin", "isreal"),
    ("fmax", "fmin"), ("argmax", "argmin"), ("cummax", "cummin"),
)  # fmt: skip
_REFLECTED = re.compile(r"^__[ri](add|sub|mul|truediv|floordiv|mod|pow|matmul|and|or|xor)__$")

_DIFFERENTIATING = ("backward", "grad")
# What a test puts round the op that it is about, the least likely culprit first.
_SUPPORTING = (
    ("backward", "grad", "retaingrad", "requiresgrad", "parameter", "oneslike", "detach", "clone"),
    ("to", "float", "double", "half", "type", "typeas", "contiguous"),
    ("sum", "mean"),
    ("add", "sub", "mul", "neg", "getitem"),
)


@lru_cache(maxsize=4096)
def op_name(api: str) -> str:
    """`torch.nn.MaxPool2d` and `torch.nn.functional.max_pool1d` are both `maxpool`."""
    owner, _, member = api.rpartition(".")
    if owner.startswith("torch.optim.") and member.islower():
        member = owner.rpartition(".")[2]
    name = _REFLECTED.sub(r"\1", member).replace("_", "").lower()
    name = re.sub(r"([123]d|loss)$", "", re.sub(r"^arc", "a", name))
    return _ALIASES.get(name, name)


def op_family(api: str) -> str:
    """The op whose kernel this one is usually built on, or else the op itself."""
    if api.startswith("torch.optim."):
        return "optimizer"
    op = op_name(api)
    return next((family[0] for family in _FAMILIES if op in family), op)


def blamed_step(case: Case, name: str | None = None) -> Step:
    """The call behind the result of step `name`, or behind the gradients if there is none."""
    steps = case.all_steps()
    end = next((i + 1 for i, step in enumerate(steps) if step.name == name), len(steps))
    # A module's weights are looked at last, when any optimizer has moved them.
    if steps[end - 1].builds_module and any(s.api.startswith("torch.optim.") for s in steps):
        end = len(steps)
    # After an update, every later result differs because of it.
    for step in reversed(steps[:end]):
        if step.api.startswith("torch.optim.") and step.member == "step":
            schedules = [s for s in steps[:end] if "lr_scheduler" in s.api and s.member == "step"]
            return schedules[-1] if schedules else step
    # A spec's last step is the one that it is about.
    if case.is_recorded and (culprit := _behind_gradient(case, steps[:end], name)):
        return culprit
    for step in reversed(steps[:end]):
        only_shows = step.member == "clone" or step.name.endswith(SNAPSHOT)
        if not only_shows and not _picks_from_tuple(case, step):
            return step
    return steps[end - 1]


def _behind_gradient(case: Case, steps: list[Step], name: str | None) -> Step | None:
    """The last call of substance that was differentiated, if `name` is None or a gradient."""
    last = steps[-1]
    if name is not None and (last.name != name or last.member not in _DIFFERENTIATING):
        return None
    needed = set(case.backward.steps if case.backward and name is None else ())
    suspects = []
    for step in reversed(steps):
        is_write = re.search(r"[^_]_$|__setitem__", step.api)
        writes_needed = is_write and not needed.isdisjoint(refs_in(step.args[:1]))
        if step.name in needed or writes_needed or step.member in _DIFFERENTIATING:
            needed.update(refs_in([step.args, step.kwargs]))
            if not _picks_from_tuple(case, step):
                suspects.append(step)
    return max(suspects, key=_substance, default=None)


def _substance(step: Step) -> int:
    op = op_name(step.api)
    if step.builds_module:
        return 0
    return next((rank for rank, ops in enumerate(_SUPPORTING) if op in ops), len(_SUPPORTING))


def _picks_from_tuple(case: Case, step: Step) -> bool:
    if step.member != "__getitem__" and step.kind != "attribute":
        return False
    receiver = step.args[0]
    return isinstance(receiver, Ref) and f"{receiver.name}[0]" in case.results
