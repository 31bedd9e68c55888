"""Makes up values for one member's search, and changes them a little."""

from collections.abc import Sequence
from random import Random

from hunch_runner.search.api import Api, Member
from hunch_runner.search.kinds.clues import Example
from hunch_runner.search.kinds.names import typical_for
from hunch_runner.search.kinds.shapes import NUMBERS as NUMBER_KINDS
from hunch_runner.search.kinds.shapes import Shape
from hunch_runner.search.scripts.constants import LARGEST_NUMBER, LONGEST_TEXT, is_modest
from hunch_runner.search.scripts.plainness import ALL_WORDS, NUMBERS
from hunch_runner.search.scripts.script import Blank, Constant, Group, Value, number_in, spliced
from hunch_runner.search.scripts.slots import Shapes, Slot

_DEEPEST = 3
_MOST_ITEMS = 12
_LETTERS = "aeoblzxAEZ 0179.,-_!@"
_ANYTHING = (Shape("number"), Shape("decimal"), Shape("text"), Shape("bool"), Shape("list", parts=(Shape("number"),)))
SIZED = ("list", "tuple", "set", "dict")


def like(slot: Slot, number: float) -> Value:
    """The number in the form that the slot's value has."""
    number = max(-LARGEST_NUMBER, min(round(number, 3), LARGEST_NUMBER))
    kind = (slot.shape.parts[0] if slot.shape.kind == "numeral" else slot.shape).kind
    fitting = round(number) if kind == "whole" or number == round(number) else number
    return str(fitting) if isinstance(slot.value, str) else fitting


class Inventor:
    def __init__(self, api: Api, shapes: Shapes, random: Random, files: Sequence[str]) -> None:
        self.api = api
        self.shapes = shapes
        self.random = random
        self._files = files
        self._numbers: list[float] = []
        self._texts: list[str] = []

    def learn(self, constants: Sequence[Example]) -> None:
        """One that is given twice is twice as likely."""
        self._numbers += [it for it in constants if not isinstance(it, str)]
        self._texts += [it for it in constants if isinstance(it, str)]

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def below(self, bound: int) -> int:
        return int(self.random.random() * bound)

    def any[T](self, items: Sequence[T]) -> T:
        return items[int(self.random.random() * len(items))]

    def arguments(self, member: Member, depth: int = 0) -> tuple[Value, ...]:
        return tuple(
            Blank.OMITTED
            if is_optional and (self.chance(0.35) or depth > _DEEPEST or not self.shapes.can_make(shape))
            else self.make(shape, depth)
            for shape, is_optional in zip(self.shapes.of(member), member.optional, strict=True)
        )

    def make(self, shape: Shape, depth: int = 0) -> Value:
        if shape.may_be_none and self.chance(0.03 if depth else 0.1):
            return None
        if shape.may_be_anything and self.chance(0.25):
            shape = self.any(_ANYTHING)
        match shape.kind:
            case "bool":
                return self.chance(0.5)
            case "list" | "tuple" | "set" | "dict":
                return self._items(shape, depth, max(self._size(), shape.least * self.chance(0.95)))
            case "row":
                return Group(shape.detail, tuple(self.make(part, depth + 1) for part in shape.parts))
            case "record":
                fields = zip(shape.keys, shape.parts, strict=True)
                return Group("dict", tuple(Group("pair", (key, self.make(part, depth + 1))) for key, part in fields))
            case "class" if self.api.classes[shape.detail].constants:
                return Constant(shape.detail, self.any(self.api.classes[shape.detail].constants))
            case "class" if depth <= _DEEPEST and self.shapes.can_make(shape):
                constructor = self.any(self.api.constructors_of(shape.detail))
                return Group("new", self.arguments(constructor, depth + 1), constructor)
            case "class" | "function":
                return None
        return self._number(shape) if shape.kind in NUMBER_KINDS else self.text(shape)

    def text(self, shape: Shape) -> str:
        examples = [it for it in shape.examples if isinstance(it, str) and is_modest(it)]
        if examples and self.chance(0.25 if shape.kind == "numeral" else 0.4 if len(examples) == 1 else 0.8):
            return self.any(examples)
        if shape.kind == "numeral" and self.chance(0.93):
            return str(self._number(shape.parts[0]))
        if shape.kind == "joined" and self.chance(0.9) and isinstance(pieces := self.make(shape.parts[0]), Group):
            return shape.detail.join(str(it) for it in pieces.items if isinstance(it, str | int | float))
        if shape.kind == "file" and self._files and self.chance(0.8):
            return self.any(self._files)
        if shape.kind == "letter" and self.chance(0.9):
            return self._letter()
        if (typical := typical_for(shape.name)) and self.chance(0.5):
            return str(self.any(typical))
        if self._texts and self.chance(0.35):
            return self.any(self._texts)
        if self.chance(0.15):
            return self.any(("", "", "", "no", str(self._number(shape))))
        return self.any(ALL_WORDS[:3] if self.chance(0.4) else ALL_WORDS)

    def change(self, slot: Slot) -> Value:
        value, number = slot.value, number_in(slot.value)
        if slot.is_optional and self.chance(0.15):
            return Blank.OMITTED
        if isinstance(value, Group) and value.kind == slot.shape.kind and self.chance(0.8):
            return value._replace(items=self._change_items(value.items, slot.shape))
        if number is not None and self.chance(0.6):
            nearby = (number + 1, number - 1, number * 2, number * 10, number + self.below(21) - 10, -number)
            return like(slot, number + 0.5 if slot.shape.kind == "decimal" and self.chance(0.1) else self.any(nearby))
        if isinstance(value, str) and self.chance(0.2 if slot.is_typed else 0.6):
            return self._change_text(value, slot.shape)
        return self.text(slot.shape) if isinstance(value, str) and slot.is_typed else self.make(slot.shape)

    def resized(self, slot: Slot, length: int) -> Value:
        if isinstance(slot.value, Group) and slot.value.kind == slot.shape.kind:
            more = self._items(slot.shape, 1, min(length, _MOST_ITEMS))
            return slot.value._replace(items=(slot.value.items + more.items)[: len(more.items)])
        if isinstance(slot.value, str):
            return (slot.value + "abcdefghijklmnopqrstuvwxyz" * 2)[: max(0, min(length, LONGEST_TEXT))]
        return slot.value

    def _size(self) -> int:
        return 0 if self.chance(0.1) else 1 + self.below(3) if self.chance(0.8) else 4 + self.below(3)

    def _items(self, shape: Shape, depth: int, size: int) -> Group:
        # Rows of different lengths would mostly just make a grid's code fail.
        width, part = size if self.chance(0.6) else self._size(), shape.parts[0]
        items: list[Value] = []
        for _ in range(size if depth <= _DEEPEST else 0):
            if shape.kind == "dict":
                items.append(Group("pair", tuple(self.make(it, depth + 1) for it in shape.parts)))
            elif part.kind == "list":
                items.append(self._items(part, depth + 1, max(width, part.least)))
            else:
                items.append(self.any(items) if items and self.chance(0.1) else self.make(part, depth + 1))
        return Group(shape.kind, tuple(items))

    def _change_items(self, items: tuple[Value, ...], shape: Shape) -> tuple[Value, ...]:
        if not items or len(items) < 2 * _MOST_ITEMS and self.chance(0.4):
            more = (self.any(items),) if items and self.chance(0.3) else self._items(shape, 1, 1).items
            return spliced(items, self.below(len(items) + 1), 0, *more)
        at = self.below(len(items))
        in_order = tuple(sorted(items, key=lambda item: number_in(item) or 0))
        return self.any(
            (spliced(items, at, 1), items[:at], spliced(items, at, 1, self.any(items)), items[::-1], in_order)
        )

    def _change_text(self, text: str, shape: Shape) -> str:
        at, letter, word = self.below(len(text) + 1), self._letter(), self.text(shape)
        start, rest = text[:at], text[at:]
        changes = [start + letter + rest, start + letter + rest[1:], start + rest[1:], start, text + letter]
        changes += [text + word, word + text, f"{text} {word}", f"{text} {text}", text.upper(), text.title()]
        changed = self.any(changes)
        return changed if is_modest(changed) else text

    def _number(self, shape: Shape) -> int | float:
        examples = [it for it in shape.examples if not isinstance(it, str) and is_modest(it)]
        typical = [it for it in typical_for(shape.name) if not isinstance(it, str)]
        if typical and self.chance(0.3):
            return self.any(typical)
        if (pool := examples if examples and self.chance(0.6) else self._numbers) and self.chance(0.35):
            number = self.any(pool) + (0 if self.chance(0.6) else self.below(3) - 1)
            return round(number) if shape.kind == "whole" or number == round(number) else round(number, 3)
        plain = self.below(7) if self.chance(0.5) else self.below(500) if self.chance(0.15) else self.any(NUMBERS)
        return plain + 0.5 if shape.kind == "decimal" and self.chance(0.2) else plain

    def _letter(self) -> str:
        return self.any(self.any(self._texts) + "a" if self._texts and self.chance(0.4) else _LETTERS)
