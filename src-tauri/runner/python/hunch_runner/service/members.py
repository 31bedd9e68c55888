"""Describes functions, constructors, fields and programs, as `case/src/api.rs` reads them."""

import ast

from hunch_runner.common.frames import Json
from hunch_runner.service.console.menus import shared_out
from hunch_runner.service.console.tracer import traced
from hunch_runner.service.docs import doc_of
from hunch_runner.service.effects import LISTED, Effects
from hunch_runner.service.inference.hints import ANY, NONE, Hint, instance
from hunch_runner.service.project import Variable
from hunch_runner.service.scopes import Class, Function, Module, Parameter, Scope
from hunch_runner.service.scripts import argument_names

KINDS = {"int": "whole", "float": "double", "number": "double", "str": "string", "bool": "boolean"}


def is_hidden(name: str) -> bool:
    return name.startswith("_") and not (name.startswith("__") and name.endswith("__"))


def is_nameable(each: Scope) -> bool:
    """Not inside a function."""
    return each.parent is None or (not isinstance(each.parent, Function) and is_nameable(each.parent))


class Members:
    def __init__(self, effects: Effects, listed: list[Module]) -> None:
        self.effects, self.types, self.project, self.listed = effects, effects.types, effects.project, listed
        # Of the parameters described so far.
        self.functions: list[Json] = []

    def type(self, hint: Hint) -> Json:
        match hint.kind:
            case "list" | "set" | "tuple" | "row":
                return {
                    "kind": "collection",
                    "class": hint.kind.replace("row", "tuple"),
                    "of": self.type(hint.element()),
                }
            case "dict":
                return {
                    "kind": "map",
                    "class": "dict",
                    "key": self.type(hint.parts[0]),
                    "value": self.type(hint.parts[1]),
                }
            case "iterator" | "function" if hint.parts:
                name = "typing.Iterator" if hint.kind == "iterator" else "typing.Callable"
                return {"kind": "class", "name": name, "args": [self.type(part) for part in hint.parts]}
            case "object" if isinstance(hint.of, Class) and is_nameable(hint.of) and hint.of.module in self.listed:
                name = hint.of.full_name
                return (
                    {"kind": "enum", "name": name} if hint.of.is_enum else {"kind": "class", "name": name, "args": []}
                )
        return {"kind": KINDS.get(hint.kind, "any")}

    def parameter(self, parameter: Parameter) -> Json:
        hint = self.types.parameters[parameter]
        # Whatever can be looped over, a list will do for.
        described = self.type(Hint("list", hint.parts) if hint.kind == "view" else hint)
        if described.get("name") == "typing.Callable":
            function = {"type": described, "params": described["args"][:-1], "returns": described["args"][-1]}
            self.functions += [] if function in self.functions else [function]
        default = {"default": ast.unparse(parameter.default)} if parameter.default else {}
        return {"name": parameter.name, "type": described, "passing": parameter.passing, **default}

    def member(self, owner: Scope, name: str, node: ast.AST, holder: Scope, returns: Hint) -> Json:
        """`holder` is where it is written. A member from another file is placed at the start of `owner`."""
        place = node if holder.module is owner.module or not isinstance(owner, Class) else owner.node
        line = getattr(place, "lineno", 1)
        return {
            "owner": owner.full_name,
            "name": name,
            "params": [],
            "returns": self.type(returns),
            "static": isinstance(owner, Module),
            "hidden": is_hidden(name),
            "doc": doc_of(node, holder.module),
            "line": line,
            "endLine": (getattr(place, "end_lineno", None) if place is node else None) or line,
        }

    def behaviour(self, function: Function) -> Json:
        versions = [function]
        if function.is_stub and function.owner:
            versions += filter(None, (it.method(function.name) for it in self.project.descendants(function.owner)))
        does = {effect for version in versions for effect in self.effects.of(version)}
        dialogue = traced(function, self.effects)
        return {
            "effects": [effect for effect in LISTED if effect in does],
            "changes": self.effects.changes(function),
            "reads": [ask.read() for ask in dialogue.asks()],
            "prints": dialogue.printouts(),
        }

    def method(self, owner: Scope, function: Function) -> Json:
        result = self.types.result(function)
        member = self.member(owner, function.name, function.node, function, result) | self.behaviour(function)
        member |= {"returns": {"kind": "void"}} if result == NONE else {}
        return member | {"static": function.is_static, "params": [self.parameter(it) for it in function.parameters]}

    def constructor(self, made: Class) -> Json:
        parameters = self.project.constructor_parameters(made)
        start = (None if made.is_record else made.method("__init__")) or made.definitions.get("__init__")
        start = start or made.method("__post_init__")
        if isinstance(start, Function):
            member = self.member(made, made.name, start.node, start, instance(made)) | self.behaviour(start)
        else:
            member = self.member(made, made.name, made.node, made, instance(made))
            member |= {"endLine": member["line"], "doc": ""}
        return member | {"params": [self.parameter(it) for it in parameters], "hidden": False}

    def field(self, owner: Scope, name: str, node: ast.AST, holder: Scope, is_static: bool) -> Json:
        member = self.member(owner, name, node, holder, self.types.field(owner, name))
        effects = ["remembers"] if Variable(holder, name) in self.effects.lasting else []
        return member | {"static": is_static, "effects": effects}

    def program(self, module: Module, script: list[ast.stmt]) -> Json:
        dialogue = traced(module, self.effects)
        reads, menu = shared_out(dialogue.asks())
        names = argument_names(module, self.effects)
        main = self.member(module, "main", module.node, module, ANY) | {
            "returns": {"kind": "void"},
            "doc": "",
            "line": script[0].lineno,
            "endLine": script[-1].end_lineno,
            "effects": self.effects.of(module),
            "reads": reads,
            "prints": dialogue.printouts(),
        }
        if isinstance(own := module.definitions.get("main"), Function):
            main |= {"line": min(script[0].lineno, own.node.lineno), "doc": doc_of(own.node, module)}
        return {
            "main": main,
            "usesArgs": names is not None,
            "argNames": names or [],
            "menu": menu,
            "readsToEnd": dialogue.reads_to_end,
        }
