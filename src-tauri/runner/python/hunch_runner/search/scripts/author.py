"""Writes scripts about one target: the objects that it needs, some calls first, a look after."""

from hunch_runner.search.api import Class, Member, Role, Target
from hunch_runner.search.scripts.inventor import Inventor
from hunch_runner.search.scripts.script import Constant, Earlier, Group, Script, Step, Value

_MOST_STEPS = 10


class Author:
    def __init__(self, target: Target, inventor: Inventor) -> None:
        self._target = target
        self._inventor = inventor
        self._api = inventor.api

    def write(self) -> Script:
        member, inventor = self._target.member, self._inventor
        if self._target.role == Role.PROGRAM:
            return Script((Step(member, self.program_arguments()),), 0)
        steps: list[Step] = []
        on = None if member.is_static or member.use == "new" else self._add_object(member.owner, steps)
        steps.append(Step(member, self._arguments(member, steps, may_add=True), on))
        script = Script(tuple(steps), len(steps) - 1)
        while inventor.chance(0.55):
            script = self.with_another_call(script)
        return self.with_another_look(script)

    def program_arguments(self) -> tuple[Value, ...]:
        program, inventor = self._target.owner.program or {}, self._inventor
        named = len(program.get("argNames", ()))
        count = named if named and inventor.chance(0.6) else inventor.below(5) if program.get("usesArgs") else 0
        return tuple(inventor.text(inventor.shapes.argument) for _ in range(count))

    def with_another_call(self, script: Script) -> Script:
        """One more before the focus, of a method that changes something."""
        inventor = self._inventor
        at = script.focus if inventor.chance(0.7) else inventor.below(script.focus + 1)
        owners = [(step, self._class_of(script.steps[step])) for step in range(at)]
        calls = [
            Step(method, (), on)
            for on, owner in [*owners, (None, self._target.owner if self._api.has_static_state else None)]
            for method in (owner.methods if owner else ())
            if ("mutates" in method.effects or on is None and "remembers" in method.effects)
            and self._is_usable(method, on)
        ]
        if not calls or len(script.steps) >= _MOST_STEPS or self._target.role == Role.PROGRAM:
            return script
        call = inventor.any(calls)
        call = call._replace(args=self._arguments(call.member, list(script.steps[:at])))
        return self._echoing(script.inserting(at, call), at)

    def _echoing(self, script: Script, at: int) -> Script:
        """A call is usually about the same `name` or `title` as the others."""
        slots = [it for it in self._inventor.shapes.slots(script) if isinstance(it.value, str) and it.shape.name]
        for slot in (it for it in slots if it.path[0] == at):
            others = [it.value for it in slots if it.path[0] != at and it.shape.name == slot.shape.name]
            if others and self._inventor.chance(0.6):
                script = slot.set_in(script, self._inventor.any(others))
        return script

    def with_another_look(self, full: Script) -> Script:
        """Replaces the step after the focus, which shows what the focus did to an object."""
        script, member = full.until_focus(), self._target.member
        focus = script.steps[-1]
        looks = self._looks(script.focus, self._class_of(focus))
        shows_itself = not (looks or member.is_void) or "prints" in member.effects
        if member.changes or not member.effects.isdisjoint(("mutates", "remembers")):
            for step in filter(focus.uses, range(script.focus)):
                looks += self._looks(step, self._class_of(script.steps[step]))
            if focus.on is None and self._api.has_static_state and member.use == "call":
                looks += self._looks(None, self._target.owner)
        if not looks or self._inventor.chance(0.5 if shows_itself else 0.05):
            return script
        look = self._inventor.any(looks)
        return script._replace(
            steps=(*script.steps, look._replace(args=self._arguments(look.member, list(script.steps))))
        )

    def _looks(self, on: int | None, owner: Class | None) -> list[Step]:
        return [
            Step(member, (), on)
            for member in (owner.methods + owner.fields if owner else ())
            if (not member.is_void or "prints" in member.effects or member.use == "field")
            and "reads" not in member.effects
            and ("mutates" not in member.effects and not member.params or self._inventor.chance(0.3))
            and self._is_usable(member, on)
        ]

    def _is_usable(self, member: Member, on: int | None) -> bool:
        return not member.is_hidden and member.is_static == (on is None) and self._inventor.shapes.can_call(member)

    def _arguments(self, member: Member | None, steps: list[Step], may_add: bool = False) -> tuple[Value, ...]:
        """With `may_add`, an object may get a step of its own, so that calls can change it."""
        args = list(self._inventor.arguments(member)) if member else []
        for at, arg in enumerate(args):
            if isinstance(arg, Group) and arg.member:
                made = [(step, it.member) for step, it in enumerate(steps) if it.member and it.member.use == "new"]
                existing = [step for step, maker in made if self._api.is_a(maker.owner, arg.member.owner)]
                if existing and self._inventor.chance(0.15):
                    args[at] = Earlier(self._inventor.any(existing))
                elif may_add and self._inventor.chance(0.7):
                    steps.append(Step(arg.member, arg.items))
                    args[at] = Earlier(len(steps) - 1)
        return tuple(args)

    def _add_object(self, name: str, steps: list[Step]) -> int:
        if constants := self._api.classes[name].constants:
            steps.append(Step(None, (Constant(name, self._inventor.any(constants)),)))
        else:
            constructor = self._inventor.any(self._api.constructors_of(name))
            steps.append(Step(constructor, self._inventor.arguments(constructor)))
        return len(steps) - 1

    def _class_of(self, step: Step) -> Class | None:
        return (
            self._api.class_of(step.member.returns) if step.member and step.member.returns["kind"] == "class" else None
        )
