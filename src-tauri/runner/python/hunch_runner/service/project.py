"""The modules of a unit, and what a name means across them."""

import ast
import posixpath
from collections.abc import Iterator
from functools import cache, cached_property
from typing import NamedTuple

from hunch_runner.service.nodes import dotted, is_constant, keyword, last_name
from hunch_runner.service.scopes import Class, Function, Imported, Module, Parameter, Scope


class Variable(NamedTuple):
    scope: Scope
    name: str


# A text is the dotted name of something that has no source here, such as `math.sqrt` or `len`.
type Meaning = Module | Class | Function | Variable | str


class Project:
    def __init__(self, modules: list[Module], callers: list[Module]) -> None:
        """The first module is the target. `callers` import it, and only show how it is called."""
        self.modules, self.target = modules, modules[0]
        modules = modules + callers
        self.by_path = {module.path: module for module in modules}
        self.by_name = {module.name: module for module in reversed(modules)}
        self.scopes = [scope for module in modules for scope in module.family()]
        self.classes = [scope for scope in self.scopes if isinstance(scope, Class)]
        self.functions = [scope for scope in self.scopes if isinstance(scope, Function)]
        self.record_fields = cache(self.fields_declared_in)
        self.meaning = cache(self.look_up)
        linked: set[Class] = set()
        for each in self.classes:
            self.link(each, linked)

    def link(self, child: Class, linked: set[Class]) -> None:
        if child in linked:
            return
        linked.add(child)
        for base in child.node.bases:
            parent = self.resolve(base.value if isinstance(base, ast.Subscript) else base, child.parent or child)
            if isinstance(parent, Class) and parent is not child:
                self.link(parent, linked)
                inherited = [it for it in parent.lineage if it is not child]
                child.lineage = [it for it in child.lineage if it not in inherited] + inherited
                child.outside_bases += parent.outside_bases
            else:
                child.outside_bases.append(parent if isinstance(parent, str) and parent else last_name(base))

    def module_for(self, imported: Imported, importer: Module) -> Module | str:
        folder = posixpath.join(posixpath.dirname(importer.path), *[".."] * (imported.level - 1))
        stem = posixpath.normpath(posixpath.join(folder, *imported.module.split(".")))
        beside = self.by_path.get(f"{stem}.py") or self.by_path.get(f"{stem}/__init__.py")
        named = None if imported.level else self.by_name.get(imported.module)
        found = named or beside
        if found and found is not importer:
            return found
        package = importer.name.split(".")[: None if importer.path.endswith("__init__.py") else -1]
        start = package[: len(package) + 1 - imported.level] if imported.level else []
        return ".".join(part for part in [*start, imported.module] if part)

    def imports_in(self, node: ast.AST, importer: Module) -> Iterator[Module]:
        """The project's modules that one statement loads, with their packages."""
        match node:
            case ast.Import(names):
                wanted = [Imported(alias.name) for alias in names]
            case ast.ImportFrom(module, names, level):
                wanted = [Imported(f"{module or ''}.{alias.name}".lstrip("."), level) for alias in names]
            case _:
                return
        for whole in wanted:
            parts = whole.module.split(".")
            for length in range(1, len(parts) + 1):
                found = self.module_for(Imported(".".join(parts[:length]), whole.level), importer)
                if isinstance(found, Module):
                    yield found

    @cached_property
    def used(self) -> list[Module]:
        """The target, and all that it may import."""
        found = [self.target]
        for module in found:
            for node in (node for scope in module.family() for node in scope.nodes):
                found += [it for it in dict.fromkeys(self.imports_in(node, module)) if it not in found]
        return found

    def look_up(self, name: str, scope: Scope, depth: int = 0) -> Meaning:
        holder = scope.holder_of(name)
        if holder is None:
            return self.from_stars(name, scope.module, depth)
        defined = holder.definitions.get(name)
        stores = [node for node in holder.bindings[name] if isinstance(node, ast.Name | ast.arg)]
        # A class that `namedtuple` makes has one assignment of its own.
        if defined is None or len(stores) > isinstance(defined, Class):
            return Variable(holder, name)
        if not isinstance(defined, Imported):
            return defined
        source = self.module_for(defined, holder.module)
        return self.member(source, defined.name, depth + 1) if defined.name else source

    def from_stars(self, name: str, module: Module, depth: int) -> Meaning:
        for star in reversed(module.stars if depth < 8 else []):
            source = self.module_for(star, module)
            if isinstance(source, Module) and (found := self.look_up(name, source, depth + 1)) != name:
                return found
            if isinstance(source, str) and is_brought_by(source, name):
                return f"{source}.{name}"
        return name

    def member(self, of: Meaning, name: str, depth: int = 0) -> Meaning:
        """ "" if it depends on a value."""
        if isinstance(of, Class):
            holder = next((it for it in of.lineage if name in it.bindings), None)
            return self.look_up(name, holder, depth) if holder else ""
        if not isinstance(of, Module | str) or not of:
            return ""
        if isinstance(of, Module) and depth < 8 and (found := self.look_up(name, of, depth + 1)) != name:
            return found
        full = f"{of.name if isinstance(of, Module) else of}.{name}"
        return self.by_name.get(full, full)

    def resolve(self, node: ast.AST, scope: Scope) -> Meaning:
        first, *rest = dotted(node).split(".")
        found = self.meaning(first, scope) if first else ""
        for name in rest:
            found = self.member(found, name)
        return found

    def descendants(self, parent: Class) -> list[Class]:
        return [it for it in self.classes if parent in it.lineage]

    def fields_declared_in(self, record: Class) -> list[Parameter]:
        """The parameters that a dataclass or a named tuple gets from its own body."""
        is_named = any(is_constant(keyword(it, "kw_only"), True) for it in record.node.decorator_list)
        found = []
        for line in record.body:
            match line:
                case ast.AnnAssign(ast.Name(name), annotation, value) if last_name(annotation) != "ClassVar":
                    is_named |= last_name(annotation) == "KW_ONLY"
                    named, default = is_named, value
                    if value and last_name(value) == "field":
                        factory = keyword(value, "default_factory")
                        default = ast.Call(factory) if factory else keyword(value, "default")
                        named |= is_constant(keyword(value, "kw_only"), True)
                    if last_name(annotation) != "KW_ONLY" and not is_constant(keyword(value or line, "init"), False):
                        found.append(Parameter(name, line, record, "named" if named else "plain", annotation, default))
        return found

    def constructor_parameters(self, made: Class) -> list[Parameter]:
        for each in made.lineage:
            if isinstance(init := each.definitions.get("__init__"), Function):
                return init.parameters
            if each.is_record:
                records = [it for it in reversed(each.lineage) if it.is_record]
                by_name = {field.name: field for it in records for field in self.record_fields(it)}
                return sorted(by_name.values(), key=lambda field: field.passing == "named")
        return []


def is_brought_by(library: str, name: str) -> bool:
    """After `from library import *`. Only modules that are harmless to load are looked into."""
    if library in ("math", "random", "time", "string", "sys", "datetime", "statistics", "collections", "decimal"):
        return hasattr(__import__(library), name) and not name.startswith("_")
    return library in ("turtle", "tkinter") and not hasattr(__import__("builtins"), name)
