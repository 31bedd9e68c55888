"""What is known of a value."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import reduce
from typing import NamedTuple

from hunch_runner.service.project import Meaning, Variable
from hunch_runner.service.scopes import Class, Parameter

DEEPEST = 4


class Origin(NamedTuple):
    """Where a value came from, so that its use says something about a parameter, or shows a change to it.

    `path` has a letter for each step inwards: `e` an element met in a loop, `i` an indexed item, `k` a key,
    a digit a position in a tuple, `a` an attribute and `r` a call's result.
    `bond` is `same` for the very object, `like` for another of its
    type, and `factor` for its product with something unknown.
    """

    root: Parameter | Variable
    path: str = ""
    bond: str = "same"


@dataclass(frozen=True, slots=True)
class Hint:
    """`unset` is no value yet, `any` an unknown one, and `mixed` one that is known to have several types.

    A `row` is a tuple with a type for each position, and `named` is a module, class or function as a value.
    """

    kind: str
    parts: tuple[Hint, ...] = ()
    of: Meaning = ""
    origins: frozenset[Origin] = frozenset()

    @property
    def is_known(self) -> bool:
        return self.kind not in ("any", "unset", "mixed")

    @property
    def is_number(self) -> bool:
        return self.kind in ("int", "float", "number")

    def with_origins(self, origins: Iterable[Origin]) -> Hint:
        wider = self.origins.union(origins)
        return self if wider == self.origins else Hint(self.kind, self.parts, self.of, wider)

    def inner_origins(self, step: str) -> list[Origin]:
        return [Origin(root, (path + step)[:DEEPEST], bond) for root, path, bond in self.origins if bond != "factor"]

    def like(self, bond: str = "like") -> Hint:
        """Another object of the same type."""
        origins = frozenset(it._replace(bond="factor" if it.bond == "factor" else bond) for it in self.origins)
        return replace(self, origins=origins)

    def bare(self) -> Hint:
        return Hint(self.kind, tuple(part.bare() for part in self.parts), self.of)

    def stored(self) -> Hint:
        """As other functions see it: it still tells of a parameter's type, but is not their argument."""
        origins = (it for it in self.like().origins if isinstance(it.root, Parameter) and "a" not in it.path)
        return Hint(self.kind, tuple(part.stored() for part in self.parts), self.of, frozenset(origins))

    def cut(self, depth: int) -> Hint:
        if not self.parts:
            return self
        return replace(self, parts=tuple(part.cut(depth - 1) for part in self.parts)) if depth else MIXED

    def element(self) -> Hint:
        """What a loop over it gives."""
        if self.kind == "row":
            found = joined(self.parts)
        elif self.kind in ("list", "tuple", "set", "dict", "iterator", "view"):
            found = self.parts[0]
        elif self.kind == "named" and isinstance(self.of, Class) and self.of.is_enum:
            found = instance(self.of)
        else:
            found = {"str": STR, "file": STR, "unset": UNSET}.get(self.kind, ANY)
        return found.with_origins(self.inner_origins("e"))

    def item(self) -> Hint:
        """What indexing it gives."""
        if self.kind == "dict":
            return self.parts[1].with_origins(self.inner_origins("i"))
        return replace(self, origins=frozenset()).element().with_origins(self.inner_origins("i"))


UNSET, ANY, MIXED, NONE = Hint("unset"), Hint("any"), Hint("mixed"), Hint("none")
BOOL, INT, FLOAT, NUMBER, STR = Hint("bool"), Hint("int"), Hint("float"), Hint("number"), Hint("str")


def holding(kind: str, *parts: Hint) -> Hint:
    return Hint(kind, parts).cut(DEEPEST)


def instance(of: Class) -> Hint:
    return Hint("object", of=of)


def join(a: Hint, b: Hint) -> Hint:
    """A value that may be either. None gives way, as in `int | None`."""
    if a == b or b.kind == "unset":
        return a
    if a.kind == "unset":
        return b
    return either(a, b).with_origins(a.origins | b.origins)


def either(a: Hint, b: Hint) -> Hint:
    kinds = {a.kind, b.kind}
    if "none" in kinds:
        return b if a.kind == "none" else a
    if "mixed" in kinds or "any" in kinds:
        return MIXED if "mixed" in kinds else ANY
    if len(kinds) == 1 and a.of == b.of and len(a.parts) == len(b.parts):
        return Hint(a.kind, tuple(map(join, a.parts, b.parts, strict=True)), a.of)
    if a.is_number and b.is_number:
        return FLOAT if "float" in kinds else NUMBER
    if kinds <= {"row", "tuple"}:
        return holding("tuple", join(a.element(), b.element()))
    if kinds == {"object"} and isinstance(a.of, Class) and isinstance(b.of, Class):
        return next((instance(it) for it in a.of.lineage if it in b.of.lineage), MIXED)
    return MIXED


def joined(hints: Iterable[Hint]) -> Hint:
    return reduce(join, hints, UNSET)


def agreed(a: Hint, b: Hint) -> Hint:
    """Of two witnesses. One that knows nothing does not count against the other."""
    for vague in (("unset",), ("none",), ("any",)):
        if a.kind in vague or b.kind in vague:
            return b if a.kind in vague else a
    if a.is_number and b.is_number and "number" in (a.kind, b.kind):
        return b if a.kind == "number" else a
    if a.kind == b.kind and a.parts and len(a.parts) == len(b.parts):
        return Hint(a.kind, tuple(map(agreed, a.parts, b.parts, strict=True)))
    return either(a, b)


def refined(first: Hint, second: Hint) -> Hint:
    """`first`, with its gaps filled from `second`."""
    if first.kind in ("any", "unset") or (first.kind == "number" and second.is_number):
        return second.with_origins(first.origins) if second.kind not in ("unset", "none") else first
    if first.kind == second.kind and len(first.parts) == len(second.parts):
        return replace(first, parts=tuple(map(refined, first.parts, second.parts, strict=True)))
    if first.kind == "tuple" and second.kind == "row" and not first.parts[0].is_known:
        return second
    return first
