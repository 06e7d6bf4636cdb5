"""Where a user's function is, and the source that imports it from there."""

import keyword
import os
import re
import site
import sys
import sysconfig
import zlib
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from fuzzdiff.errors import UsageError
from fuzzdiff.targets.base import DOTTED_NAME
from fuzzdiff.targets.name import BUILT, PICKLED, TargetName
from fuzzdiff.targets.user_paths import located

# Python would hand out the module that it has loaded already, and not the user's file.
_TAKEN = sys.stdlib_module_names | {"torch", "numpy", "triton", "fuzzdiff", "__main__"}
_BY_PATH = """\
import importlib.util
if {0!r} not in sys.modules:
    found = importlib.util.spec_from_file_location({0!r}, next(filter(os.path.exists, {1})))
    sys.modules[found.name] = importlib.util.module_from_spec(found)
    found.loader.exec_module(sys.modules[found.name])"""
_IF_A_CLASS = """\
if isinstance({0}, type):
    {0} = {0}.apply if issubclass({0}, torch.autograd.Function) else {0}()"""


def _escaped(text: str) -> str:
    """Without the characters that have a meaning in a target's name."""
    return re.sub("[%,@]", lambda match: f"%{ord(match[0]):X}", text)


def own_folders(folders: Iterable[str]) -> list[str]:
    """Those that this interpreter would not search by itself."""
    paths = sysconfig.get_paths()
    usual = [Path(paths[key]) for key in ("stdlib", "platstdlib", "purelib", "platlib")]
    usual.append(Path(site.getusersitepackages()))
    absolute = dict.fromkeys(os.path.abspath(folder) for folder in folders)
    return [f for f in absolute if os.path.isdir(f) and not any(map(Path(f).is_relative_to, usual))]


class Location(NamedTuple):
    source: str  # FILE.py, or package.module; empty for a pickled function
    name: str  # may be dotted, as in `Fused.apply`
    pickled: str = ""  # the file in which `check_kernel` left it
    stays_a_class: bool = False

    @staticmethod
    def parse(text: str) -> "Location":
        """From `FILE.py:NAME`, `package.module:NAME` or `NAME,pickled=FILE`."""
        name, is_pickled, pickled = text.partition(f",{PICKLED}=")
        source, _, name = name.rpartition(":")
        is_source = is_pickled or source.endswith(".py") or re.fullmatch(DOTTED_NAME, source)
        is_name = re.fullmatch(DOTTED_NAME, name) and not any(
            map(keyword.iskeyword, name.split("."))
        )
        if not is_source or not is_name:
            raise UsageError(f"{text!r} is neither FILE.py:NAME nor package.module:NAME")
        source = os.path.normpath(source) if source.endswith(".py") else source
        return Location(source, name, pickled)

    @staticmethod
    def existing(text: str) -> "Location":
        """As `parse`, for what the user has just typed: a file must be there."""
        location = Location.parse(text)
        if location.is_file and not os.path.isfile(location.source):
            raise UsageError(f"{location.source}: no such file")
        return location

    @staticmethod
    def of_target(name: str) -> "Location":
        parsed = TargetName.parse(name)
        pickled = parsed.options.get(PICKLED)
        option = f",{PICKLED}={unquote(pickled)}" if pickled else ""
        location = Location.parse(unquote(parsed.mode) + option)
        return location._replace(stays_a_class=BUILT in parsed.options)

    def as_target(self, framework: str) -> str:
        option = f",{PICKLED}={_escaped(self.pickled)}" if self.pickled else ""
        return f"{framework}:{_escaped(str(self))}{option}" + f",{BUILT}=true" * self.stays_a_class

    def as_option(self, key: str) -> str:
        """To follow a target's name."""
        return f",{key}=" + _escaped(self.as_target("")[1:])

    @staticmethod
    def of_option(value: str) -> "Location":
        return Location.of_target(f"function:{unquote(value)}")

    def __str__(self) -> str:
        return f"{self.source}:{self.name}" if self.source else self.name

    @property
    def is_file(self) -> bool:
        return self.source.endswith(".py")

    @property
    def label(self) -> str:
        """What reports call it: `Fused` for `Fused.apply`."""
        parts = [p for p in self.name.split(".") if p not in ("apply", "default", "forward")]
        label = re.sub(r"[^A-Za-z0-9_]", "", parts[-1] if parts else "").strip("_")[:60]
        return label if label[:1].isalpha() and not keyword.iskeyword(label) else f"kernel{label}"

    @property
    def _home(self) -> tuple[str, str]:
        """The folder from which its file is imported, and the module's name from there."""
        path = Path(os.path.abspath(self.source))
        root, parts = path.parent, [] if path.stem == "__init__" else [path.stem]
        while (root / "__init__.py").is_file() and root.name.isidentifier():
            root, parts = root.parent, [root.name, *parts]
        return str(root), ".".join(parts)

    def import_source(self, variable: str, after: Sequence["Location"] = ()) -> str:
        """It needs `torch` and `user_paths.PREAMBLE`. The same process imports `after` first."""
        # With one seed, tensors that a module draws as it loads are the same in every process.
        is_loaded = any(self.source and other.source == self.source for other in after)
        lines = [] if is_loaded else ["torch.manual_seed(0)"]
        if self.pickled:
            read = f"pickle.loads(pathlib.Path({os.path.abspath(self.pickled)!r}).read_bytes())"
            return "\n".join([*lines, "import pathlib, pickle", f"{variable} = {read}"])
        module, preparing = self._as_module(after) if self.is_file else (self.source, [])
        first, dot, rest = self.name.partition(".")
        lines += [] if is_loaded else preparing
        lines.append(f"from {module} import {first} as {variable}")
        lines += [f"{variable} = {variable}.{rest}"] if dot else []
        if self.name.rpartition(".")[2].lstrip("_")[:1].isupper() and not self.stays_a_class:
            lines.append(_IF_A_CLASS.format(variable))
        return "\n".join(lines)

    def _as_module(self, after: Sequence["Location"]) -> tuple[str, list[str]]:
        """The name by which its file can be imported, once these statements have run."""
        (root, module), path = self._home, os.path.abspath(self.source)
        lines = [f"sys.path[:0] = {located(root)}"]
        if root != os.path.dirname(path):  # it may import its neighbours as a script would
            lines.append(f"sys.path += {located(os.path.dirname(path))}")
        parts = module.split(".")
        is_valid = all(part.isidentifier() and not keyword.iskeyword(part) for part in parts)
        homes = (other._home for other in after if other.is_file)
        has_namesake = any(home[1] == module and home[0] != root for home in homes)
        if is_valid and parts[0] not in _TAKEN and not has_namesake:
            return module, lines
        alias = f"file_{zlib.crc32(os.fsencode(path)):x}"
        return alias, [*lines, _BY_PATH.format(alias, located(path))]
