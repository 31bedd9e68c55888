"""What a module does at its top level: whether it is a program, and whether it can safely be imported."""

import ast
import sys

from hunch_runner.service.effects import Effects
from hunch_runner.service.nodes import DEFINITIONS, dotted, is_main_guard, last_name, walk
from hunch_runner.service.scopes import Module

MOST_ARGUMENTS = 32
# The test run has loaded these already, so a file of the same name would not be found.
TAKEN = sys.stdlib_module_names | {
    "pytest",
    "_pytest",
    "py",
    "pluggy",
    "iniconfig",
    "packaging",
    "pygments",
    "coverage",
}
TAKEN |= {"hunch_helpers", "hunch_runner", "conftest", "test", "__main__"}
TEST_RUNNERS = ("unittest.main", "doctest.testmod", "pytest.main")


def on_import(module: Module) -> list[ast.stmt]:
    return [
        it
        for line in module.body
        for it in (line.orelse if isinstance(line, ast.If) and is_main_guard(line) else [line])
    ]


def is_findable(module: Module) -> bool:
    folders = module.path.removesuffix(".py").removesuffix("/__init__").split("/")
    names = module.name.split(".")
    return folders[-len(names) :] == names and names[0] not in TAKEN


def is_quiet(module: Module, effects: Effects) -> bool:
    """Whether importing it only defines things. A loop or a call may never end, or may crash."""
    nodes = list(walk(on_import(module)))
    for node in nodes:
        match node:
            case ast.While() | ast.Raise() | ast.Assert():
                return False
            case ast.Import() | ast.ImportFrom():
                if not all(is_findable(it) for it in effects.project.imports_in(node, module)):
                    return False
    does = effects.within(nodes, module) - {"varies", "remembers"}
    return not does and not any(is_scripted(line, module, effects) for line in on_import(module))


def is_scripted(line: ast.stmt, module: Module, effects: Effects) -> bool:
    """Whether it tries out the student's own code, which is not how a constant is made."""
    calls = effects.found.facts[module].calls
    callees = [call.callee for node in walk([line]) for call in calls.get(node, [])]
    is_constant = isinstance(line, ast.Assign | ast.AnnAssign) and all(it.name == "__init__" for it in callees)
    return bool(callees) and not is_constant


def is_plain(module: Module, effects: Effects) -> bool:
    """Whether `import NAME` finds it, and is safe."""
    project = effects.project
    packages = [project.by_name.get(module.name.rsplit(".", up)[0]) for up in range(1, module.name.count(".") + 1)]
    loaded = [module, *filter(None, packages)]
    for each in loaded:
        imported = (it for node in walk(on_import(each)) for it in project.imports_in(node, each))
        loaded += [it for it in dict.fromkeys(imported) if it not in loaded]
    return is_findable(module) and all(is_quiet(each, effects) for each in loaded)


def script_of(module: Module, effects: Effects) -> list[ast.stmt]:
    """The top-level statements that make it a program."""

    def acts(line: ast.stmt) -> bool:
        nodes = list(walk([line]))
        if any(effects.outside_name(node.func) in TEST_RUNNERS for node in nodes if isinstance(node, ast.Call)):
            return False
        does = effects.within(nodes, module)
        is_set_up = isinstance(line, ast.Assign | ast.AnnAssign) or any(last_name(it) == "seed" for it in nodes)
        shows = does & {"prints", "reads", "exits", "dialogs"} or ("outside" in does and not is_set_up)
        return bool(shows) or isinstance(line, ast.While) or (is_scripted(line, module, effects) and not is_set_up)

    lines = [
        it for line in module.body for it in (line.body if isinstance(line, ast.If) and is_main_guard(line) else [line])
    ]
    return [line for line in lines if not isinstance(line, DEFINITIONS) and acts(line)]


def argument_names(module: Module, effects: Effects) -> list[str] | None:
    """The variable that each of `sys.argv[1:]` is stored in. None if the arguments are not used."""
    nodes = [node for scope in module.family() for node in scope.nodes]
    is_parsed = any(isinstance(node, ast.Call) and last_name(node) == "parse_args" for node in nodes)
    if not is_parsed and all(effects.outside_name(node) != "sys.argv" for node in nodes):
        return None
    # For each variable that holds the arguments, the position of the first real one in it.
    firsts: dict[str, int] = {}

    def first_in(node: ast.AST) -> int | None:
        match node:
            case ast.Subscript(whole, ast.Slice(ast.Constant(1), _, None)) if first_in(whole) == 1:
                return 0
        return 1 if effects.outside_name(node) == "sys.argv" else firsts.get(dotted(node))

    def positions(value: ast.AST) -> set[int]:
        indexed = [(first_in(it.value), it.slice) for it in ast.walk(value) if isinstance(it, ast.Subscript)]
        return {
            at.value - first
            for first, at in indexed
            if first is not None and isinstance(at, ast.Constant) and isinstance(at.value, int)
        }

    for node, calls in (site for scope in module.family() for site in effects.found.facts[scope].calls.items()):
        if isinstance(node, ast.Call) and calls:
            passed = zip(calls[0].callee.parameters, map(first_in, node.args), strict=False)
            firsts |= {parameter.name: first for parameter, first in passed if first is not None}
    names: dict[int, str] = {}
    for each in nodes:
        match each:
            case ast.Call(ast.Attribute(_, "add_argument"), [ast.Constant(str(name)), *_]) if not name.startswith("-"):
                names[len(names)] = name
            case ast.Assign([ast.Name(name)], value) if (first := first_in(value)) is not None:
                firsts[name] = first
            case ast.Assign([ast.Tuple(targets)], value) if (first := first_in(value)) is not None:
                names |= {at - first: dotted(target) for at, target in enumerate(targets)}
            case ast.Assign([target], value):
                is_pairwise = isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple)
                pairs = zip(ast.iter_child_nodes(target), ast.iter_child_nodes(value), strict=False)
                for variable, given in pairs if is_pairwise else [(target, value)]:
                    if len(found := positions(given)) == 1 and not names.get(min(found)):
                        names[min(found)] = dotted(variable)
            case ast.Subscript():
                names = dict.fromkeys(positions(each), "") | names
    return [names.get(at, "") for at in range(min(max(names, default=-1) + 1, MOST_ARGUMENTS))]
