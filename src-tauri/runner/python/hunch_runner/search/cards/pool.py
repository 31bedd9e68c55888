"""The few candidates of one target that are worth trying against the planted bugs."""

from collections import Counter
from collections.abc import Iterable

from hunch_runner.search.cards.candidate import Candidate, Choice
from hunch_runner.search.cards.search import Search

_FOR_EACH_GOAL = 4


class Pool:
    def __init__(self, search: Search) -> None:
        self._search = search
        self.candidates: list[Candidate] = []
        taken: Counter[tuple[int, bool]] = Counter()
        for candidate in sorted(search.explore(), key=lambda it: it.cost + len(it.trial.focus_goals)):
            did = candidate.trial.focus_goals
            is_edge = any(search.lab.goals.all[goal].kind.is_edge for goal in did)
            taken.update((goal, is_edge) for goal in did)
            if any(taken[goal, is_edge] <= _FOR_EACH_GOAL for goal in did):
                self.candidates.append(candidate)

    def strengthen(self, bugs: Iterable[int], patience: int) -> None:
        """Looks for candidates that catch these bugs, until so many in a row have caught no more."""
        missed = [bug for bug in sorted(bugs) if self._search.can_go_on() and not self.catcher_of(bug)]
        models, idle = self._reaching(missed), 0
        while idle < patience and models and self._search.can_go_on():
            idle += 1
            if not (candidate := self._search.vary(models)):
                continue
            left = [bug for bug in missed if not candidate.catchers(bug)]
            if left != missed:
                self.candidates.append(candidate)
                missed, models, idle = left, self._reaching(left), 0
            elif idle % 8 == 0 and any(map(candidate.reaches, missed)):
                # Some bugs show only several changes away from any plain script.
                models.append(candidate)

    def catcher_of(self, bug: int) -> Choice | None:
        return next((Choice(it, check) for it in self.candidates for check in it.catchers(bug)), None)

    def _reaching(self, bugs: list[int]) -> list[Candidate]:
        return [candidate for candidate in self.candidates if any(map(candidate.reaches, bugs))]
