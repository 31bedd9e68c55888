"""What the uses of a parameter say about it. Each use allows some types, and the answer is what all of them allow."""

from collections import defaultdict
from collections.abc import Iterable

from hunch_runner.service.inference.hints import ANY, DEEPEST, INT, NUMBER, STR, Hint, holding, instance
from hunch_runner.service.scopes import Class, Parameter

type Kinds = frozenset[str | Class]
NUMBERS: Kinds = frozenset({"int", "float"})
SEQUENCES: Kinds = frozenset({"str", "list", "tuple"})
INDEXED = SEQUENCES | {"dict"}
SIZED = INDEXED | {"set"}
KINDS_OF: dict[str, Kinds] = {
    **dict.fromkeys(["int", "float", "number"], NUMBERS),
    **{kind: frozenset({kind}) for kind in ("str", "list", "tuple", "set", "dict")},
    "row": frozenset({"tuple"}),
}


class Usage:
    """A sign allows every type, but leans one way: `whole`, `fraction`, `letter`, `word`, `keyed`, `unpacked N`
    or `several` (its type varies, or is a library's). A `word` is an item that cannot be one letter of a text."""

    def __init__(self) -> None:
        self.allowed: dict[tuple[Parameter, str], Kinds] = {}
        self.signs: dict[tuple[Parameter, str], set[str]] = defaultdict(set)
        self.called_with: dict[tuple[Parameter, str], tuple[Hint, ...]] = {}

    def demand(self, value: Hint, kinds: Iterable[str | Class]) -> None:
        kinds = frozenset(kinds)
        for root, path, bond in value.origins:
            if isinstance(root, Parameter) and len(path) < DEEPEST and (bond != "factor" or kinds <= NUMBERS):
                self.allowed[root, path] = self.allowed.get((root, path), kinds) & kinds

    def sign(self, value: Hint, sign: str) -> None:
        for root, path, bond in value.origins:
            if isinstance(root, Parameter) and bond != "factor":
                self.signs[root, path].add(sign)

    def call(self, value: Hint, args: list[Hint]) -> None:
        self.demand(value, ["function"])
        for root, path, _ in value.origins:
            if isinstance(root, Parameter):
                self.called_with[root, path] = tuple(arg.bare() for arg in args)

    def demand_like(self, value: Hint, other: Hint) -> None:
        """`value` is compared with `other`, or stands where one like it is needed."""
        if not value.origins or value.origins & other.origins:
            return
        if other.kind in KINDS_OF:
            self.demand(value, KINDS_OF[other.kind])
        elif other.kind == "object" and isinstance(other.of, Class) and other.of.is_enum:
            self.demand(value, [other.of])

    def demand_as(self, value: Hint, needed: Hint) -> None:
        """`value` is passed to a parameter that has to be `needed`."""
        if not needed.is_known or not (value.origins or value.parts):
            return
        if needed.kind == "int":
            self.sign(value, "whole")
        if needed.kind == "object" and isinstance(needed.of, Class):
            self.demand(value, [needed.of])
        elif needed.kind == "dict":
            self.demand(value, ["dict"])
            self.demand_as(value.element(), needed.parts[0])
            self.demand_as(value.item(), needed.parts[1])
        elif needed.kind == "row":
            self.demand(value, SIZED - {"str"})
            self.sign(value, f"unpacked {len(needed.parts)}")
        elif needed.kind in ("list", "view"):
            self.demand(value, SIZED - {"str"})
            self.demand_as(value.element(), needed.parts[0])
        else:
            self.demand_like(value, needed)

    def permits(self, parameter: Parameter, given: Hint) -> bool:
        """A call that the function could not survive, such as a test of bad input, says nothing about it."""
        allowed = self.allowed.get((parameter, ""))
        is_doubtful = not allowed or "several" in self.signs[parameter, ""] or given.kind not in KINDS_OF
        return is_doubtful or bool(KINDS_OF[given.kind] & (allowed or frozenset()))

    def of(self, parameter: Parameter, *paths: str) -> Hint:
        """Of what lies at these paths, taken as one."""
        allowed, signs = self.evidence(parameter, paths)
        if "several" in signs:
            return ANY
        if not allowed:
            return ANY

        def inner(*steps: str) -> Hint:
            return self.of(parameter, *(path + step for path in paths for step in steps))

        if allowed == {"function"}:
            args = next((self.called_with[parameter, it] for it in paths if (parameter, it) in self.called_with), ())
            return holding("function", *args, inner("r"))
        if allowed <= NUMBERS:
            return INT if allowed == {"int"} or ("whole" in signs and "fraction" not in signs) else NUMBER
        if all(isinstance(kind, Class) for kind in allowed):
            classes = [kind for kind in allowed if isinstance(kind, Class)]
            return next((instance(it) for it in classes if all(it in other.lineage for other in classes)), ANY)
        if not allowed <= SIZED:
            return ANY
        key, item = inner("k"), inner("e", "i")
        if allowed == {"dict"} or ("dict" in allowed and key.kind == "str"):
            return holding("dict", inner("k", "e"), inner("i"))
        item_kinds, item_signs = self.evidence(parameter, tuple(path + step for path in paths for step in "ei"))
        is_letter = "letter" in item_signs and "word" not in item_signs
        # A row of a board that is indexed for "X" is as likely a list.
        is_letter &= paths == ("",) or "keyed" not in signs
        if allowed == {"str"} or ("str" in allowed and is_letter):
            return STR
        if len(allowed) == 1:
            return holding(str(next(iter(allowed))), item)
        if "keyed" in signs and "dict" in allowed and not key.is_number:
            return ANY
        is_no_text = "str" not in allowed or "word" in item_signs or (item_kinds and "str" not in item_kinds)
        if "list" not in allowed or not is_no_text:
            return ANY
        sizes = [int(sign.split()[1]) for sign in signs if sign.startswith("unpacked")]
        return holding("row", *(inner(str(at)) for at in range(sizes[0]))) if len(sizes) == 1 else holding("list", item)

    def evidence(self, parameter: Parameter, paths: tuple[str, ...]) -> tuple[Kinds, set[str]]:
        demands = [self.allowed[parameter, path] for path in paths if (parameter, path) in self.allowed]
        signs = {sign for path in paths for sign in self.signs.get((parameter, path), ())}
        return frozenset.intersection(*demands) if demands else frozenset(), signs
