"""Where the code under test comes from: its version, and whether it is only torch's own."""

from __future__ import annotations

import contextlib
import hashlib
import sys
from functools import reduce
from importlib import metadata
from pathlib import Path
from typing import Any

_MOST_FILES = 2000


def version_of(module: str) -> str:
    """Of the package that it belongs to. Code with no version is known by a digest of its text."""
    name = module.partition(".")[0]
    package = sys.modules[name]
    # Not `getattr`: a module that falls back to torch would give torch's.
    if isinstance(version := vars(package).get("__version__"), str):
        return str(version)
    with contextlib.suppress(metadata.PackageNotFoundError):
        return metadata.version(name)
    folders = vars(package).get("__path__")
    files = [
        f for folder in folders or () for f in sorted(Path(folder).rglob("*.py"))[:_MOST_FILES]
    ]
    own = vars(package).get("__file__")
    texts = (file.read_bytes() for file in files or [Path(own or "")] if file.is_file())
    return "source " + hashlib.sha256(b"".join(texts)).hexdigest()[:8]


def versions_of(modules: list[str]) -> list[str]:
    """Each with its name. torch's is left out, since it is stated anyway."""
    names = dict.fromkeys(module.partition(".")[0] for module in modules)
    return [
        f"{name} {version_of(name)}" for name in names if name != "torch" and name in sys.modules
    ]


def _member(root: Any, api: str) -> Any:
    return reduce(lambda owner, name: getattr(owner, name, None), api.split(".")[1:], root)


def are_torchs_own(module: Any, apis: list[str]) -> bool:
    """It cannot see kernels that were replaced below Python, as `torch.library` does."""
    torch = sys.modules.get("torch")
    if torch is None or _member(module, "torch.tensor") is not torch.tensor:
        return False
    has_mode = torch._C._len_torch_function_stack() or torch._C._len_torch_dispatch_stack()
    if has_mode or torch.tensor(0).device.type != "cpu":
        return False
    for api in apis:
        own = _member(torch, api)
        is_method = api.startswith("torch.Tensor.")
        origin = getattr(own, "__module__", None) or "torch"
        if not api.startswith("torch.") or origin.partition(".")[0] != "torch":
            return False
        if not is_method and _member(module, api) is not own:
            return False
    return True
