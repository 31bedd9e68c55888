"""A trial that could become a card, and the planted bugs that each of its checks would catch."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from hunch_runner.common.frames import Json
from hunch_runner.search.cards.checks import Check, Gives, checks_of
from hunch_runner.search.scripts.cases import case_of
from hunch_runner.search.scripts.plainness import cost_of
from hunch_runner.search.trials.lab import Lab
from hunch_runner.search.trials.trial import Trial

_TIMES_THE_USUAL_STEPS = 20


class Candidate:
    def __init__(self, trial: Trial, lab: Lab) -> None:
        self.trial = trial
        self._lab = lab
        self._catchers: dict[int, list[Check]] = {}

    @cached_property
    def cost(self) -> float:
        return cost_of(self.trial.script, self._lab.shapes)

    @cached_property
    def checks(self) -> list[Check]:
        return checks_of(self.trial, self._lab.api)

    @cached_property
    def behaviour(self) -> frozenset[str]:
        return self.trial.behaviour()

    def reaches(self, bug: int) -> bool:
        reach = self._lab.bugs[bug]["reach"]
        return not reach or not (self.trial.lines.isdisjoint(reach) and self._lab.original.loaded.isdisjoint(reach))

    def catchers(self, bug: int) -> list[Check]:
        """Those of its checks that fail with the bug."""
        if bug not in self._catchers:
            self._catchers[bug] = []
            if self.reaches(bug):
                steps = self._lab.spare_steps + _TIMES_THE_USUAL_STEPS * self.trial.steps
                bugged = self._lab.with_bug(bug).run(self.trial.script, steps)
                if not bugged.looks_like(self.trial):
                    self._catchers[bug] = [check for check in self.checks if not check.holds(bugged)]
        return self._catchers[bug]

    def caught(self, check: Check, bugs: Iterable[int]) -> set[int]:
        return {bug for bug in bugs if check in self.catchers(bug)}

    @cached_property
    def without_focus(self) -> Trial:
        script = self.trial.script
        skipping = script.with_step(script.focus, script.steps[script.focus]._replace(times=0))
        return self._lab.original.run(skipping, self._lab.spare_steps + self.trial.steps)


class Choice(NamedTuple):
    """A candidate with the check that its card will make."""

    candidate: Candidate
    check: Check

    @property
    def cost(self) -> float:
        return self.candidate.cost + self.check.cost()

    @property
    def is_idle(self) -> bool:
        """Whether the check would hold even if the focus did nothing, which makes a dull card."""
        script, check = self.candidate.trial.script, self.check
        if not script.ends_at_focus:
            return check.holds(self.candidate.without_focus)
        return isinstance(check, Gives) and check.argument >= 0 and check.value == script.steps[-1].args[check.argument]

    def repeats(self, lab: Lab) -> bool:
        """Whether the check still holds in newly loaded code, with every set in either order."""
        trial = self.candidate.trial
        again = (lab.run_anew(trial.script, lab.spare_steps + 2 * trial.steps, flipped) for flipped in (False, True))
        return all(not it.varied and self.check.holds(it) for it in again)

    def case(self) -> Json:
        return case_of(self.candidate.trial.script, self.check.expectation())
