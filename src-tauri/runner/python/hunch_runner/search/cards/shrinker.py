"""Makes a card's script as plain as it can be while it stays the same card."""

import math
from collections.abc import Callable, Iterator

from hunch_runner.search.cards.candidate import Choice
from hunch_runner.search.cards.search import Search
from hunch_runner.search.kinds.names import typical_for
from hunch_runner.search.scripts.inventor import SIZED, like
from hunch_runner.search.scripts.plainness import ALL_WORDS, NUMBERS, cost_of
from hunch_runner.search.scripts.script import Blank, Group, Script, Value, number_in, spliced
from hunch_runner.search.scripts.slots import Slot


def shrink(search: Search, start: Choice, stand_in: Callable[[Script], Choice | None], most: int = 120) -> Choice:
    """`stand_in` runs a script, and gives the choice with which it makes the same card, if there is one."""
    shapes, best = search.lab.shapes, start
    tried = {start.candidate.trial.script}

    def adopt(script: Script) -> bool:
        nonlocal best, most
        if script in tried or most <= 0:
            return False
        tried.add(script)
        if cost_of(script, shapes) >= best.candidate.cost or not search.lab.has_time():
            return False
        most -= 1
        choice = stand_in(script)
        best = choice if choice and choice.cost < best.cost else best
        return best is choice

    before = None
    while before is not best:
        before = best
        while any(map(adopt, _shorter_scripts(best.candidate.trial.script))):
            pass
        for at in range(len(shapes.slots(best.candidate.trial.script))):
            script = best.candidate.trial.script
            slots = shapes.slots(script)
            any(adopt(it) for slot in slots[at : at + 1] for it in _with_plainer_value(script, slot, slots))
    return best


def _shorter_scripts(script: Script) -> Iterator[Script]:
    for at, step in reversed(list(enumerate(script.steps))):
        yield script.without(at)
        yield from (script.with_step(at, step._replace(times=times)) for times in range(1, step.times))
    yield from (script._replace(typed=typed) for typed in _shorter(script.typed))


def _with_plainer_value(script: Script, slot: Slot, slots: list[Slot]) -> Iterator[Script]:
    is_scalar = isinstance(slot.value, str | int | float)
    twins = [it for it in slots if is_scalar and type(it.value) is type(slot.value) and it.value == slot.value]
    for value in dict.fromkeys(_alternatives(slot)):
        yield slot.set_in(script, value)
        if len(twins) > 1 and value is not Blank.OMITTED:
            # A value that appears twice often has to, so it can only change in both places.
            changed = script
            for twin in twins:
                changed = twin.set_in(changed, value)
            yield changed


def _alternatives(slot: Slot) -> Iterator[Value]:
    value, typical = slot.value, typical_for(slot.shape.name)
    if slot.is_optional:
        yield Blank.OMITTED
    if (number := number_in(value)) is not None:
        rounded = [way(number / unit) * unit for unit in (1000, 100, 10, 5, 1, 0.5) for way in (math.floor, math.ceil)]
        plain = [it for it in (*typical, *NUMBERS) if not isinstance(it, str)]
        yield from (like(slot, it) for it in (*plain, *rounded, number // 2))
    elif isinstance(value, str):
        if slot.shape.kind == "letter" and len(value) == 1:
            yield from "aeblzA1 !"
            return
        yield from (it for it in typical if isinstance(it, str))
        yield from ALL_WORDS
        for count in filter(None, (len(value) // 2, 1)):
            yield from (value[:at] + value[at + count :] for at in range(0, len(value), count))
    elif isinstance(value, Group) and value.kind in SIZED and slot.shape.kind == value.kind:
        yield from (value._replace(items=items) for items in _shorter(value.items))


def _shorter[T](items: tuple[T, ...]) -> Iterator[tuple[T, ...]]:
    for count in range(min(4, len(items)), 0, -1):
        yield from (spliced(items, at, count) for at in range(len(items) - count + 1))
