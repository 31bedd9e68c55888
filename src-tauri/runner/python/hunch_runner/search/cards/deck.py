"""The cards of the whole file so far, and what they have left to do."""

from collections.abc import Collection

from hunch_runner.common.frames import Json
from hunch_runner.search.api import Role, Target
from hunch_runner.search.cards.candidate import Choice
from hunch_runner.search.trials.goals import Kind
from hunch_runner.search.trials.lab import Lab


def card_of(choice: Choice, line: int, kind: Kind, needs: Collection[str]) -> Json:
    """A guess uncovers a card if its behaviour includes all that the card needs."""
    topic = {"line": line, "kind": kind.name, "needs": sorted(needs), "shows": sorted(choice.candidate.behaviour)}
    return {**topic, "step": choice.candidate.trial.script.focus, "case": choice.case()}


class Deck:
    def __init__(self, lab: Lab, targets: list[Target]) -> None:
        self.behaviours: set[frozenset[str]] = set()
        self.covered: set[int] = set()
        self.lines: set[int] = set()
        self.runaway_lines: set[int] = set()
        self.uncaught = set(range(len(lab.bugs)))
        self._lab = lab
        self._targets = targets
        # A program has the lines that are no member's.
        ranked = sorted((it for it in targets if it.role != Role.PROGRAM), key=lambda it: -len(it.member.lines))
        self._owners = {line: target for target in ranked for line in target.member.lines}
        self._program = next((it for it in targets if it.role == Role.PROGRAM), None)

    def owner_of(self, line: int) -> Target | None:
        return self._owners.get(line, self._program)

    def bugs_for(self, target: Target) -> set[int]:
        """The uncaught bugs, but for those that a later member is better placed to catch."""
        later = [it for it in self._targets[self._targets.index(target) + 1 :] if it.role < Role.CONSTRUCTOR]
        return {bug for bug in self.uncaught if self.owner_of(self._lab.bugs[bug]["line"]) not in later}

    def open_lines(self) -> list[int]:
        """Of the conditions that no card takes every way out of."""
        return sorted({site.line for site in self._lab.goals.sites if not {site.true, site.false} <= self.covered})
