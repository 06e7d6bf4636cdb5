"""Find spec files and read them as text."""

import codecs
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from fuzzdiff.spec import limits
from fuzzdiff.spec.problems import Place, Problems, SpecError

_SUFFIXES = (".yaml", ".yml")


@dataclass(frozen=True)
class SpecFile:
    """All that another process or machine needs to rebuild the specs of one file."""

    path: str
    text: str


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
            found.setdefault(os.path.realpath(file), file)
    files = []
    for file in found.values():
        with problems:
            files.append(SpecFile(str(file), read_text(file)))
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
        with path.open("rb") as stream:
            raw = stream.read(limit + 1)
    except OSError as error:
        raise place.error((error.strerror or str(error)).lower()) from None
    if len(raw) > limit:
        raise place.error(f"the file is larger than {limit:,} bytes: split it")
    encoding = _encoding(raw)
    try:
        text = raw.decode(encoding)
    except UnicodeDecodeError as error:
        if encoding != "utf-8":
            raise place.error(f"the file is not valid {encoding}: save it as UTF-8") from None
        text = _decode_despite_comments(raw, str(path), error)
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")


def _encoding(raw: bytes) -> str:
    if raw.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if len(raw) >= 2 and (raw[0] == 0) != (raw[1] == 0):
        return "utf-16-le" if raw[0] else "utf-16-be"
    return "utf-8"


def _decode_despite_comments(raw: bytes, path: str, error: UnicodeDecodeError) -> str:
    """A legacy code page does no harm where only comments use it."""
    text = raw.decode("utf-8", "replace")
    for number, line in enumerate(text.splitlines(), 1):
        column = line.partition("#")[0].find("\ufffd")
        if column >= 0:
            cause = "this is not UTF-8 text: save the file as UTF-8"
            raise SpecError(Place(path, number, column + 1), cause) from error
    return text
