"""The keyboard and screen of one trial."""

import builtins
import io
import sys
from collections.abc import Callable

from hunch_runner.search.scripts.script import Place, Script
from hunch_runner.search.scripts.typist import Typist

_MOST_READS_AFTER_THE_END = 5


class Terminal(io.TextIOBase):
    def __init__(
        self, script: Script, typist: Typist | None, paths: Callable[[str], str | None], give_up: Callable[[], None]
    ) -> None:
        """With a typist, each `input` takes the lines that it took before, so a change elsewhere shifts nothing."""
        self.screen = io.StringIO()
        self.prompts: list[tuple[int, int]] = []
        self.typed: list[tuple[Place, str]] = []
        self.reads_after_the_end = 0
        self.has_refused = False
        self._waiting = list(script.typed)
        self._typist = typist
        self._paths = paths
        self._give_up = give_up

    def connect(self) -> None:
        sys.stdout = sys.stderr = self.screen
        vars(sys)["stdin"], vars(builtins)["input"] = self, self._input

    def forget(self, length: int) -> None:
        self.screen.truncate(self.screen.seek(length))

    def _input(self, prompt: object = "", /) -> str:
        if not (line := self._next_line(str(prompt))):
            self.has_refused = True
            raise EOFError("EOF when reading a line")
        return line[:-1]

    def readline(self, size: int | None = -1, /) -> str:  # type: ignore[override]
        return self._next_line("")

    def read(self, size: int | None = -1, /) -> str:
        return "".join(iter(self.readline, ""))

    def close(self) -> None:
        """`exit()` closes the keyboard."""

    def _next_line(self, prompt: str) -> str:
        start = self.screen.tell()
        self.prompts.append((start, start + self.screen.write(prompt)))
        caller = sys._getframe(2)
        place = (self._paths(caller.f_code.co_filename) or "", caller.f_lineno)
        at = next((at for at, (was, _) in enumerate(self._waiting) if was == place or not self._typist), None)
        if at is not None:
            line: str | None = self._waiting.pop(at)[1]
        else:
            line = self._typist.next_line(place, self.typed) if self._typist and not self.reads_after_the_end else None
        if line is None:
            self.reads_after_the_end += 1
            if self.reads_after_the_end > _MOST_READS_AFTER_THE_END:
                self._give_up()
            return ""
        self.typed.append((place, line))
        return line + "\n"
