"""One target's cards for inputs on which it never ends, or calls itself until Python gives up."""

from hunch_runner.common.frames import Json
from hunch_runner.search.api import Role
from hunch_runner.search.cards.candidate import Candidate, Choice
from hunch_runner.search.cards.checks import DoesNotThrow, Throws
from hunch_runner.search.cards.deck import Deck, card_of
from hunch_runner.search.cards.search import Search
from hunch_runner.search.cards.shrinker import shrink
from hunch_runner.search.scripts.plainness import cost_of
from hunch_runner.search.scripts.script import Script, number_in
from hunch_runner.search.trials.goals import Kind
from hunch_runner.search.trials.trial import Trial

_STEPS_TO_SUSPECT = 3000
_STEPS_TO_BE_SURE = 200_000
_MOST_CONFIRMED = 4
_MOST_SHRINKS = 20
# Code that takes long for a larger number is only slow, and Python allows no more than 1,000 calls in depth.
_LARGEST_NUMBER = {Kind.ENDLESS: 1000, Kind.OVERFLOW: 100}


def deal_runaways(search: Search, deck: Deck) -> list[Json]:
    """At most one of each kind."""
    lab, member = search.lab, search.target.member
    if search.target.role == Role.PRIVATE and not deck.runaway_lines.isdisjoint(member.lines):
        return []

    def choice_of(script: Script, kind: Kind, steps: int = _STEPS_TO_SUSPECT) -> Choice | None:
        trial = lab.original.run(script, steps)
        # An endless card expects what the code fails to do: to come back.
        check = DoesNotThrow() if kind == Kind.ENDLESS else Throws(RecursionError, "RecursionError")
        return Choice(Candidate(trial, lab), check) if _kind_of(trial) == kind else None

    def plainest(kind: Kind) -> Choice | None:
        suspects = dict.fromkeys(it.script.until_focus() for it in search.runaways if _kind_of(it) == kind)
        for script in sorted(suspects, key=lambda it: cost_of(it, lab.shapes))[:_MOST_CONFIRMED]:
            if lab.has_time() and (found := choice_of(script, kind, _STEPS_TO_BE_SURE)):
                plain = shrink(search, found, lambda it: choice_of(it, kind), _MOST_SHRINKS)
                return (
                    found
                    if plain is found
                    else choice_of(plain.candidate.trial.script, kind, _STEPS_TO_BE_SURE) or found
                )
        return None

    cards = []
    for kind in _LARGEST_NUMBER:
        if choice := plainest(kind):
            trial = choice.candidate.trial
            goals = [lab.goals.all[goal] for goal in trial.focus_goals]
            needs = [f"{member.key} {goal.name}" for goal in goals if goal.kind == kind]
            cards.append(card_of(choice, member.lines.start, kind, needs))
            deck.runaway_lines |= trial.lines
    return cards


def _kind_of(trial: Trial) -> Kind | None:
    kind = Kind.OVERFLOW if isinstance(trial.thrown, RecursionError) else Kind.ENDLESS if trial.is_in_a_while else None
    if kind is None or trial.step != trial.script.focus or trial.varied or trial.ran_out:
        return None
    values = [*trial.script.values(), *(text for _, text in trial.script.typed)]
    return kind if all(abs(number_in(value) or 0) <= _LARGEST_NUMBER[kind] for value in values) else None
