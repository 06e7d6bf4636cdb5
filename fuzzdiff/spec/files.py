"""Find spec files and read them as text."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from yaml.reader import Reader, ReaderError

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


def bundled_folder(name: str = "specs") -> Path:
    """In a wheel it lies within the package, and in a checkout beside it."""
    package = Path(__file__).resolve().parent.parent
    installed = package / f"bundled_{name}"
    return installed if installed.is_dir() else package.parent / name


def read_files(paths: Sequence[Path], problems: Problems) -> list[SpecFile]:
    found: dict[str, Path] = {}
    for path in map(Path, paths or [bundled_folder()]):
        inside = sorted(_files_under(path)) if os.path.isdir(path) else [path]
        if not inside:
            problems.add(Place(str(path)).error("this folder holds no .yaml or .yml file"))
        for file in inside:
            # The user may name a pipe, but reading one that lies in a folder could wait for ever.
            if file != path and file.exists() and not file.is_file():
                problems.add(Place(str(file)).error("this is not a regular file"))
                continue
            found.setdefault(os.path.realpath(file), file)
    files, bundled = [], bundled_folder()
    for real_path, file in found.items():
        with problems:
            files.append(SpecFile(str(file), read_text(file), bundled in Path(real_path).parents))
    return files


def _files_under(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        # Editors, archivers and git leave hidden files that are not specs.
        folders[:] = [name for name in folders if not name.startswith(".")]
        for name in names:
            if name.lower().endswith(_SUFFIXES) and not name.startswith("."):
                yield Path(parent, name)


def read_text(path: Path, limit: int = limits.FILE_BYTES) -> str:
    """Raises SpecError."""
    try:
        return decode_yaml(read_bytes(path, limit), path)[0]
    except OSError as error:
        raise Place(str(path)).error((error.strerror or str(error)).lower()) from None


class _Decoder(Reader):
    def check_printable(self, data: str) -> None:
        """Left to `Document`, since not all of its text comes from a file."""


def decode_yaml(raw: bytes, path: Path) -> tuple[str, str]:
    """The text as the YAML library reads it, and the encoding that gives the same bytes back."""
    try:
        reader = _Decoder(raw)
    except ReaderError as error:
        place = Place.after(str(path), raw[: error.position].decode(error.encoding))
        cause = f"this is not {error.encoding.upper()} text: save the file as UTF-8"
        raise place.error(cause) from None
    return reader.buffer[:-1], str(reader.encoding)  # the reader ends its text with a NUL
