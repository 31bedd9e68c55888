"""What the worker is doing, for hooks that Python calls with no context of their own."""

from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from hunch_runner.worker.program import Program
    from hunch_runner.worker.run import Run
    from hunch_runner.worker.scratch import Scratch


class Follower(Protocol):
    """One who records a run."""

    def printed(self, kind: str, text: str) -> None: ...
    def took(self, result: object) -> None: ...
    def next_round(self) -> None: ...


follower: Follower | None = None
program: Program | None = None
scratch: Scratch | None = None
run: Run | None = None

# Something could not be cleaned up, so the worker has to be replaced.
is_spent = False
