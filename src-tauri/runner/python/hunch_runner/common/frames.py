"""Messages on a pipe: a four-byte big-endian length, then that much JSON."""

import json
import os
import re
import sys
import threading
import traceback
from collections.abc import Callable, Mapping
from typing import Any, BinaryIO, Self

type Json = dict[str, Any]
type Send = Callable[[Json], None]
type Op = Callable[[Json, Send], Json]

MOST_BYTES = 64 << 20
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")
_encode = json.JSONEncoder(ensure_ascii=False, allow_nan=False, separators=(",", ":")).encode
_decode = json.JSONDecoder().decode


class Refusal(Exception):
    """A request that cannot be answered, in words for the user."""


class Channel:
    def __init__(self, incoming: BinaryIO, outgoing: BinaryIO) -> None:
        self._incoming = incoming
        self._outgoing = outgoing
        self._sending = threading.Lock()

    @classmethod
    def of_process(cls) -> Self:
        """Takes standard input and output for itself, so that nothing printed can pass for a frame."""
        channel = cls(os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb"))
        nothing = os.open(os.devnull, os.O_RDWR)
        os.dup2(nothing, 0)
        os.dup2(nothing, 1)
        os.close(nothing)
        return channel

    def read(self) -> Json | None:
        """None once the other end has closed."""
        head = self._incoming.read(4)
        length = int.from_bytes(head)
        if len(head) < 4 or length > MOST_BYTES:
            return None
        body = self._incoming.read(length)
        return _decode(body.decode()) if len(body) == length else None

    def send(self, message: Json) -> None:
        text = _encode(message)
        try:
            body = text.encode()
        except UnicodeEncodeError:
            body = _LONE_SURROGATE.sub("\ufffd", text).encode()
        if len(body) > MOST_BYTES:
            raise Refusal("The answer is over Hunch's limit of 64 MiB.")
        with self._sending:
            self._outgoing.write(len(body).to_bytes(4) + body)
            self._outgoing.flush()


def answer(channel: Channel, request: Json, ops: Mapping[str, Op]) -> bool:
    """Sends the op's events, and then `done` or `error`. False if the op broke down."""
    try:
        op = ops.get(request.get("op", ""))
        if op is None:
            raise Refusal(f"Hunch's Python runner has no op {request.get('op')!r}.")
        channel.send({"done": op(request, lambda event: channel.send({"event": event}))})
    except Refusal as refusal:
        channel.send({"error": str(refusal)})
    except Exception as fault:
        place = traceback.extract_tb(fault.__traceback__)[-1]
        where = f"{os.path.basename(place.filename)}, line {place.lineno}"
        channel.send({"error": f"Hunch's Python runner failed: {type(fault).__name__}: {fault} ({where})"})
        traceback.print_exc(file=sys.__stderr__)
        return False
    return True


def serve(ops: Mapping[str, Op]) -> None:
    """Answers requests until standard input closes."""
    channel = Channel.of_process()
    while (request := channel.read()) is not None:
        answer(channel, request, ops)
