"""The modules, classes and functions that some code defines, and the names in each."""

import ast
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from hunch_runner.service.nodes import Def, bound_name, last_name, walk


class Imported(NamedTuple):
    """`from module import name`, with `level` dots before it, or `import module` if there is no name."""

    module: str
    level: int = 0
    name: str = ""


class Scope:
    module: Module

    def __init__(self, name: str, body: list[ast.stmt], parent: Scope | None) -> None:
        self.name, self.body, self.parent = name, body, parent
        self.nodes = list(walk(body))
        self.children: list[Function | Class] = []
        self.bindings: dict[str, list[ast.AST]] = {}
        self.definitions: dict[str, Function | Class | Imported] = {}
        self.stars: list[Imported] = []
        self.globals = {name for node in self.nodes if isinstance(node, ast.Global) for name in node.names}
        self.nonlocals = {name for node in self.nodes if isinstance(node, ast.Nonlocal) for name in node.names}
        if parent:
            self.module = parent.module
        for node in self.nodes:
            self.declare(node)

    def declare(self, node: ast.AST) -> None:
        if name := bound_name(node):
            holder = self.module if name in self.globals else self
            if name not in self.nonlocals:
                holder.bindings.setdefault(name, []).append(node)
        match node:
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                self.define(Function(node, self))
            case ast.ClassDef():
                self.define(Class(node, self))
            case ast.Import(names):
                for alias in names:
                    first = alias.name.partition(".")[0]
                    self.definitions[alias.asname or first] = Imported(alias.name if alias.asname else first)
            case ast.ImportFrom(module, names, level):
                for alias in names:
                    if alias.name == "*":
                        self.stars.append(Imported(module or "", level))
                    else:
                        self.definitions[alias.asname or alias.name] = Imported(module or "", level, alias.name)
            case ast.Assign([ast.Name(name)], ast.Call() as call) if made := class_made_by(name, call):
                self.define(Class(ast.fix_missing_locations(ast.copy_location(made, node)), self))

    def define(self, child: Function | Class) -> None:
        self.children.append(child)
        if not {"setter", "deleter"} & child.decorators:
            self.definitions[child.name] = child

    def holder_of(self, name: str) -> Scope | None:
        """The scope whose variable `name` means here."""
        scope: Scope | None = self.module if name in self.globals else self
        while scope and (name not in scope.bindings or (isinstance(scope, Class) and scope is not self)):
            scope = scope.parent
        return scope

    def family(self) -> list[Scope]:
        return [self, *(scope for child in self.children for scope in child.family())]

    @property
    def full_name(self) -> str:
        return f"{self.parent.full_name}.{self.name}" if self.parent else self.name


class Module(Scope):
    def __init__(self, name: str, path: str, text: str, tree: ast.Module) -> None:
        self.module, self.path, self.node, self.lines = self, path, tree, text.split("\n")
        super().__init__(name, [as_definition(line) for line in tree.body], None)


@dataclass(eq=False)
class Parameter:
    name: str
    node: ast.AST
    owner: Scope = field(repr=False)
    passing: str = "plain"
    annotation: ast.expr | None = None
    default: ast.expr | None = None


class Function(Scope):
    def __init__(self, node: Def, parent: Scope) -> None:
        super().__init__(node.name, node.body, parent)
        self.node = node
        self.decorators = {last_name(each) for each in node.decorator_list}
        self.owner = parent if isinstance(parent, Class) else None
        self.parameters = parameters_of(node.args, self)
        for parameter in self.parameters:
            self.bindings.setdefault(parameter.name, []).insert(0, parameter.node)
        first = next((it.name for it in self.parameters if it.passing == "plain"), "")
        is_unbound = not self.owner or "staticmethod" in self.decorators or self.is_only_filed(first)
        self.is_static = is_unbound or "classmethod" in self.decorators
        self.receiver = self.parameters.pop(0) if first and not is_unbound else None

    def is_only_filed(self, first: str) -> bool:
        """Whether its class is just a home for functions, as with `Maths.add(a, b)`."""
        if not self.owner or self.decorators or first in ("self", "this") or self.name.startswith("__"):
            return False
        methods = (it for it in self.owner.nodes if isinstance(it, ast.FunctionDef))
        has_objects = any(it.name == "__init__" or "self" in map(bound_name, it.args.args) for it in methods)
        return not has_objects and not self.owner.node.bases

    @property
    def is_property(self) -> bool:
        return bool({"property", "cached_property"} & self.decorators)

    @cached_property
    def is_generator(self) -> bool:
        return any(isinstance(node, ast.Yield | ast.YieldFrom) for node in self.nodes)

    @cached_property
    def is_stub(self) -> bool:
        """It is there to be overridden or written later, so its body says nothing of its result."""
        return all(
            isinstance(line, ast.Pass)
            or (isinstance(line, ast.Expr) and isinstance(line.value, ast.Constant))
            or (isinstance(line, ast.Raise) and line.exc and last_name(line.exc) == "NotImplementedError")
            for line in self.body
        )


class Class(Scope):
    def __init__(self, node: ast.ClassDef, parent: Scope) -> None:
        self.node = node
        super().__init__(node.name, node.body, parent)
        self.decorators = {last_name(each) for each in node.decorator_list}
        # These two need the whole project, which fills them in. The first has the order in which members win.
        self.lineage: list[Class] = [self]
        self.outside_bases: list[str] = []

    def method(self, name: str, skip: int = 0) -> Function | None:
        found = (it.definitions.get(name) for it in self.lineage[skip:] if name in it.bindings)
        first = next(found, None)
        return first if isinstance(first, Function) else None

    def inherits(self, *names: str) -> bool:
        return any(base.rpartition(".")[2] in names for base in self.outside_bases)

    @property
    def is_enum(self) -> bool:
        return self.inherits("Enum", "IntEnum", "StrEnum", "Flag", "IntFlag")

    @property
    def is_record(self) -> bool:
        return "dataclass" in self.decorators or any(last_name(base) == "NamedTuple" for base in self.node.bases)

    @cached_property
    def own_attributes(self) -> dict[str, ast.Attribute]:
        """Where each is first set on `self`."""
        found: dict[str, ast.Attribute] = {}
        for method in sorted(self.children, key=lambda it: it.name != "__init__"):
            if isinstance(method, Function) and method.receiver and not method.is_static:
                for node in method.nodes:
                    match node:
                        case ast.Attribute(ast.Name(method.receiver.name), name, ast.Store()):
                            found.setdefault(name, node)
        return found


def parameters_of(args: ast.arguments, owner: Scope) -> list[Parameter]:
    plain = args.posonlyargs + args.args
    defaults: list[ast.expr | None] = [*[None] * (len(plain) - len(args.defaults)), *args.defaults]
    listed: list[tuple[ast.arg | None, str, ast.expr | None]] = [
        *((arg, "plain", default) for arg, default in zip(plain, defaults, strict=True)),
        (args.vararg, "spread", None),
        *((arg, "named", default) for arg, default in zip(args.kwonlyargs, args.kw_defaults, strict=True)),
        (args.kwarg, "spreadNamed", None),
    ]
    return [Parameter(arg.arg, arg, owner, passing, arg.annotation, default) for arg, passing, default in listed if arg]


def as_definition(line: ast.stmt) -> ast.stmt:
    """`square = lambda n: n * n` defines a function as `def` does."""
    match line:
        case ast.Assign([ast.Name(name)], ast.Lambda(args, result)):
            return ast.copy_location(ast.FunctionDef(name, args, [ast.copy_location(ast.Return(result), result)]), line)
    return line


def class_made_by(name: str, call: ast.Call) -> ast.ClassDef | None:
    """The class statement that says the same as `namedtuple("Point", "x y")` or `Enum("Colour", "RED BLUE")`."""
    maker = last_name(call)
    if maker not in ("namedtuple", "Enum") or len(call.args) != 2:
        return None
    try:
        listed = ast.literal_eval(call.args[1])
        names = listed.replace(",", " ").split() if isinstance(listed, str) else list(listed)
    except ValueError, TypeError:
        return None
    if not all(isinstance(each, str) for each in names):
        return None
    if maker == "Enum":
        members: list[ast.stmt] = [ast.Assign([ast.Name(each, ast.Store())], ast.Constant(...)) for each in names]
        return ast.ClassDef(name, [ast.Name("Enum")], [], members)
    given = next((each.value for each in call.keywords if each.arg == "defaults"), None)
    defaults = given.elts if isinstance(given, ast.List | ast.Tuple) else []
    values: list[ast.expr | None] = [*[None] * (len(names) - len(defaults)), *defaults]
    fields: list[ast.stmt] = [
        ast.AnnAssign(ast.Name(each, ast.Store()), ast.Name("object"), value, 1)
        for each, value in zip(names, values, strict=False)
    ]
    return ast.ClassDef(name, [ast.Name("NamedTuple")], [], fields)
