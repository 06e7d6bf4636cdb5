"""Hands a worker that is about to import torch to `loader.py`, which has imported it already.

That import is most of what a small run costs, and the tests start hundreds of workers. Python runs
this file as it starts, since conftest.py puts this folder on PYTHONPATH.
"""

import os
import sys

# Variables that torch reads as it loads. A worker that has its own must load it for itself.
_READ_ON_IMPORT = ("ATEN", "CUDA", "LANG", "LC_", "ONEDNN", "PYTORCH", "TORCH", "TRITON")


def conditions():
    from importlib.util import find_spec

    variables = {k: v for k, v in os.environ.items() if k.startswith(_READ_ON_IMPORT)}
    variables.pop("TORCHINDUCTOR_CACHE_DIR", None)  # which torch sets itself, in pytest's process
    return [sys.executable, getattr(find_spec("torch"), "origin", None), variables]


def _imports_torch(prelude):
    """Itself, or through a module in the working folder or on PYTHONPATH."""
    import re
    from pathlib import Path

    folders = [".", *os.environ["PYTHONPATH"].split(os.pathsep)]
    names = re.findall(r"^import (\w+)$", prelude, re.MULTILINE)
    files = (Path(folder, f"{name}.py") for folder in folders for name in names)
    sources = [prelude, *(path.read_text(errors="replace") for path in files if path.is_file())]
    is_plain = not any("environ[" in source.partition("import torch")[0] for source in sources)
    return is_plain and any(re.search("^import torch$", s, re.MULTILINE) for s in sources)


def _hand_over(address):
    import json
    import socket

    _, _, bootstrap, package, *numbers = sys.orig_argv
    fds = [int(number) for number in numbers]
    with socket.socket(fileno=os.dup(fds[0])) as control:
        if not _imports_torch(control.recv(1 << 20, socket.MSG_PEEK).decode(errors="replace")):
            return
    request = [conditions(), bootstrap, package, sys.path, dict(os.environ), os.getcwd()]
    with socket.socket(socket.AF_UNIX, socket.SOCK_SEQPACKET) as loader:
        loader.connect(address)
        socket.send_fds(loader, [json.dumps(request).encode()], [1, 2, *fds])
        if loader.recv(1):
            for fd in fds:
                os.close(fd)
            loader.recv(1)  # until the worker ends
            os._exit(0)


if "WARM_TORCH" in os.environ and "fuzzdiff.worker.server" in "".join(sys.orig_argv[2:3]):
    _hand_over(os.environ["WARM_TORCH"])
