"""The results of calls, and what their arguments show."""

import ast
from abc import abstractmethod

from hunch_runner.service.inference.annotations import annotated
from hunch_runner.service.inference.hints import ANY, BOOL, NONE, STR, UNSET, Hint, holding, instance, joined, refined
from hunch_runner.service.inference.library import (
    CHANGING_FUNCTIONS,
    CHANGING_METHODS,
    Arguments,
    function_result,
    kinds_with,
    method_result,
)
from hunch_runner.service.inference.places import Places
from hunch_runner.service.inference.state import RESULT, Call
from hunch_runner.service.inference.usage import SIZED
from hunch_runner.service.nodes import dotted, text_of
from hunch_runner.service.project import Variable
from hunch_runner.service.scopes import Class, Function, Parameter

# These leave what a function takes and gives as it is.
PLAIN_DECORATORS = {
    "staticmethod",
    "classmethod",
    "property",
    "cached_property",
    "abstractmethod",
    "override",
    "setter",
}
PLAIN_DECORATORS |= {"cache", "lru_cache", "wraps", "final"}


class Calls(Places):
    @abstractmethod
    def through_lambda(self, function: Hint, args: list[Hint]) -> Hint: ...

    def call(self, node: ast.Call) -> Hint:
        receiver = self.value(node.func.value) if isinstance(node.func, ast.Attribute) else None
        plain = [self.value(arg) for arg in node.args]
        named = {each.arg or "": self.value(each.value) for each in node.keywords}
        # After `*items`, positions are unknown.
        plain = plain[: next((at for at, arg in enumerate(node.args) if isinstance(arg, ast.Starred)), None)]
        if not isinstance(node.func, ast.Attribute) or receiver is None:
            return self.apply(node, self.value(node.func), plain, named)
        name = node.func.attr
        if receiver.kind == "named":
            self.found.hints[node.func] = function = self.attribute(node.func, receiver)
            return self.apply(node, function, plain, named)
        owners = self.insist_on_member(receiver, name, is_called=True)
        if isinstance(receiver.of, Class):
            return self.call_on_object(node, node.func, receiver, plain, named)
        owners = [] if receiver.is_known else owners
        if owners and receiver.kind != "unset":
            methods = [method for owner in owners if (method := owner.method(name))]
            result = self.invoke(node, methods, receiver, plain, named, is_sure=not kinds_with(name))
            if not kinds_with(name):
                return result
        if name in CHANGING_METHODS:
            self.change(receiver)
            self.fill(node.func, receiver, plain)
        if name == "join" and plain and text_of(node.func.value):
            # With nothing between them, they may be the letters of a text.
            self.usage.sign(plain[0].element(), "word")
        result = method_result(receiver, name, plain, self.usage)
        if "key" in named:
            self.apply(node.keywords[0], named["key"], [receiver.element()], {})
        return UNSET if receiver.kind == "unset" and not result.is_known else ANY if owners else result

    def call_on_object(
        self, node: ast.Call, called: ast.Attribute, receiver: Hint, plain: list[Hint], named: dict[str, Hint]
    ) -> Hint:
        assert isinstance(receiver.of, Class)
        if isinstance(called.value, ast.Call) and dotted(called.value.func) == "super":
            method = receiver.of.method(called.attr, skip=1)
            return self.invoke(node, [method], receiver, plain, named) if method else ANY
        methods = [
            it for each in [receiver.of, *self.project.descendants(receiver.of)] if (it := each.method(called.attr))
        ]
        if methods:
            self.found.hints[called] = Hint("named", of=methods[0])
            return self.invoke(node, methods, receiver, plain, named)
        if called.attr in CHANGING_METHODS:
            self.change(receiver)
        return (
            receiver.bare()
            if called.attr == "_replace"
            else self.apply(node, self.attribute(called, receiver), plain, named)
        )

    def fill(self, called: ast.Attribute, receiver: Hint, args: list[Hint]) -> None:
        match called.attr, args:
            case ("append" | "add" | "appendleft", [item]) | ("insert", [_, item]):
                self.usage.demand_like(receiver.element(), item)
                self.add_to(called.value, UNSET, item)
            case "extend" | "update", [more]:
                self.usage.demand(more, SIZED)
                self.add_to(called.value, more.element(), more.item() if receiver.kind == "dict" else more.element())
            case "setdefault", [key, item]:
                self.add_to(called.value, key, item)
            case "remove" | "discard", [item]:
                self.usage.demand_like(item, receiver.element())

    def apply(self, node: ast.AST, function: Hint, plain: list[Hint], named: dict[str, Hint]) -> Hint:
        target = function.of
        if function.kind != "named":
            self.usage.call(function, plain)
            result = self.through_lambda(function, plain) if function.kind == "function" else ANY
            return UNSET if function.kind == "unset" else result.with_origins(function.like().inner_origins("r"))
        if isinstance(target, Function):
            is_unbound = not target.is_static and target.receiver and plain and isinstance(plain[0].of, Class)
            if is_unbound and isinstance(node, ast.Call) and len(plain) + len(named) > len(target.parameters):
                return self.invoke(node, [target], plain[0], plain[1:], named)
            return self.invoke(node, [target], None, plain, named)
        if isinstance(target, Class):
            given = self.pass_to(node, self.project.constructor_parameters(target), plain, named, is_sure=True)
            starts = filter(None, map(target.method, ["__init__", "__post_init__"]))
            self.facts.calls[node] = [Call(start, given) for start in starts]
            return holding("dict", STR, ANY) if target.inherits("TypedDict") else instance(target)
        if not isinstance(target, str):
            return ANY
        if target == "super" and isinstance(self.scope, Function) and self.scope.receiver:
            return self.load(self.scope.receiver.name)
        if target in ("isinstance", "type") and plain:
            self.usage.sign(plain[0], "several")
            return BOOL if target == "isinstance" else ANY
        if target in CHANGING_FUNCTIONS and plain:
            self.change(plain[0])
        marker = node.func if isinstance(node, ast.Call) else ast.Pass()
        arguments = Arguments(plain, named, lambda inner, args: self.apply(marker, inner, args, {}))
        return function_result(target, arguments, self.usage)

    def invoke(
        self,
        node: ast.AST,
        callees: list[Function],
        receiver: Hint | None,
        args: list[Hint],
        named: dict[str, Hint] | None = None,
        is_sure: bool = True,
    ) -> Hint:
        """Any one of `callees` may be what runs."""
        calls = []
        for callee in dict.fromkeys(callees):
            given = self.pass_to(node, callee.parameters, args, named or {}, is_sure)
            calls.append(Call(callee, given | ({callee.receiver: receiver} if callee.receiver and receiver else {})))
            if callee is self.scope and isinstance(node, ast.Call):
                self.note_countdown(node)
        self.facts.calls[node] = calls
        written = [call for call in calls if not call.callee.is_stub] or calls
        return joined(map(self.result_of, written))

    def note_countdown(self, recursion: ast.Call) -> None:
        for arg in recursion.args:
            match arg:
                case ast.BinOp(left, ast.Sub() | ast.Add(), ast.Constant(int())):
                    self.usage.sign(self.found.hints[left], "whole")

    def pass_to(
        self, node: ast.AST, parameters: list[Parameter], plain: list[Hint], named: dict[str, Hint], is_sure: bool
    ) -> dict[Parameter, Hint]:
        by_position = [it for it in parameters if it.passing == "plain"]
        given = dict(zip(by_position, plain, strict=False))
        given |= {it: named[it.name] for it in parameters if it.name in named and "spread" not in it.passing}
        for parameter in parameters:
            if parameter.passing == "spread":
                given[parameter] = holding("tuple", joined(plain[len(by_position) :]))
            elif parameter.passing == "spreadNamed":
                taken = {it.name for it in parameters} | {""}
                given[parameter] = holding("dict", STR, joined(named[it] for it in named if it not in taken))
        for parameter, value in given.items() if is_sure else []:
            self.found.sites[parameter][node] = self.as_argument(value)
            self.usage.demand_as(value, self.found.needs.get(parameter, ANY))
        return given

    def as_argument(self, value: Hint) -> Hint:
        if isinstance(value.of, Function):
            taken = [ANY for it in value.of.parameters if it.default is None and it.passing == "plain"]
            return holding("function", *taken, self.result_of(Call(value.of, {})).bare())
        return (
            ANY
            if value.kind == "named"
            else Hint(value.kind, value.bare().parts, value.of if value.kind == "object" else "")
        )

    def result_of(self, call: Call) -> Hint:
        callee = call.callee
        if callee.decorators - PLAIN_DECORATORS or isinstance(callee.node, ast.AsyncFunctionDef):
            return ANY
        inferred = ANY if callee.is_stub else self.found.read(Variable(callee, RESULT), self.scope)
        stated = annotated(callee.node.returns, callee.parent or callee, self.project)
        result = refined(stated, inferred.bare()) if stated.is_known and stated != NONE else inferred.bare()
        for root, path, bond in inferred.origins:
            if bond == "same" and isinstance(root, Parameter) and (arg := call.given.get(root)):
                result = result.with_origins(arg.inner_origins("a") if path else arg.origins)
        shared = (it for it in inferred.origins if isinstance(it.root, Variable))
        return result.with_origins(shared)
