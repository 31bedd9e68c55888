"""What happened when a script was run."""

from __future__ import annotations

from functools import cached_property
from typing import Any

from hunch_helpers import PrintedText

from hunch_runner.search.scripts.mutator import Gap
from hunch_runner.search.scripts.script import Blank, Script, Value
from hunch_runner.search.trials.goals import Goals
from hunch_runner.search.trials.trace import gap_at


class Trial:
    def __init__(self, script: Script, names: Goals) -> None:
        self._names = names
        # With exactly the lines that were read.
        self.script = script
        # The step that was running at the end, and the goals of each that began.
        self.step = 0
        self.goals: list[frozenset[int]] = []
        self.steps = 0
        self.lines: frozenset[int] = frozenset()
        # By site, how near the sides of a condition came in the focus, and what they were.
        self.sides: dict[int, tuple[float, Any, Any]] = {}
        self.missing_key: Gap | None = None
        self.result: Value = Blank.OTHER
        self.arguments_after: dict[int, Value] = {}
        self.text = ""
        self.prompts: list[tuple[int, int]] = []
        self.thrown: BaseException | None = None
        # 0 unless it came through the student's code.
        self.line_of_throw = 0
        # By a `raise` statement, and so on purpose.
        self.was_raised = False
        self.is_stopped = False
        self.ran_on = False
        self.is_in_a_while = False
        self.ran_out = False
        self.varied = False

    @property
    def reached_last_step(self) -> bool:
        return not self.is_stopped and self.step == len(self.script.steps) - 1

    @property
    def returned(self) -> bool:
        return self.reached_last_step and self.thrown is None

    @property
    def focus_goals(self) -> frozenset[int]:
        return self.goals[self.script.focus] if self.script.focus < len(self.goals) else frozenset()

    @cached_property
    def printed(self) -> PrintedText:
        return PrintedText(self.text, [end for _, end in self.prompts], self.prompts)

    @cached_property
    def gaps(self) -> list[Gap]:
        return [gap for gap in (*map(self.gap_at, self.sides), self.missing_key) if gap]

    def gap_at(self, at: int) -> Gap | None:
        return gap_at(self._names.sites[at], *self.sides[at])

    def looks_like(self, other: Trial) -> bool:
        """If so, every check holds for both or for neither."""
        return (
            self.reached_last_step == other.reached_last_step
            and type(self.thrown) is type(other.thrown)
            and type(self.result) is type(other.result)
            and (self.result, self.arguments_after) == (other.result, other.arguments_after)
            and (self.text, self.prompts) == (other.text, other.prompts)
        )

    def behaviour(self) -> frozenset[str]:
        """Every goal of every step, each named with its member."""
        steps = zip(self.script.steps, self.goals, strict=False)
        return frozenset(
            f"{it.member.key} {self._names.all[goal].name}" for it, did in steps if it.member for goal in did
        )
