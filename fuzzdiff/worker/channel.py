"""Messages of builtin types over a private socket: frameworks print to stdout and stderr."""

from __future__ import annotations

import pickle
import socket
import struct
from typing import Any

PROTOCOL = 4
_HEADER = struct.Struct("<Q")


def send(channel: socket.socket, message: Any) -> None:
    body = pickle.dumps(message, PROTOCOL)
    header = _HEADER.pack(len(body))
    # One write wakes the reader once, but would copy a large body.
    for part in (header + body,) if len(body) < 1 << 20 else (header, body):
        channel.sendall(part)


def receive(channel: socket.socket) -> Any:
    """The next message. Raises EOFError once the other side is gone."""
    (size,) = _HEADER.unpack(_read(channel, _HEADER.size))
    return pickle.loads(_read(channel, size))


def _read(channel: socket.socket, size: int) -> bytearray:
    buffer = bytearray(size)
    view = memoryview(buffer)
    while view:
        try:
            count = channel.recv_into(view)
        except ConnectionError:
            count = 0
        if not count:
            raise EOFError
        view = view[count:]
    return buffer
