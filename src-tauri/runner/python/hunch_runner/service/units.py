"""From the Unit of a request to a project, and to what keeps it from compiling."""

import ast

from hunch_runner.common.frames import Json, Refusal
from hunch_runner.service.parsing import parse
from hunch_runner.service.problems import problem_of
from hunch_runner.service.project import Project
from hunch_runner.service.scopes import Module


def sources_of(unit: Json) -> list[Json]:
    """The target first."""
    sources = sorted(unit["sources"], key=lambda source: source["path"] != unit["target"])
    if not sources:
        raise Refusal(f"{unit['target']} is not among the files that were given.")
    return sources


def module_of(source: Json, tree: ast.Module) -> Module:
    name = ".".join(filter(None, [source["package"], *source["types"][:1]])) or "module"
    return Module(name, source["path"], source["text"], tree)


def modules_of(sources: list[Json]) -> list[Module]:
    """One that cannot be read is empty."""
    modules = []
    for source in sources:
        try:
            modules.append(module_of(source, parse(source["path"], source["text"])))
        except SyntaxError, Refusal:
            modules.append(module_of(source, ast.Module()))
    return modules


def problems_of(path: str, text: str) -> list[Json]:
    try:
        parse(path, text)
    except SyntaxError as error:
        return [problem_of(path, text, error)]
    return []


def project_of(unit: Json) -> tuple[Project, list[Json]]:
    """Another file's errors count only if the target cannot start without importing it."""
    sources = sources_of(unit)
    paths = {source["path"] for source in sources}
    callers = [source for source in unit.get("callers", []) if source["path"] not in paths]
    project = Project(modules_of(sources), modules_of(callers))
    needed = [project.target]
    for module in needed:
        imported = (it for line in module.body for it in project.imports_in(line, module))
        needed += [it for it in dict.fromkeys(imported) if it not in needed]
    return project, [problem for module in needed for problem in problems_of(module.path, "\n".join(module.lines))]
