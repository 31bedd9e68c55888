"""Where the name at the cursor comes from."""

import ast
import builtins
import re

from hunch_runner.common.frames import Json, Send
from hunch_runner.service.editor.drafts import draft_of, index_of
from hunch_runner.service.inference.hints import ANY
from hunch_runner.service.inference.library import BUILT_IN
from hunch_runner.service.inference.types import Types
from hunch_runner.service.nodes import DEFINITIONS, bound_name
from hunch_runner.service.project import Meaning, Project, Variable
from hunch_runner.service.scopes import Class, Imported, Module, Scope
from hunch_runner.service.units import sources_of


def define(request: Json, _send: Send) -> Json:
    text = sources_of(request["unit"])[0]["text"]
    before = text[: index_of(text, request["offset"])].split("\n")
    place = len(before), len(before[-1].encode(errors="replace"))
    project, _ = draft_of(request["unit"])
    scope, node = innermost(project.target, project.target.node, place)
    return {"found": definition_of(node, scope, project)}


def innermost(scope: Scope, node: ast.AST, place: tuple[int, int]) -> tuple[Scope, ast.AST]:
    for child in ast.iter_child_nodes(node):
        is_placed = isinstance(child, ast.expr | ast.stmt | ast.alias | ast.arg) and not isinstance(child, DEFINITIONS)
        if is_placed and not holds(child, place):
            continue
        own = next((it for it in scope.children if it.node is child), scope)
        inner = innermost(own, child, place)
        if inner[1] is not child or holds(child, place):
            return inner
    return scope, node


def holds(node: ast.AST, place: tuple[int, int]) -> bool:
    start = getattr(node, "lineno", 0), getattr(node, "col_offset", 0)
    return start <= place <= (getattr(node, "end_lineno", 0), getattr(node, "end_col_offset", 0))


def definition_of(node: ast.AST, scope: Scope, project: Project) -> Json | None:
    match node:
        case ast.alias(name) if "." in name:
            return located(project.module_for(Imported(name), scope.module))
        case ast.ImportFrom(module, _, level):
            return located(project.module_for(Imported(module or "", level), scope.module))
        case ast.Name(name):
            meaning = project.meaning(name, scope)
            is_undefined = meaning == name and not scope.holder_of(name) and not hasattr(builtins, name)
            return None if is_undefined else located(meaning)
        case ast.alias() | ast.arg():
            return located(project.meaning(bound_name(node) or "", scope))
        case ast.Attribute(value, name):
            holder = Types(project).found.hints.get(value, ANY)
            if holder.kind in BUILT_IN:
                return located(f"{holder.kind}.{name}") if hasattr(BUILT_IN[holder.kind], name) else None
            if holder.kind == "named":
                return located(project.member(holder.of, name))
            return member_of(holder.of.lineage if isinstance(holder.of, Class) else project.classes, name, project)
    return None


def member_of(classes: list[Class], name: str, project: Project) -> Json | None:
    for each in classes:
        if name in each.bindings:
            return located(project.meaning(name, each))
        if name in each.own_attributes:
            return at(each.own_attributes[name], name, each.module)
    return None


def located(meaning: Meaning) -> Json | None:
    if isinstance(meaning, str):
        owner, _, name = meaning.rpartition(".")
        return {"kind": "library", "name": name, "owner": owner or "Python"} if name else None
    if isinstance(meaning, Variable):
        first = min(meaning.scope.bindings[meaning.name], key=lambda node: getattr(node, "lineno", 0))
        return at(first, meaning.name, meaning.scope.module)
    return at(meaning.node, "" if isinstance(meaning, Module) else meaning.name, meaning.module)


def at(node: ast.AST, name: str, module: Module) -> Json:
    line = getattr(node, "lineno", 1)
    written = module.lines[line - 1]
    start = len(written.encode(errors="replace")[: getattr(node, "col_offset", 0)].decode(errors="ignore"))
    found = re.compile(rf"\b{name}\b").search(written, start) if name else None
    return {"kind": "source", "file": module.path, "line": line, "column": (found.start() if found else start) + 1}
