"""Imports torch once, and forks a worker for each request of `sitecustomize.py`."""

import gc
import json
import os
import select
import signal
import socket
import sys

from sitecustomize import conditions


def become_worker(bootstrap, package, path, environment, folder, fds):
    os.setsid()
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    os.dup2(fds[0], 1)
    os.dup2(fds[1], 2)
    os.environ.clear()
    os.environ.update(environment)
    os.chdir(folder)
    sys.path[:], sys.argv[:] = path, ["-c", package, *map(str, fds[2:])]
    exec(bootstrap, {"__name__": "__main__"})


def serve(listener):
    own = conditions()
    gc.disable()
    import torch.fx.experimental.symbolic_shapes  # noqa: F401

    gc.freeze()
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    while sys.stdin not in select.select([listener, sys.stdin], [], [])[0]:  # until pytest ends
        with listener.accept()[0] as client:
            message, fds, _, _ = socket.recv_fds(client, 1 << 20, 5)
            theirs, *request = json.loads(message or "[null]")
            if theirs == own and os.fork() == 0:
                try:
                    listener.close()
                    client.send(b"+")
                    become_worker(*request, fds)
                finally:
                    os._exit(1)
            for fd in fds:
                os.close(fd)


if __name__ == "__main__":
    serve(socket.socket(fileno=int(sys.argv[1])))
    os._exit(0)
