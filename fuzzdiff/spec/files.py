"""Find spec files and read them as text."""

import json
import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from fuzzdiff.spec import limits
from fuzzdiff.spec.problems import Place, Problems
from fuzzdiff.storage import read_bytes

_SUFFIXES = (".yaml", ".yml")


@dataclass(frozen=True)
class SpecFile:
    """All that another process or machine needs to rebuild the specs of one file."""

    path: str
    text: str
    is_bundled: bool = False  # so written for the newest torch, and free of typos


def bundled_folder() -> Path:
    package = Path(__file__).resolve().parent.parent
    installed = package / "bundled_specs"
    return installed if installed.is_dir() else package.parent / "specs"


def read_files(paths: Sequence[Path], problems: Problems) -> list[SpecFile]:
    found: dict[str, Path] = {}
    for path in map(Path, paths or [bundled_folder()]):
        inside = sorted(_files_under(path)) if os.path.isdir(path) else [path]
        if not inside:
            problems.add(Place(str(path)).error("this folder holds no .yaml or .yml file"))
        for file in inside:
            # A pipe that the user names is theirs to feed. One met in a folder may never be fed.
            if file != path and file.exists() and not file.is_file():
                problems.add(Place(str(file)).error("this is not a regular file"))
                continue
            found.setdefault(os.path.realpath(file), file)
    files, bundled = [], bundled_folder()
    for file in found.values():
        with problems:
            files.append(
                SpecFile(
                    str(file), read_text(file), bundled in Path(os.path.realpath(file)).parents
                )
            )
    return files


def _files_under(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        # Editors, archivers and git leave hidden files that are not specs.
        folders[:] = [name for name in folders if not name.startswith(".")]
        for name in names:
            if name.lower().endswith(_SUFFIXES) and not name.startswith("."):
                yield Path(parent, name)


def read_text(path: Path, limit: int = limits.FILE_BYTES) -> str:
    """A YAML file, however it was saved. Raises SpecError."""
    place = Place(str(path))
    try:
        return decoded(read_bytes(path, limit), place)
    except OSError as error:
        raise place.error((error.strerror or str(error)).lower()) from None


def decoded(raw: bytes, place: Place) -> str:
    try:
        text = raw.decode(json.detect_encoding(raw), "surrogateescape")
    except UnicodeDecodeError as error:
        raise place.error(f"the file is not valid {error.encoding}: save it as UTF-8") from None
    # Bytes that are not UTF-8 do no harm in a comment. `Document` refuses any others.
    text = re.sub(r"#[^\r\n]*", lambda comment: comment[0].encode(errors="replace").decode(), text)
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
