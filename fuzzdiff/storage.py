"""Read and write whole files: never without end, and never in part."""

import contextlib
import errno
import os
import shutil
import uuid
from pathlib import Path


def read_bytes(path: Path, limit: int) -> bytes:
    """Raises OSError, also for a file past the limit. A pipe with no writer is empty."""
    with open(path, "rb", opener=lambda name, flags: os.open(name, flags | os.O_NONBLOCK)) as file:
        os.set_blocking(file.fileno(), True)
        raw = file.read(min(limit, os.fstat(file.fileno()).st_size or limit) + 1)
    if len(raw) > limit:
        raise OSError(errno.EFBIG, f"the file is larger than {limit:,} bytes", str(path))
    return raw


def write_atomically(path: Path, content: str | bytes) -> None:
    """Replace `path`, and keep its mode. On any failure the old file is left as it was."""
    data = content.encode() if isinstance(content, str) else content
    # Not tempfile: its files are private, and a CI's upload step may run as another user.
    temporary = path.with_name(f".{uuid.uuid4().hex}.tmp")
    try:
        with temporary.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if path.is_file():
            shutil.copymode(path, temporary)
        os.replace(temporary, path)
    except BaseException as error:
        with contextlib.suppress(OSError):
            temporary.unlink()
        if isinstance(error, OSError) and error.errno is not None:
            raise OSError(error.errno, error.strerror, str(path)) from error
        raise
