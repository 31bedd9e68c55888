"""The Api of a request, and the members in it that can have cards."""

from collections.abc import Iterator
from enum import IntEnum
from typing import Literal, NamedTuple

from hunch_runner.common.frames import Json

Use = Literal["call", "field", "new", "run"]
_NEVER_CALLED = ("__hash__", "__del__", "__iter__", "__next__", "__enter__", "__exit__")


class Member:
    def __init__(self, json: Json, use: Use) -> None:
        self.json = json
        self.use = use
        self.owner: str = json["owner"]
        self.name: str = json["name"]
        self.key = f"{self.owner}.{self.name}" + ("!" if use == "run" else "")
        self.params: list[Json] = json.get("params", [])
        self.optional = ["default" in it or it.get("passing", "").startswith("spread") for it in self.params]
        self.returns: Json = json["returns"]
        self.is_static: bool = json.get("static", False)
        self.is_hidden: bool = json.get("hidden", False)
        self.lines = range(json.get("line", 0), json.get("endLine", 0) + 1)
        self.effects: set[str] = set(json.get("effects", ()))
        self.changes: list[int] = json.get("changes", [])

    @property
    def is_void(self) -> bool:
        return bool(self.returns["kind"] == "void")


class Class:
    def __init__(self, json: Json) -> None:
        self.name: str = json["name"]
        self.kind: str = json["kind"]
        self.path, *self.nesting = str(json["binaryName"]).split("$")
        self.in_target: bool = json.get("inTarget", False)
        self.supertypes: list[str] = json.get("supertypes", [])
        self.constants: list[str] = json.get("constants", [])
        self.constructors = [Member(it, "new") for it in json.get("constructors", ())]
        self.methods = [Member(it, "call") for it in json.get("methods", ()) if it["name"] not in _NEVER_CALLED]
        self.fields = [Member(it, "field") for it in json.get("fields", ())]
        self.program: Json | None = json.get("program")


class Role(IntEnum):
    """In the order in which they are searched. Later ones fill the gaps that earlier ones leave."""

    METHOD = 0
    PROGRAM = 1
    GETTER = 2
    CONSTRUCTOR = 3
    PRIVATE = 4


class Target(NamedTuple):
    owner: Class
    member: Member
    role: Role


class Api:
    def __init__(self, json: Json) -> None:
        self.classes = {it["name"]: Class(it) for it in json["classes"]}
        self.exceptions: list[str] = json.get("exceptions", [])
        self.has_static_state: bool = json.get("staticState", False)

    def class_of(self, kind: Json) -> Class | None:
        return self.classes.get(kind.get("name", ""))

    def is_a(self, name: str, wanted: str) -> bool:
        return name == wanted or name in self.classes and wanted in self.classes[name].supertypes

    def constructors_of(self, name: str) -> list[Member]:
        """Its own, or else those of its subclasses."""
        heirs = [it for each in self.classes.values() if name in each.supertypes for it in each.constructors]
        return self.classes[name].constructors or heirs if name in self.classes else []

    def targets(self, properties: set[int]) -> list[Target]:
        """`properties` are the lines of fields that are worked out by code."""
        seen = {(it.name, it.lines) for each in self.classes.values() if not each.in_target for it in each.methods}
        targets = []
        for target in (it for each in self.classes.values() if each.in_target for it in self._of(each, properties)):
            # An inherited member is listed again under each subclass.
            identity = (target.member.name, target.member.lines)
            if target.role == Role.PROGRAM or target.member.lines.start and identity not in seen:
                seen.add(identity)
                targets.append(target)
        return sorted(targets, key=lambda target: target.role)

    def _of(self, owner: Class, properties: set[int]) -> Iterator[Target]:
        if owner.program:
            yield Target(owner, Member(owner.program["main"], "run"), Role.PROGRAM)
        has_objects = bool(owner.constants or self.constructors_of(owner.name))
        for member in owner.methods + [it for it in owner.fields if properties.intersection(it.lines)]:
            only_looks = not (member.is_static or member.params or "mutates" in member.effects)
            if (member.is_static or has_objects) and not member.name.startswith("test_"):
                yield Target(
                    owner, member, Role.PRIVATE if member.is_hidden else Role.GETTER if only_looks else Role.METHOD
                )
        if owner.name not in self.exceptions:
            yield from (Target(owner, it, Role.CONSTRUCTOR) for it in owner.constructors if not it.is_hidden)
