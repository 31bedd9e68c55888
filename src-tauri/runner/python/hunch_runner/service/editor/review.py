"""The problems that the editor marks: syntax errors, or else names that nothing defines."""

import ast
import builtins
import difflib

from hunch_runner.common.frames import Json, Send
from hunch_runner.service.project import Project
from hunch_runner.service.scopes import Module
from hunch_runner.service.units import project_of

MOST_MARKED = 20
# With one of these, the code may have names that reading it cannot find.
ESCAPES = {"globals", "exec", "vars", "locals", "builtins", "NameError"}
LIBRARIES = {"math", "random", "sys", "os", "time", "re", "json", "csv", "datetime", "statistics", "turtle"}


def review(request: Json, _send: Send) -> Json:
    project, problems = project_of(request["unit"])
    return {"problems": problems or undefined_names(project)[:MOST_MARKED]}


def undefined_names(project: Project) -> list[Json]:
    module = project.target
    named = {getattr(node, "id", None) or getattr(node, "name", None) for node in ast.walk(module.node)}
    type_names = {node.name for node in ast.walk(module.node) if isinstance(node, ast.TypeVar)}
    if named & ESCAPES or any(scope.stars for scope in module.family()):
        return []
    found = []
    for scope in module.family():
        for node in scope.nodes:
            if isinstance(node, ast.Name) and not scope.holder_of(node.id) and not hasattr(builtins, node.id):
                if not node.id.startswith("__") and node.id not in type_names:
                    known = [name for each in module.family() for name in each.bindings if scope.holder_of(name)]
                    found.append(problem_with(node, module, known + dir(builtins)))
            if len(found) > MOST_MARKED:
                break
    return sorted(found, key=lambda problem: (problem["line"], problem["column"]))


def problem_with(node: ast.Name, module: Module, known: list[str]) -> Json:
    name = node.id
    alike = [it for it in known if it.lower() == name.lower()] or difflib.get_close_matches(name, known, 1, 0.75)
    if name in LIBRARIES:
        advice = f"Put `import {name}` at the top of the file."
    else:
        advice = f"Did you mean `{alike[0]}`?" if alike else "Give it a value first, or put it in quotes if it is text."
    before = module.lines[node.lineno - 1].encode(errors="replace")[: node.col_offset].decode(errors="ignore")
    return {
        "file": module.path,
        "line": node.lineno,
        "column": len(before) + 1,
        "message": f"Nothing here is called `{name}`, so the code will crash if it gets this far. {advice}",
        "compiler": f"NameError: name '{name}' is not defined",
    }
