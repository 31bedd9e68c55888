"""Turns clues and a declared type into the shapes of value that are worth trying, likeliest first."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace

from hunch_runner.common.frames import Json
from hunch_runner.search.api import Api
from hunch_runner.search.kinds.clues import AT, EACH, KEY, PARSED, SPLIT, Clues, Example
from hunch_runner.search.kinds.library import BUILT_IN_ATTRIBUTES
from hunch_runner.search.kinds.names import is_plural, typical_for

ANY: Json = {"kind": "any"}
NUMBERS = ("whole", "number", "decimal")
_DEEPEST = 3
_FAMILIES = {"whole": "number", "decimal": "number", "double": "number", "boolean": "bool", "map": "dict"}
_FAMILIES |= {"string": "text", "letter": "text", "file": "text"}
_PLAIN = ("number", "text", "bool", "list", "tuple", "set", "dict", "function")


@dataclass(frozen=True, eq=False)
class Shape:
    """`kind` is one of `NUMBERS`, or of these:

    - `bool`, `text`, `letter`, `file`, and `function`, which cannot be made up;
    - `numeral` and `joined`: text that spells its one part, a number or items with `detail` between them;
    - `list`, `tuple`, `set` and `dict`, of any size, whose `parts` are their item, or their key and value;
    - `row` and `record`: a tuple with exactly these `parts`, and a dict with them under `keys`;
    - `class`, which `detail` names.
    """

    kind: str
    name: str = ""
    examples: tuple[Example, ...] = ()
    parts: tuple[Shape, ...] = ()
    keys: tuple[str, ...] = ()
    detail: str = ""
    least: int = 0
    may_be_none: bool = False
    may_be_anything: bool = False


def shapes_for(api: Api, clues: Clues, declared: Json = ANY, name: str = "", depth: int = 0) -> list[Shape]:
    clues = clues.root
    name = next((it for it in [name, *clues.names] if typical_for(it)), name) if not name or depth else name
    common = Shape("", name, tuple(dict.fromkeys(clues.examples)))
    common = replace(common, may_be_none="none" in clues.votes, may_be_anything="checked" in clues.votes)
    scores = _scores(api, clues, declared, name, depth)
    families = sorted(scores, key=lambda family: -scores[family])
    if depth >= _DEEPEST:
        families = [it for it in families if it in ("number", "text", "bool") or it.startswith("class ")]
    builder = _Builder(api, clues, declared, common, depth + 1)
    return [shape for family in families[: 2 if depth else 4] for shape in builder.shapes(family)]


def _scores(api: Api, clues: Clues, declared: Json, name: str, depth: int) -> dict[str, float]:
    scores = defaultdict(float, number=0.15, text=0.1, list=0.05)
    classes = {it.name.rpartition(".")[2]: it for it in api.classes.values() if it.kind != "module"}
    for kind, weight in clues.votes.items():
        if _FAMILIES.get(kind, kind) in _PLAIN:
            scores[_FAMILIES.get(kind, kind)] += weight * (4 if kind == "bool" else 1)
        elif kind.removeprefix("class ") in classes:
            scores[f"class {classes[kind.removeprefix('class ')].name}"] += weight
    if wanted := clues.attributes - BUILT_IN_ATTRIBUTES:
        for each in classes.values():
            if shared := wanted & {member.name for member in each.methods + each.fields}:
                scores[f"class {each.name}"] += 3 * len(shared) / len(wanted)
    if typical := typical_for(name):
        scores["text" if isinstance(typical[0], str) else "number"] += 0.2
    if is_plural(name) and not depth and not clues.likeliest():
        scores["list"] += 0.35
    if "sized" in clues.votes:
        item = _item_of(clues)
        is_textual = item.likeliest() in ("", "text", "letter") and not item.parts.keys() - {PARSED}
        scores["list"] += 0.5 + 0.35 * (depth > 0 and any(map(is_plural, clues.names)))
        scores["text"] += (0.4 + 0.3 * bool(item.likeliest()) + ("letter" in item.votes)) * is_textual
        key = clues.parts.get(KEY)
        is_keyed = key and (key.likeliest() == "text" or key.root is clues.parts.get(EACH, clues).root)
        scores["dict"] += 2 if is_keyed or any(isinstance(it, str) for it in clues.fields()) else 0.3 if key else 0
    match declared:
        case {"kind": "class" | "enum", "name": str(declared_name)}:
            scores[f"class {declared_name}" if declared_name in api.classes else "function"] += 5
        case {"kind": str(kind)} if kind not in ("any", "void"):
            scores[declared.get("class") or _FAMILIES.get(kind, "number")] += 2.5
    return scores


def _item_of(clues: Clues) -> Clues:
    positions = [part for key, part in clues.fields().items() if isinstance(key, int)]
    return _together([clues.parts[it].root for it in (EACH, AT) if it in clues.parts] + positions)


def _together(several: list[Clues]) -> Clues:
    """Unlike a merge, this leaves them apart for other shapes to use."""
    together = Clues()
    for clues in several:
        for kind, weight in clues.votes.items():
            together.vote(kind, weight)
        together.parts = clues.parts | together.parts
        together.attributes |= clues.attributes
        together.examples += clues.examples
        together.names += clues.names
        together.separator = clues.separator if SPLIT in clues.parts else together.separator
    return together


@dataclass
class _Builder:
    api: Api
    clues: Clues
    declared: Json
    common: Shape
    depth: int

    def shapes(self, family: str) -> Iterator[Shape]:
        votes = self.clues.votes
        if family == "number":
            is_whole = self.declared["kind"] == "whole" or votes.get("whole", 0) > 1.5 * votes.get("decimal", 0)
            yield replace(self.common, kind="whole" if is_whole else "decimal" if "decimal" in votes else "number")
        elif family == "text":
            yield self._text()
        elif family == "dict":
            yield self._dict()
        elif family in ("list", "tuple", "set"):
            yield from self._sequences(family)
        else:
            kind, _, detail = family.partition(" ")
            yield replace(self.common, kind=kind, detail=detail)

    def _inner(self, clues: Clues, declared: Json = ANY, name: str = "") -> list[Shape]:
        return shapes_for(self.api, clues, declared, name, self.depth)

    def _text(self) -> Shape:
        parts, votes = self.clues.parts, self.clues.votes
        if PARSED in parts:
            number = parts[PARSED].root
            kind = "whole" if "whole" in number.votes else "decimal"
            name = next(filter(typical_for, [self.common.name, *number.names]), "")
            return replace(self.common, kind="numeral", name=name, parts=(Shape(kind, name, tuple(number.examples)),))
        if SPLIT in parts and self.depth < _DEEPEST:
            pieces = self._inner(parts[SPLIT])[0]
            return replace(self.common, kind="joined", parts=(pieces,), detail=self.clues.separator)
        letters = tuple(_item_of(self.clues).examples)
        kind = "file" if "file" in votes else "letter" if "letter" in votes else "text"
        return replace(self.common, kind=kind, examples=self.common.examples + letters)

    def _dict(self) -> Shape:
        fields = {key: part for key, part in self.clues.fields().items() if isinstance(key, str)}
        key = _together([self.clues.parts[it].root for it in (KEY, EACH) if it in self.clues.parts])
        if not fields and AT in self.clues.parts and len(key.examples) == 1 == len(key.names) + 1:
            fields = {str(key.examples[0]): self.clues.part(AT)}
        if fields:
            parts = tuple(self._inner(part, ANY, name)[0] for name, part in fields.items())
            return replace(self.common, kind="record", keys=tuple(fields), parts=parts)
        keys = self._inner(key.vote("text", 0.2), self.declared.get("key", ANY))
        values = self._inner(self.clues.parts.get(AT, Clues()), self.declared.get("value", ANY), self.common.name)
        return replace(self.common, kind="dict", parts=(keys[0], values[0]))

    def _sequences(self, family: str) -> Iterator[Shape]:
        positions = {key: part for key, part in self.clues.fields().items() if isinstance(key, int)}
        least = min(max((at + 1 if at >= 0 else -at for at in positions), default=0), 12)
        is_mixed = len({part.likeliest() for part in positions.values()}) > 1
        if least and min(positions) >= 0 and ("row" in self.clues.votes or is_mixed and EACH not in self.clues.parts):
            rest = self.clues.parts.get(EACH, Clues())
            parts = tuple(self._inner(_together([positions.get(at, Clues()), rest.root]))[0] for at in range(least))
            yield replace(self.common, kind="row", parts=parts, detail=family)
        for item in self._inner(_item_of(self.clues), self.declared.get("of", ANY), self.common.name.removesuffix("s")):
            yield replace(self.common, kind=family, parts=(item,), least=least)
