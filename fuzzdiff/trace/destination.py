"""Where a trace is written. It replaces only an earlier trace that nobody has edited."""

import hashlib
import os
from itertools import count
from pathlib import Path

from fuzzdiff.errors import UsageError
from fuzzdiff.spec import limits
from fuzzdiff.storage import read_bytes, write_atomically


def writable(out: Path) -> Path:
    """Checked before the script runs. It is absolute, since the script may change folder."""
    if out.suffix not in (".yaml", ".yml"):
        raise UsageError(f"cannot write specs to {out}: the name must end in .yaml or .yml")
    if out.is_dir():
        raise UsageError(f"cannot write specs to {out}: it is a folder")
    if out.exists() and not _is_unedited_trace(out):
        raise UsageError(
            f"{out} exists, and may hold your own work: delete it, or write to another file"
        )
    try:
        out.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UsageError(f"cannot write specs to {out}: {error.strerror}") from None
    if not os.access(out.parent, os.W_OK | os.X_OK):
        raise UsageError(f"cannot write specs to {out}: its folder is not writable")
    return out.absolute()


def save(path: Path, text: str, is_complete: bool) -> Path:
    """Returns the file that was written, which is beside `path` if that one must be kept."""
    if path.exists() and not (is_complete and _is_unedited_trace(path)):
        others = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
        path = next(other for other in others if not os.path.lexists(other))
    data = text.encode()
    write_atomically(path.resolve(), data + _seal(data))
    return path


def _seal(data: bytes) -> bytes:
    digest = hashlib.sha256(data).hexdigest()[:12]
    return f"# A new trace replaces this file only while it is unedited: {digest}\n".encode()


def _is_unedited_trace(path: Path) -> bool:
    try:
        data = read_bytes(path, limits.FILE_BYTES).replace(b"\r\n", b"\n")
    except OSError:
        return False
    body = data[: -len(_seal(b""))]
    return data in (b"", body + _seal(body))
