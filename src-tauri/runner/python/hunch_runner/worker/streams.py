"""`sys.stdin`, `sys.stdout` and `sys.stderr` for student code. They lead to whichever run is under way."""

import codecs
import io
import sys
from collections.abc import Buffer

from _pytest.capture import CaptureIO

from hunch_runner.worker import now


def connect() -> None:
    """New ones, since code may close or reconfigure them."""
    stdin = io.TextIOWrapper(io.BufferedReader(_Typed()), "utf-8", "replace", "\n")
    out, err = (io.TextIOWrapper(_Printed(kind), "utf-8", "replace", "\n", write_through=True) for kind in _KINDS)
    for name, stream in (("stdin", stdin), ("stdout", out), ("stderr", err)):
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)


_KINDS = ("out", "err")
_Decoder = codecs.getincrementaldecoder("utf-8")


class _Printed(io.RawIOBase):
    def __init__(self, kind: str) -> None:
        self.name = f"<std{kind}>"
        self._kind = kind
        self._decoder = _Decoder("replace")

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def write(self, data: Buffer, /) -> int:
        written = bytes(data)
        if run := now.run:
            run.write(self._kind, self._decoder.decode(written))
        return len(written)


class _Typed(io.RawIOBase):
    name = "<stdin>"
    _rest = b""

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Buffer, /) -> int:
        if not self._rest and (run := now.run) and (line := run.read_line()) is not None:
            self._rest = line.encode(errors="replace") + b"\n"
        view = memoryview(buffer)
        given, self._rest = self._rest[: len(view)], self._rest[len(view) :]
        view[: len(given)] = given
        return len(given)


class WatchedCapture(CaptureIO):
    """What `capsys` takes also reaches the transcript, and counts towards the limit."""

    def write(self, text: str, /) -> int:
        written = super().write(text)
        if run := now.run:
            run.write("err" if self is sys.stderr else "out", text)
        return written
