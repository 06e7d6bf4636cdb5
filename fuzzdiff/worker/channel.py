"""Messages of builtin types over a private socket: frameworks print to stdout and stderr."""

from __future__ import annotations

import pickle
import socket
import struct
from typing import Any

PROTOCOL = 5
_HEADER = struct.Struct("<QQ")  # the size of a part, and how many parts follow it


def send(channel: socket.socket, message: Any) -> None:
    """A `PickleBuffer` in the message is sent from where it lies, with no copy."""
    buffers: list[pickle.PickleBuffer] = []
    body = pickle.dumps(message, PROTOCOL, buffer_callback=buffers.append)
    channel.sendall(_HEADER.pack(len(body), len(buffers)) + body)  # one write wakes the reader once
    for count, buffer in enumerate(buffers, 1):
        channel.sendall(_HEADER.pack(buffer.raw().nbytes, len(buffers) - count))
        channel.sendall(buffer.raw())


def receive(channel: socket.socket) -> Any:
    """The next message. Raises EOFError once the other side is gone."""
    parts, remaining = [], 1
    while remaining:
        size, remaining = _HEADER.unpack(_read(channel, _HEADER.size))
        parts.append(_read(channel, size))
    return pickle.loads(parts[0], buffers=parts[1:])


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
