"""From a name to a target."""

import difflib
import os
import pkgutil
import re
import shutil
from collections.abc import Mapping
from importlib.metadata import entry_points

from fuzzdiff.errors import UnavailableError, UsageError
from fuzzdiff.targets.base import DOTTED_NAME, Target
from fuzzdiff.targets.name import TargetName

ENTRY_POINT_GROUP = "fuzzdiff.targets"
BUILT_IN = {
    "torch": "fuzzdiff.targets.torch.eager:TorchTarget",
    "torch:decomp": "fuzzdiff.targets.torch.decomp:DecompTarget",
    "torch:compile": "fuzzdiff.targets.torch.compile:CompileTarget",
    "torch:vmap": "fuzzdiff.targets.torch.vmap:VmapTarget",
    "torch:export": "fuzzdiff.targets.torch.export:ExportTarget",
    "onnxruntime": "fuzzdiff.targets.torch.onnxruntime:OnnxTarget",
    "openvino": "fuzzdiff.targets.torch.openvino:OpenVinoTarget",
    "paddle": "fuzzdiff.targets.paddle.eager:PaddleTarget",
    "paddle:static": "fuzzdiff.targets.paddle.static:StaticTarget",
    "paddle:to_static": "fuzzdiff.targets.paddle.to_static:ToStaticTarget",
    "oneflow": "fuzzdiff.targets.oneflow.eager:OneFlowTarget",
    "oneflow:graph": "fuzzdiff.targets.oneflow.graph:GraphTarget",
}
# The two sides of `fuzzdiff kernel`.
_FUNCTIONS = {
    "kernel": "fuzzdiff.targets.torch.kernel:KernelTarget",
    "function": "fuzzdiff.targets.torch.kernel:FunctionTarget",
}
_MODULE = "fuzzdiff.targets.module:ModuleTarget"


def known_targets() -> dict[str, str]:
    """Each name, with the place of its class. Installed plug-ins are included."""
    plugged = {point.name: point.value for point in entry_points(group=ENTRY_POINT_GROUP)}
    return BUILT_IN | {name: place for name, place in plugged.items() if name not in BUILT_IN}


def resolve(name: str) -> Target:
    parsed = TargetName.parse(name)
    kind, (framework, mode, options, python) = parsed.head, parsed
    if framework == "module":
        if not re.fullmatch(DOTTED_NAME, mode):
            raise UsageError(f"target {name!r}: write module:NAME, where `import NAME` works")
        place = _MODULE
    elif framework in _FUNCTIONS:
        place = _FUNCTIONS[framework]
    else:
        place = BUILT_IN.get(kind) or known_targets().get(kind) or _refuse(kind)
    try:
        target_class = pkgutil.resolve_name(place)
    except Exception as error:
        raise UnavailableError(f"target {kind!r}: cannot load {place}: {error}") from None
    _check_options(name, options, target_class.known_options)
    interpreter = None if python is None else _find_interpreter(name, python)
    return target_class(name, framework, mode, interpreter)


def _check_options(name: str, options: Mapping[str, str], known: Mapping[str, str]) -> None:
    for key, value in options.items():
        if key not in known:
            raise UsageError(f"target {name!r}: unknown option {key!r} (it has {', '.join(known)})")
        if not re.fullmatch(known[key], value):
            raise UsageError(f"target {name!r}: {value!r} is not a value for {key}")


def _refuse(kind: str) -> str:
    names = [*known_targets(), "module:NAME"]
    close = difflib.get_close_matches(kind, names, n=1)
    hint = f"did you mean {close[0]!r}?" if close else "the targets are " + ", ".join(names)
    raise UsageError(f"unknown target {kind!r} ({hint})")


def _find_interpreter(name: str, python: str) -> str:
    found = shutil.which(os.path.expanduser(python))
    if found is None:
        raise UnavailableError(f"target {name}: there is no interpreter at {python!r}")
    return os.path.abspath(found)  # not resolved: a venv's python is a link out of the venv
