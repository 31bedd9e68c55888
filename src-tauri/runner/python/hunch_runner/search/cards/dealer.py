"""Chooses one target's cards: one for each path, then the edges, then any that catch more bugs."""

from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple

from hunch_runner.common.frames import Json
from hunch_runner.search.api import Role
from hunch_runner.search.cards.candidate import Candidate, Choice
from hunch_runner.search.cards.deck import Deck, card_of
from hunch_runner.search.cards.pool import Pool
from hunch_runner.search.cards.search import Search
from hunch_runner.search.cards.shrinker import shrink
from hunch_runner.search.scripts.script import Script
from hunch_runner.search.trials.goals import Goal, Kind

_USUAL_MOST = 12
_MOST_WITH_NEW_BUGS = 16
_MOST = 40
_WORTH_OF_A_BUG = 2
_PATIENCE_WITH_OWN_BUGS = 150
_PATIENCE_WITH_OTHER_BUGS = 30


class _Offer(NamedTuple):
    """A choice with what it would add: goals, bugs that nothing catches yet, and the target's own."""

    choice: Choice
    goals: set[int]
    is_edge: bool
    fresh: set[int]
    own: set[int]

    def rank(self) -> tuple[float, ...]:
        """Few new goals make a card that is about one thing, and so one that can be guessed."""
        if self.choice.candidate.trial.script.typed:
            # Typing more always catches more, and makes a card that nobody would guess.
            return (self.is_edge, 0, len(self.goals), 0, 0, self.choice.cost - _WORTH_OF_A_BUG * len(self.fresh) ** 0.5)
        cost = self.choice.cost - _WORTH_OF_A_BUG * len(self.own)
        return (self.is_edge, not self.fresh, len(self.goals), -len(self.fresh), self.choice.is_idle, cost)


class Dealer:
    def __init__(self, search: Search, deck: Deck) -> None:
        self._search = search
        self._deck = deck
        self._lab = search.lab
        self._target = target = search.target
        self._goals = search.lab.goals.all
        self._covered: set[int] = set()
        self._dealt: list[Json] = []
        self._bugs = deck.bugs_for(target)
        self._own_bugs = {at for at, bug in enumerate(search.lab.bugs) if deck.owner_of(bug["line"]) == target}
        has_run = not deck.lines.isdisjoint(target.member.lines)
        self._wants_plain_card = target.role < Role.CONSTRUCTOR or not has_run
        # An empty name is no special case for an object that only stores it.
        takes_items = any(shape.parts for shape in search.lab.shapes.of(target.member))
        self._cares_about_emptiness = target.role != Role.PROGRAM and (target.member.is_static or takes_items)

    def deal(self) -> list[Json]:
        pool = Pool(self._search)
        pool.strengthen(self._bugs & self._own_bugs, _PATIENCE_WITH_OWN_BUGS)
        pool.strengthen(self._bugs - self._own_bugs, _PATIENCE_WITH_OTHER_BUGS)
        left = list(pool.candidates)
        for most, for_goals in ((_MOST, True), (_MOST_WITH_NEW_BUGS, False)):
            while len(self._dealt) < most and (offers := list(self._offers(left, for_goals))):
                offer = min(offers, key=_Offer.rank)
                left.remove(offer.choice.candidate)
                (self._deal_for_goals if for_goals else self._deal_for_bugs)(offer)
        return self._dealt

    def _offers(self, candidates: list[Candidate], for_goals: bool) -> Iterator[_Offer]:
        for candidate in candidates:
            goals = self._new_goals(candidate)
            if for_goals and not goals or candidate.behaviour in self._deck.behaviours:
                continue
            edges = [self._goals[goal].kind.is_edge for goal in goals]
            is_edge = candidate.trial.thrown is not None or any(edges)
            is_wanted = for_goals and (not all(edges) or len(self._dealt) < _USUAL_MOST)
            # With the search's effort spent, paths still get their cards.
            bugs, own = (self._bugs, self._own_bugs) if self._search.can_go_on() else (set(), set())
            for check in candidate.checks:
                fresh = candidate.caught(check, sorted(bugs))
                if is_wanted or fresh and len(self._dealt) < _MOST_WITH_NEW_BUGS:
                    kept = set() if candidate.trial.script.typed else candidate.caught(check, sorted(own))
                    yield _Offer(Choice(candidate, check), goals, is_edge, fresh, kept)

    def _new_goals(self, candidate: Candidate) -> set[int]:
        goals = {goal for goal in candidate.trial.focus_goals - self._covered if self._is_mine(goal)}
        # An empty input that fails just as others do is no case of its own.
        return set() if candidate.trial.thrown and all(self._goals[it].kind == Kind.EMPTY for it in goals) else goals

    def _is_mine(self, at: int) -> bool:
        kind, _, line = self._goals[at]
        if not kind.earns_card or not line:
            return kind.earns_card and self._wants_plain_card and (kind != Kind.EMPTY or self._cares_about_emptiness)
        owner = self._deck.owner_of(line)
        if owner and owner.role != Role.PRIVATE:
            # What an earlier member could not reach in its own lines, a later one may.
            return owner == self._target or owner.role < self._target.role and at not in self._deck.covered
        return at not in self._deck.covered

    def _deal_for_goals(self, offer: _Offer) -> None:
        threw = offer.choice.candidate.trial.thrown is not None
        choice = self._shrink(offer, lambda it: self._new_goals(it) == offer.goals and bool(it.trial.thrown) == threw)
        did = sorted(choice.candidate.trial.focus_goals)
        needs = [self._goals[goal] for goal in did if goal in offer.goals or self._goals[goal].kind.is_outcome]
        self._add(choice, [self._name(goal) for goal in needs], max(reversed(needs), key=_tells))

    def _deal_for_bugs(self, offer: _Offer) -> None:
        """Such a card needs just enough to tell it from the others. With nothing, it is left out."""
        offered = offer.choice.candidate.behaviour
        choice = self._shrink(offer, lambda it: self._is_unlike_the_others(it.behaviour) or it.behaviour >= offered)
        needs = set(choice.candidate.behaviour)
        if not self._is_unlike_the_others(needs):
            return
        own = {self._name(self._goals[goal]): self._goals[goal] for goal in sorted(choice.candidate.trial.focus_goals)}
        for name in sorted(needs, reverse=True):
            if not (name in own and own[name].kind.is_outcome) and self._is_unlike_the_others(needs - {name}):
                needs.remove(name)
        telling = max((goal for name, goal in own.items() if name in needs), key=_tells)
        self._add(choice, needs, telling._replace(line=self._lab.bugs[min(offer.fresh)]["line"]))

    def _name(self, goal: Goal) -> str:
        return f"{self._target.member.key} {goal.name}"

    def _is_unlike_the_others(self, behaviour: Collection[str]) -> bool:
        return not any(set(card["shows"]).issuperset(behaviour) for card in self._dealt)

    def _shrink(self, offer: _Offer, is_the_same_card: Callable[[Candidate], bool]) -> Choice:
        must_catch, may_be_idle = sorted(offer.fresh) + sorted(offer.own), offer.choice.is_idle
        if offer.goals and offer.choice.candidate.trial.script.typed:
            # The lines typed on the way to its paths need catch nothing.
            first = min(filter(None, (self._goals[goal].line for goal in offer.goals)), default=0)
            must_catch = [bug for bug in must_catch if self._lab.bugs[bug]["line"] >= first]

        def stand_in(script: Script) -> Choice | None:
            other = self._search.examine(script)
            if not other or not is_the_same_card(other) or other.behaviour in self._deck.behaviours:
                return None
            choices = sorted((Choice(other, check) for check in other.checks), key=lambda it: it.cost)
            strong = (it for it in choices if all(it.check in other.catchers(bug) for bug in must_catch))
            return next((it for it in strong if may_be_idle or not it.is_idle), None)

        return shrink(self._search, offer.choice, stand_in)

    def _add(self, choice: Choice, needs: Collection[str], telling: Goal) -> None:
        if not choice.repeats(self._lab):
            self._search.saw_variation = True
            return
        candidate, deck = choice.candidate, self._deck
        self._dealt.append(card_of(choice, telling.line or self._target.member.lines.start, telling.kind, needs))
        self._covered |= candidate.trial.focus_goals
        deck.behaviours.add(candidate.behaviour)
        deck.covered.update(*candidate.trial.goals)
        deck.lines |= candidate.trial.lines
        deck.uncaught -= candidate.caught(choice.check, sorted(self._bugs) if self._search.can_go_on() else ())
        self._bugs &= deck.uncaught


def _tells(goal: Goal) -> float:
    """How much a goal says about a card, for its hints."""
    return 0.5 if goal.kind == Kind.PATH and not goal.line else goal.kind
