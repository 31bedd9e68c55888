"""Makes a new script from one that was interesting."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from hunch_runner.search.scripts.author import Author
from hunch_runner.search.scripts.constants import is_modest
from hunch_runner.search.scripts.inventor import Inventor, like
from hunch_runner.search.scripts.script import Group, Script, Value, number_in, spliced
from hunch_runner.search.scripts.slots import Slot

_MOST_TIMES = 20


class Gap(NamedTuple):
    """The closest that the two sides of a condition came. For `in`, `right` is the items."""

    distance: float
    left: float | str
    right: float | str | tuple[float | str, ...]


class Mutator:
    def __init__(self, author: Author, inventor: Inventor) -> None:
        self._author = author
        self._inventor = inventor

    def mutate(self, script: Script, gaps: Sequence[Gap]) -> Script:
        inventor = self._inventor
        if gaps and inventor.chance(0.25):
            script = self.steer(script, inventor.any(gaps))
            if inventor.chance(0.7):
                return script
        script = self._change(script)
        while inventor.chance(0.35):
            script = self._change(script)
        return script

    def steer(self, script: Script, gap: Gap) -> Script:
        """Moves a value by the gap between the sides of a condition, in the hope of closing it."""
        inventor, slots = self._inventor, self._inventor.shapes.slots(script)
        have, want = gap.left, inventor.any(gap.right) if isinstance(gap.right, tuple) else gap.right
        if inventor.chance(0.4):
            have, want = want, have
        if isinstance(have, str) or isinstance(want, str):
            return self._steer_text(script, slots, str(have), str(want))
        want += 0 if inventor.chance(0.5) else inventor.below(3) - 1
        if (slot := self._pick(slots, lambda it: number_in(it) == have)) and inventor.chance(0.8):
            return slot.set_in(script, like(slot, want))
        if (slot := self._pick(slots, lambda it: _length(it) == have)) and inventor.chance(0.7):
            return slot.set_in(script, inventor.resized(slot, int(want)))
        if script.focus > 1 and inventor.chance(0.3):
            return self._repeat(script, int(want - have))
        if not (slot := self._pick(slots, lambda it: number_in(it) is not None)):
            return self._change(script)
        number = number_in(slot.value) or 0
        moves = [number + want - have, number - want + have]
        if abs(have) > 1e-9 < abs(want):
            moves += [number * want / have, number * have / want]
        return slot.set_in(script, like(slot, moves[0] if inventor.chance(0.4) else inventor.any(moves)))

    def _steer_text(self, script: Script, slots: list[Slot], have: str, want: str) -> Script:
        folded = have.lower()
        slot = self._pick(slots, lambda it: isinstance(it, str) and it.lower().strip() == folded)
        if slot and is_modest(want) and self._inventor.chance(0.8):
            return slot.set_in(script, want if self._inventor.chance(0.8) else have + want)
        slot = self._pick(slots, lambda it: isinstance(it, str) and folded in it.lower())
        if slot and isinstance(text := slot.value, str):
            at = text.lower().find(folded)
            if is_modest(changed := text[:at] + want + text[at + len(have) :]):
                return slot.set_in(script, changed)
        return self._change(script)

    def _change(self, script: Script) -> Script:
        inventor, slots = self._inventor, self._inventor.shapes.slots(script)
        if script.typed and inventor.chance(0.35):
            # The typist makes up whatever is missing afterwards.
            at, count = inventor.below(len(script.typed)), 1 + inventor.below(3)
            repeated = spliced(script.typed, at, 0, *script.typed[at : at + count])
            return script._replace(typed=inventor.any((script.typed[:at], spliced(script.typed, at, count), repeated)))
        if not slots or inventor.chance(0.45 if len(script.steps) > 1 else 0.1):
            return self._change_steps(script)
        slot = inventor.any(slots)
        if inventor.chance(0.25) and isinstance(slot.value, str | int | float):
            # Finding, removing and comparing all need the same value twice.
            twin = self._pick(slots, lambda it: type(it) is type(slot.value) and it != slot.value)
            if twin and isinstance(twin.value, str) and twin.value and slot.shape.kind == "letter":
                return slot.set_in(script, inventor.any(twin.value))
            if twin and (twin.shape.kind == "numeral") == (slot.shape.kind == "numeral"):
                return slot.set_in(script, twin.value)
        return slot.set_in(script, inventor.change(slot))

    def _change_steps(self, script: Script) -> Script:
        focus = script.steps[script.focus]
        if focus.member and focus.member.use == "run":
            return script.with_step(script.focus, focus._replace(args=self._author.program_arguments()))
        match self._inventor.below(6):
            case 0 | 1:
                return self._author.with_another_call(script)
            case 2 | 3:
                return self._author.with_another_look(script)
            case 4:
                return script.without(self._inventor.below(len(script.steps)))
        return self._repeat(script, self._inventor.below(5) - 1)

    def _repeat(self, script: Script, more: int) -> Script:
        at = self._inventor.below(script.focus + 1)
        step = script.steps[at]
        if at == script.focus or not step.member or step.member.use != "call":
            return script
        return script.with_step(at, step._replace(times=max(1, min(step.times + more, _MOST_TIMES))))

    def _pick(self, slots: list[Slot], suits: Callable[[Value], bool]) -> Slot | None:
        suitable = [slot for slot in slots if suits(slot.value)]
        return self._inventor.any(suitable) if suitable else None


def _length(value: Value) -> int | None:
    return len(value) if isinstance(value, str) else len(value.items) if isinstance(value, Group) else None
