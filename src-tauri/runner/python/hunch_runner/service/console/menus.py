"""Shares a program's reads out between the program itself and the entries of its menu, if it has one."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from hunch_runner.common.frames import Json
from hunch_runner.service.console.dialogue import NO, YES, Ask, all_of
from hunch_runner.service.console.options import options_in


class Choice(NamedTuple):
    ask: Ask
    options: dict[str, str]
    later: list[Ask]

    def leads_to(self, key: str, later: Ask) -> bool:
        return all_of(later.guards + later.still_running)(self.ask, key) != NO

    def decides(self, later: Ask) -> bool:
        return not all(self.leads_to(key, later) for key in self.options)

    def within(self, key: str, later: Ask) -> Json:
        """In an entry, the menu's own loop and the branch for its key go without saying."""
        is_certain = all_of(later.guards)(self.ask, key) == YES
        return later.read() | {"repeats": not later.loops <= self.ask.loops, "optional": not is_certain}


def shared_out(asks: list[Ask]) -> tuple[list[Json], list[Json]]:
    """The program's own reads, and its menu. A common read that runs before an entry's own joins every entry."""
    choices = list(choices_in(asks))
    steering = [it for it in choices if it.ask.loops or any(map(it.decides, it.later))]
    if not choices:
        return [ask.read() for ask in asks], []
    choice = (steering or choices)[0]
    own = max((at + 1 for at, ask in enumerate(choice.later) if choice.decides(ask)), default=0)
    menu = [
        {
            "key": key,
            "label": label,
            "reads": [choice.within(key, ask) for ask in choice.later[:own] if choice.leads_to(key, ask)],
        }
        for key, label in choice.options.items()
    ]
    before = [ask.read() for ask in asks[: asks.index(choice.ask)]]
    return [*before, choice.ask.read() | {"choice": True}, *(ask.read() for ask in choice.later[own:])], menu


def choices_in(asks: list[Ask]) -> Iterator[Choice]:
    unclaimed: dict[str, str] = {}
    for at, ask in enumerate(asks):
        shown, later = options_in(ask.shown), asks[at + 1 :]
        offered = shown or unclaimed
        is_picked = tests_for(ask, offered) or picks_by_position(ask, shown, later)
        unclaimed = {} if is_picked else offered
        if is_picked:
            yield Choice(ask, offered, later)
        elif len(words := commands(ask)) >= 2:
            yield Choice(ask, words, later)


def tests_for(ask: Ask, options: dict[str, str]) -> bool:
    return any(key.lower() in ask.compared_with for key in options)


def picks_by_position(ask: Ask, shown: dict[str, str], later: list[Ask]) -> bool:
    """As in `prices[choice - 1]`, where no branch names a key."""
    is_for_another = any(tests_for(it, shown) and not options_in(it.shown) for it in later)
    return bool(shown) and ask.kind == "int" and all(map(str.isdigit, shown)) and not is_for_another


def commands(ask: Ask) -> dict[str, str]:
    """Words that a loop both shows and tests for, as in "Command (add, show, quit)?"."""
    words = re.findall(r"[^\W\d_]{2,}", ask.shown.lower()) if ask.loops else []
    return {word: word for word in words if word in ask.compared_with - {"yes", "no"}}
