"""Record the torch calls of a real model, and write them as specs. See docs/trace.md."""

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

__all__ = ["tracing"]


@contextmanager
def tracing(out: "str | os.PathLike[str]") -> Iterator[None]:
    """Write the torch calls of the block to the spec file `out`, even if the block raises."""
    # Imported late: a traced script must be the first to import torch and NumPy.
    from fuzzdiff.trace import destination, journal, spec_file
    from fuzzdiff.trace.watcher import Watcher

    path = destination.writable(Path(out))
    with tempfile.TemporaryDirectory(prefix="fuzzdiff-trace-") as folder:
        watcher = Watcher(journal.Journal(Path(folder)))
        watcher.start()
        warning = "The block raised an exception, so this trace is incomplete."
        try:
            yield
            warning = ""
        finally:
            watcher.stop()
            print(spec_file.write(journal.read(Path(folder)), path, "", warning), file=sys.stderr)
