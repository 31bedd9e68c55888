"""The names that could stand at the cursor."""

import ast
import builtins
import importlib
import inspect
import io
import re

from hunch_runner.common.frames import Json, Send
from hunch_runner.service.editor.drafts import draft_of, indent_of, index_of
from hunch_runner.service.inference.hints import ANY, Hint
from hunch_runner.service.inference.library import BUILT_IN
from hunch_runner.service.inference.types import Types
from hunch_runner.service.project import Meaning, Variable
from hunch_runner.service.scopes import Class, Function, Imported, Module, Scope
from hunch_runner.service.units import sources_of

CURSOR = "hunch_cursor"
CLOSERS = {"(": ")", "[": "]", "{": "}"}
# Loading one of these to list its names does nothing else.
LIBRARIES = "bisect calendar collections copy csv dataclasses datetime decimal enum fractions functools heapq itertools"
LIBRARIES += " json math operator os os.path pathlib random re statistics string sys textwrap time typing unittest"
VALUE_TYPES: dict[str, type] = {**BUILT_IN, "row": tuple, "number": float, "file": io.TextIOWrapper}
SPELLINGS = {"row": "tuple", "number": "float", "none": "None", "named": "", "view": "", "function": ""}


def complete(request: Json, _send: Send) -> Json:
    text = sources_of(request["unit"])[0]["text"]
    at = index_of(text, request["offset"])
    start, end = text.rfind("\n", 0, at) + 1, (text + "\n").find("\n", at)
    before, after = re.sub(r"\w*$", "", text[start:at][-500:]), re.sub(r"^\w*", "", text[at:end])
    for line in attempts(before + CURSOR, after):
        project, _ = draft_of(request["unit"], text[:start] + line + text[end:])
        for scope in project.target.family():
            if cursor := next(filter(is_cursor, scope.nodes), None):
                found = Offers(scope, Types(project)).at(cursor)
                return {"found": sorted(found.values(), key=lambda it: (it["isUniversal"], it["name"]))}
    return {"found": []}


def attempts(before: str, after: str) -> list[str]:
    """Ways to finish the line, from the least change to the most."""
    open_brackets: list[str] = []
    for letter in re.sub(r"""(["']).*?\1""", "", before):
        if letter in CLOSERS:
            open_brackets.append(CLOSERS[letter])
        elif letter in open_brackets[-1:]:
            open_brackets.pop()
    closed = before + "".join(reversed(open_brackets))
    alone = indent_of(before) + re.split(r"[^\w.]", before)[-1]
    return [before + after, closed, f"{closed}:", f"{closed}: pass", f"{closed} import x", alone]


def spelled(hint: Hint) -> str:
    if hint.kind == "object" and isinstance(hint.of, Class):
        return hint.of.name
    return SPELLINGS.get(hint.kind, hint.kind) if hint.is_known else ""


def offer(name: str, kind: str, parameters: str = "", gives: str = "", is_universal: bool = False) -> Json:
    return {"name": name, "kind": kind, "parameters": parameters, "gives": gives, "isUniversal": is_universal}


def from_library(holder: object, is_universal: bool = False) -> dict[str, Json]:
    found = {}
    for name in getattr(holder, "__all__", None) or dir(holder):
        value = getattr(holder, name, None)
        if not name.startswith("_"):
            is_call = callable(value) and not (isinstance(value, type) and name[0].isupper())
            kind = "method" if is_call else "class" if isinstance(value, type) else "field"
            found[name] = offer(name, kind, signature(value) if is_call else "", "", is_universal)
    return found


def signature(function: object) -> str:
    try:
        listed = inspect.signature(function).parameters.values() if callable(function) else ()
    except ValueError, TypeError:
        return "(…)"
    shown = ("*" * (it.kind is it.VAR_POSITIONAL) + it.name for it in listed if it.kind <= it.VAR_POSITIONAL)
    return f"({', '.join(name for name in shown if name != 'self')})"


class Offers:
    def __init__(self, scope: Scope, types: Types) -> None:
        self.scope, self.types, self.project = scope, types, types.project

    def at(self, cursor: ast.AST) -> dict[str, Json]:
        match cursor:
            case ast.Attribute(holder):
                return self.members(self.types.found.hints.get(holder, ANY))
            case ast.ImportFrom(module, _, level) if module != CURSOR:
                return self.members(
                    Hint("named", of=self.project.module_for(Imported(module or "", level), self.scope.module))
                )
            case ast.Import() | ast.ImportFrom():
                own = [it.name for it in self.project.modules[1:]]
                return {name: offer(name, "class") for name in own + LIBRARIES.split() if "." not in name}
        found = from_library(builtins, is_universal=True)
        for star in self.scope.module.stars:
            found |= self.members(Hint("named", of=self.project.module_for(star, self.scope.module)))
        visible = {
            name for scope in self.scope.module.family() for name in scope.bindings if self.scope.holder_of(name)
        }
        return found | {name: self.named(name, self.project.meaning(name, self.scope)) for name in visible - {CURSOR}}

    def named(self, name: str, meaning: Meaning, kind: str = "variable") -> Json:
        if isinstance(meaning, Function):
            gives = spelled(self.types.result(meaning))
            if meaning.is_property:
                return offer(name, "field", "", gives)
            stars = {"spread": "*", "spreadNamed": "**"}
            parameters = ", ".join(stars.get(it.passing, "") + it.name for it in meaning.parameters)
            return offer(name, "method", f"({parameters})", gives, is_universal=name.startswith("__"))
        if isinstance(meaning, Variable):
            first = meaning.scope.bindings[meaning.name][0]
            stated = (hint for it, hint in self.types.parameters.items() if it.node is first)
            return offer(name, kind, "", spelled(next(stated, self.types.found.hints.get(first, ANY))))
        if isinstance(meaning, str):
            library, _, last = meaning.rpartition(".")
            if library in LIBRARIES.split() and (known := from_library(importlib.import_module(library)).get(last)):
                return known | {"name": name}
        return offer(name, "class")

    def members(self, holder: Hint) -> dict[str, Json]:
        of = holder.of
        if isinstance(of, Class):
            own = {name for each in of.lineage for name in each.own_attributes} if holder.kind == "object" else set()
            found = {name: offer(name, "field", "", spelled(self.types.field(of, name))) for name in own}
            names = {name for each in of.lineage for name in each.bindings}
            found |= {name: self.named(name, self.project.member(of, name), "field") for name in names}
            return {name: it for name, it in found.items() if name != CURSOR}
        if isinstance(of, Module):
            return {name: self.named(name, self.project.member(of, name), "field") for name in of.bindings}
        if holder.kind == "named" and isinstance(of, str):
            is_library = of in LIBRARIES.split()
            return from_library(importlib.import_module(of)) if is_library else {}
        return from_library(VALUE_TYPES[holder.kind]) if holder.kind in VALUE_TYPES else {}


def is_cursor(node: ast.AST) -> bool:
    match node:
        case ast.Name(name) | ast.Attribute(_, name):
            return name == CURSOR
        case ast.Import(names) | ast.ImportFrom(_, names):
            return CURSOR in [getattr(node, "module", ""), *(alias.name for alias in names)]
    return False
