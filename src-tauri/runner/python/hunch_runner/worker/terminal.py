"""The screen and keyboard of one run."""

from collections.abc import Callable

from hunch_runner.common.frames import Json
from hunch_runner.worker.transcript import Transcript

# Gives the next line, or None at the end of input.
type Keyboard = Callable[[], str | None]


class Terminal:
    def __init__(self, keyboard: Keyboard | None) -> None:
        self.keyboard = keyboard
        self.transcript = Transcript()
        self.lines_read = 0
        self.reads_past_end = 0

    @property
    def ran_out(self) -> bool:
        return self.reads_past_end > 0

    def pieces(self) -> list[Json]:
        return self.transcript.shortened()

    def printed(self) -> str:
        return self.transcript.printed()

    def typed(self, line: str) -> None:
        self.lines_read += 1
        self.transcript.add("typed", line)

    def start_again(self) -> None:
        self.transcript = Transcript()
        self.lines_read = self.reads_past_end = 0
