"""A project's modules and classes, with everything but their bodies."""

import ast
import builtins

from hunch_runner.common.frames import Json
from hunch_runner.service.docs import doc_of
from hunch_runner.service.effects import Effects
from hunch_runner.service.inference.hints import NONE, STR, joined
from hunch_runner.service.inference.types import Types
from hunch_runner.service.members import Members, is_hidden, is_nameable
from hunch_runner.service.nodes import dotted, is_constant, keyword, last_name, walk
from hunch_runner.service.project import Project, Variable
from hunch_runner.service.scopes import Class, Function, Module, Scope
from hunch_runner.service.scripts import is_plain, on_import, script_of

NO_METHODS = {"__init__", "__post_init__", "__new__", "__del__", "__hash__", "__init_subclass__", "__class_getitem__"}
IMPLIED_BASES = {"object", "ABC", "Enum", "NamedTuple", "Generic", "Protocol"}


class Describer:
    def __init__(self, project: Project) -> None:
        self.project = project
        self.effects = Effects(Types(project))
        related = [it for it in project.classes if any(base.module is project.target for base in it.lineage)]
        self.modules = list(dict.fromkeys(project.used + [it.module for it in related if it.module in project.modules]))
        self.members = Members(self.effects, self.modules)

    def api(self) -> Json:
        classes = []
        for module in self.modules:
            inside = [it for it in module.family() if isinstance(it, Class) and is_nameable(it) and is_final(it)]
            classes += [self.module(module), *(self.described(it) for it in inside if not it.inherits("TypedDict"))]
        return {
            "package": self.project.target.name.rpartition(".")[0],
            "classes": classes,
            "exceptions": self.exceptions(),
            "staticState": self.effects.has_static_state(),
            "functions": self.members.functions,
        }

    def dialect(self) -> Json:
        modules = reversed(self.project.modules)
        return {"modules": {it.name: {"path": it.path, "plain": is_plain(it, self.effects)} for it in modules}}

    def heading(self, scope: Module | Class, kind: str) -> Json:
        inner = scope.full_name.removeprefix(scope.module.name).replace(".", "$")
        return {
            "name": scope.full_name,
            "binaryName": scope.module.path + inner,
            "kind": kind,
            "inTarget": scope.module is self.project.target,
            "doc": doc_of(scope.node, scope.module),
        }

    def module(self, module: Module) -> Json:
        script = script_of(module, self.effects)
        defined = set(walk(on_import(module)))
        functions = [
            it for it in functions_in(module) if it.node in defined and not (script and self.is_the_program(it))
        ]
        return self.heading(module, "module") | {
            "methods": [self.members.method(module, function) for function in functions],
            "fields": [self.members.field(module, *it, module, True) for it in self.constants(module, script).items()],
            "program": self.members.program(module, script) if script else None,
        }

    def is_the_program(self, function: Function) -> bool:
        is_bare = function.name == "main" and function in self.effects.callees[function.module]
        return is_bare and (not function.parameters or self.members.types.result(function) == NONE)

    def constants(self, module: Module, script: list[ast.stmt]) -> dict[str, ast.stmt]:
        """A script's working variables are not among them, since they have no value until it runs."""
        used = {it for scope in module.family()[1:] for it in self.effects.found.facts[scope].shared}
        found: dict[str, ast.stmt] = {}
        scripted: set[str] = set()
        for line in module.body:
            names = {node.id for node in walk([line]) if isinstance(node, ast.Name)}
            stored = {
                node.id for node in walk([line]) if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
            }
            does = self.effects.within(walk([line]), module) - {"varies", "remembers"}
            if not isinstance(line, ast.Assign | ast.AnnAssign) or does or names & scripted:
                scripted |= stored - found.keys()
                continue
            for target in line.targets if isinstance(line, ast.Assign) else [line.target] if line.value else []:
                for name in stored.intersection(map(dotted, ast.walk(target))):
                    is_wanted = not script or name.isupper() or Variable(module, name) in used
                    if is_wanted and name not in module.definitions and not name.startswith("__"):
                        found.setdefault(name, line)
        return dict(sorted(found.items(), key=lambda it: (it[1].lineno, it[0])))

    def described(self, each: Class) -> Json:
        kind = kind_of(each)
        methods: dict[str, Function] = {}
        for holder in each.lineage:
            for function in functions_in(holder):
                is_inherited = holder is each or not is_mangled(function.name)
                if each.method(function.name) is function and function.name not in NO_METHODS and is_inherited:
                    methods[function.name] = function
        constants = [name for name in assigned_in(each) if not name.startswith("_")] if each.is_enum else []
        fields = [self.members.method(each, it) for it in methods.values() if it.is_property]
        outside = [name for name in each.outside_bases if name.rpartition(".")[2] not in IMPLIED_BASES]
        return self.heading(each, kind) | {
            "supertypes": [it.full_name for it in each.lineage[1:]] + list(dict.fromkeys(outside)),
            "constants": constants,
            "constructors": [self.members.constructor(each)] if kind in ("class", "record") else [],
            "methods": [self.members.method(each, it) for it in methods.values() if not it.is_property],
            "fields": self.fields(each, {*methods, *constants}) + fields,
        }

    def fields(self, each: Class, taken: set[str]) -> list[Json]:
        found: dict[str, Json] = {}
        for holder in each.lineage:
            declared = {name: line for name, line in assigned_in(holder).items() if not name.startswith("__")}
            own: dict[str, ast.AST] = {**declared, **holder.own_attributes}
            for name, node in own.items():
                is_static = name not in holder.own_attributes and not is_of_each_object(declared[name], holder)
                if name not in taken and name not in found and (holder is each or not is_mangled(name)):
                    found[name] = self.members.field(each, name, declared.get(name, node), holder, is_static)
        if each.is_enum:
            value = joined(self.members.types.field(each, name) for name in assigned_in(each))
            for name, hint in {"name": STR, "value": value}.items():
                found.setdefault(name, self.members.member(each, name, each.node, each, hint) | {"doc": ""})
        return list(found.values())

    def exceptions(self) -> list[str]:
        names = []
        for scope in (scope for module in self.project.used for scope in module.family()):
            for node in scope.nodes:
                match node:
                    case ast.Raise(ast.Call(raised) | raised) if raised:
                        names.append(exception_name(self.project.resolve(raised, scope)))
                    case ast.Assert():
                        names.append("AssertionError")
            names.append(exception_name(scope))
        return list(dict.fromkeys(filter(None, names)))


def exception_name(meaning: object) -> str:
    if isinstance(meaning, Class):
        is_exception = any(map(exception_name, meaning.outside_bases))
        return meaning.full_name if is_exception and is_nameable(meaning) else ""
    built_in = getattr(builtins, meaning, None) if isinstance(meaning, str) else None
    return str(meaning) if isinstance(built_in, type) and issubclass(built_in, BaseException) else ""


def is_of_each_object(line: ast.stmt, holder: Class) -> bool:
    if not isinstance(line, ast.AnnAssign) or last_name(line.annotation) == "ClassVar":
        return False
    return holder.is_record or not line.value


def is_mangled(name: str) -> bool:
    return is_hidden(name) and name.startswith("__")


def is_final(defined: Class) -> bool:
    """Of two definitions with one name, the later wins."""
    return defined.parent is not None and defined.parent.definitions.get(defined.name) is defined


def functions_in(scope: Scope) -> list[Function]:
    """A call of an `async def` gives no result until it is awaited, which a belief cannot say."""
    return [
        it for it in scope.definitions.values() if isinstance(it, Function) and isinstance(it.node, ast.FunctionDef)
    ]


def assigned_in(each: Class) -> dict[str, ast.stmt]:
    lines = (line for line in each.body if isinstance(line, ast.Assign | ast.AnnAssign))
    targets = ((it, line) for line in lines for it in (line.targets if isinstance(line, ast.Assign) else [line.target]))
    return {node.id: line for target, line in targets for node in ast.walk(target) if isinstance(node, ast.Name)}


def kind_of(each: Class) -> str:
    if each.is_enum:
        return "enum"
    if any(last_name(base) == "Protocol" for base in each.node.bases):
        return "interface"
    methods = (each.method(name) for holder in each.lineage for name in holder.definitions)
    has_meta = any(last_name(it.value) == "ABCMeta" for holder in each.lineage for it in holder.node.keywords)
    if (each.inherits("ABC") or has_meta) and any(it and "abstractmethod" in it.decorators for it in methods):
        return "abstract"
    record = next((it for it in each.lineage if it.is_record), None)
    return (
        "record"
        if record and not any(is_constant(keyword(it, "eq"), False) for it in record.node.decorator_list)
        else "class"
    )
