"""The shape chosen for each parameter and typed line, and the places in a script where a value can be changed."""

from typing import NamedTuple

from hunch_runner.search.api import Api, Member
from hunch_runner.search.kinds.clues import Clues
from hunch_runner.search.kinds.shapes import Shape, shapes_for
from hunch_runner.search.kinds.usage import Usage
from hunch_runner.search.scripts.script import Group, Place, Script, Value, spliced

_TYPED = -1
_TEXT = {"kind": "string"}
_UNKNOWN = Shape("number")


class Slot(NamedTuple):
    """`path` is a step's number, or `_TYPED`, and then a place in each tuple on the way in."""

    path: tuple[int, ...]
    value: Value
    shape: Shape
    is_optional: bool = False

    @property
    def is_typed(self) -> bool:
        return self.path[0] == _TYPED

    def set_in(self, script: Script, value: Value) -> Script:
        at, *inner = self.path
        if not self.is_typed:
            return script.with_step(at, script.steps[at]._replace(args=_with(script.steps[at].args, inner, value)))
        text = value.replace("\n", " ").replace("\r", " ") if isinstance(value, str) else ""
        return script._replace(typed=spliced(script.typed, inner[0], 1, (script.typed[inner[0]][0], text)))


def _with(values: tuple[Value, ...], path: list[int], new: Value) -> tuple[Value, ...]:
    old = values[path[0]]
    if len(path) > 1 and isinstance(old, Group):
        new = old._replace(items=_with(old.items, path[1:], new))
    return spliced(values, path[0], 1, new)


class Shapes:
    def __init__(self, api: Api, usage: Usage) -> None:
        self._api = api
        self._usage = usage
        self._options: dict[Member, list[list[Shape]]] = {}
        self._chosen: dict[Member, list[Shape]] = {}
        self._lines: dict[Place, Shape] = {}
        self.argument = self._text(usage.arguments)

    def options(self, member: Member) -> list[list[Shape]]:
        """For each parameter, the likeliest first."""
        if member not in self._options:
            self._options[member] = [
                shapes_for(self._api, self._usage.parameter(member.name, it["name"]), it["type"], it["name"])
                for it in member.params
            ]
        return self._options[member]

    def of(self, member: Member) -> list[Shape]:
        """The list is the caller's to change."""
        if member not in self._chosen:
            self._chosen[member] = [options[0] for options in self.options(member)]
        return self._chosen[member]

    def can_call(self, member: Member) -> bool:
        return all(
            is_optional or self.can_make(it) for it, is_optional in zip(self.of(member), member.optional, strict=True)
        )

    def can_make(self, shape: Shape) -> bool:
        if shape.kind == "class":
            return bool(self._api.classes[shape.detail].constants or self._api.constructors_of(shape.detail))
        return shape.kind != "function" and all(map(self.can_make, shape.parts))

    def of_line(self, place: Place) -> Shape:
        if place not in self._lines:
            self._lines[place] = self._text(self._usage.reads.get(place, self._usage.other_lines))
        return self._lines[place]

    def _text(self, clues: Clues) -> Shape:
        shapes = shapes_for(self._api, clues, _TEXT)
        return next((it for it in shapes if it.kind in ("text", "letter", "file", "numeral", "joined")), Shape("text"))

    def slots(self, script: Script) -> list[Slot]:
        slots: list[Slot] = []
        for at, step in enumerate(script.steps):
            if step.member and step.member.use == "run":
                slots += [Slot((at, place), arg, self.argument) for place, arg in enumerate(step.args)]
            elif step.member:
                self._add_arguments(slots, (at,), step.member, step.args)
            else:
                slots.append(Slot((at, 0), step.args[0], Shape("class", detail=getattr(step.args[0], "owner", ""))))
        return slots + [Slot((_TYPED, at), text, self.of_line(place)) for at, (place, text) in enumerate(script.typed)]

    def _add_arguments(self, slots: list[Slot], path: tuple[int, ...], member: Member, args: tuple[Value, ...]) -> None:
        for at, (arg, shape, is_optional) in enumerate(zip(args, self.of(member), member.optional, strict=True)):
            self._add(slots, Slot((*path, at), arg, shape, is_optional))

    def _add(self, slots: list[Slot], slot: Slot) -> None:
        slots.append(slot)
        path, group, shape, _ = slot
        if not isinstance(group, Group):
            return
        if group.member:
            self._add_arguments(slots, path, group.member, group.items)
            return
        parts = shape.parts or (_UNKNOWN,)
        for at, item in enumerate(group.items):
            if group.kind != "dict" or not isinstance(item, Group):
                self._add(slots, Slot((*path, at), item, parts[at % len(parts)]))
            elif shape.kind == "record":
                self._add(slots, Slot((*path, at, 1), item.items[1], parts[at % len(parts)]))
            else:
                self._add(slots, Slot((*path, at, 0), item.items[0], parts[0]))
                self._add(slots, Slot((*path, at, 1), item.items[1], parts[-1]))
