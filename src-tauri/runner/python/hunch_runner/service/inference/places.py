"""Reading and writing variables, attributes and items, at one point of one scope."""

import ast
from abc import ABC, abstractmethod

from hunch_runner.service.inference.hints import ANY, INT, STR, UNSET, Hint, Origin, holding, instance, join, joined
from hunch_runner.service.inference.library import VALUES, kinds_with
from hunch_runner.service.inference.state import FROM_ELSEWHERE, Facts, Round
from hunch_runner.service.inference.usage import INDEXED, SEQUENCES, SIZED
from hunch_runner.service.project import Meaning, Variable
from hunch_runner.service.scopes import Class, Function, Module, Scope


class Places(ABC):
    def __init__(self, scope: Scope, found: Round) -> None:
        self.scope, self.found, self.project, self.usage = scope, found, found.project, found.usage
        self.facts = Facts()
        self.locals: dict[str, Hint] = {}

    @abstractmethod
    def value(self, node: ast.expr) -> Hint: ...

    @abstractmethod
    def invoke(self, node: ast.AST, callees: list[Function], receiver: Hint | None, args: list[Hint]) -> Hint: ...

    def load(self, name: str) -> Hint:
        meaning = self.project.meaning(name, self.scope)
        if name in self.locals:
            elsewhere = self.found.read(Variable(self.scope, FROM_ELSEWHERE + name), self.scope)
            if isinstance(self.scope, Module):
                self.facts.shared.add(Variable(self.scope, name))
            return join(self.locals[name], elsewhere)
        if meaning == Variable(self.scope, name) and isinstance(self.scope, Class) and self.scope.parent:
            meaning = self.project.meaning(name, self.scope.parent)
        return self.meant(meaning)

    def meant(self, meaning: Meaning) -> Hint:
        if isinstance(meaning, str) and meaning in VALUES:
            return VALUES[meaning]
        if not isinstance(meaning, Variable):
            return Hint("named", of=meaning) if meaning else ANY
        if isinstance(meaning.scope, Class) and meaning.scope.is_enum:
            return instance(meaning.scope)
        value = self.found.read(meaning, self.scope)
        if isinstance(meaning.scope, Function):
            return value
        self.facts.shared.add(meaning)
        return value.with_origins([Origin(meaning)])

    def change(self, value: Hint) -> None:
        self.facts.changed |= {origin.root for origin in value.origins if origin.bond == "same"}

    def store(self, target: ast.expr, value: Hint) -> None:
        self.found.hints[target] = value
        match target:
            case ast.Name(name):
                self.bind(name, value)
            case ast.Starred(inner):
                self.store(inner, holding("list", value))
            case ast.Tuple(targets) | ast.List(targets):
                self.usage.demand(value, SIZED - {"str"})
                self.usage.sign(value, f"unpacked {len(targets)}")
                is_exact = value.kind == "row" and len(value.parts) == len(targets)
                for at, each in enumerate(targets):
                    # The positions of a tuple differ in type, so the use of one says nothing of the others.
                    part = value.parts[at] if is_exact else value.bare().element()
                    self.store(each, part.with_origins(value.inner_origins(str(at)[0])))
            case ast.Attribute(holder, name):
                self.set_attribute(self.value(holder), name, value, is_rebound=True)
            case ast.Subscript(holder, index):
                container, key = self.value(holder), self.value(index)
                self.index(container, key, index)
                self.usage.demand(container, ["list", "dict"])
                self.change(container)
                if not isinstance(index, ast.Slice | ast.Constant):
                    self.usage.demand_like(Hint("any", origins=frozenset(container.inner_origins("i"))), value)
                if not isinstance(index, ast.Slice):
                    self.add_to(holder, key, value)

    def bind(self, name: str, value: Hint, is_rebound: bool = True) -> None:
        holder = self.scope.holder_of(name) or self.scope
        if holder is self.scope:
            self.locals[name] = value
        else:
            self.found.write(Variable(holder, FROM_ELSEWHERE + name), value.stored())
            self.facts.changed |= {Variable(holder, name)} if is_rebound else set()
        if holder.children or not isinstance(holder, Function):
            self.found.write(Variable(holder, name), value.stored())

    def add_to(self, place: ast.expr, key: Hint, item: Hint) -> None:
        """The collection that `place` gives now holds `item` too."""
        old = self.found.hints.get(place, ANY)
        if old.kind not in ("list", "set", "dict", "view"):
            return
        wider = join(old, holding("dict", key, item) if old.kind == "dict" else holding(old.kind, item))
        match place:
            case ast.Name(name):
                self.bind(name, wider, is_rebound=False)
            case ast.Attribute(holder, name):
                self.set_attribute(self.found.hints.get(holder, ANY), name, wider, is_rebound=False)
            case ast.Subscript(holder, index) | ast.Call(ast.Attribute(holder, "setdefault" | "get"), [index, *_]):
                self.add_to(holder, self.found.hints.get(index, ANY), wider)

    def set_attribute(self, holder: Hint, name: str, value: Hint, is_rebound: bool) -> None:
        if is_rebound:
            self.change(holder)
        if holder.kind == "named":
            if isinstance(variable := self.project.member(holder.of, name), Variable):
                self.found.write(variable, value.stored())
                self.facts.changed.add(variable)
        elif isinstance(holder.of, Class):
            self.insist_on_member(holder, name, is_called=False)
            self.found.write(Variable(holder.of, name), value.stored())
            setters = [it for each in holder.of.lineage for it in each.children if "setter" in it.decorators]
            found = [it for it in setters if isinstance(it, Function) and it.name == name and is_rebound]
            for setter in found[:1]:
                self.invoke(setter.node, [setter], holder, [value])
        elif not holder.is_known:
            owners = self.insist_on_member(holder, name, is_called=False)
            for owner in owners if value.is_known else []:
                self.found.write(Variable(owner, name), value.stored())

    def insist_on_member(self, holder: Hint, name: str, is_called: bool) -> list[Class]:
        """Only a type that has the member will do for `holder`. Gives the student's classes among them."""

        def has(each: Class) -> bool:
            if method := each.method(name):
                return method.is_property != is_called
            return not is_called and any(name in it.bindings or name in it.own_attributes for it in each.lineage)

        owners = list(filter(has, self.project.classes))
        kinds: list[str | Class] = [*owners, *(kinds_with(name) if is_called else [])]
        if kinds:
            self.usage.demand(holder, kinds)
        elif not holder.is_known:
            # It belongs to a library, whatever else it has in common with a list or a number.
            self.usage.sign(holder, "several")
        return owners

    def attribute(self, node: ast.Attribute, holder: Hint) -> Hint:
        name = node.attr
        if holder.kind == "named":
            return self.meant(self.project.member(holder.of, name))
        self.insist_on_member(holder, name, is_called=False)
        if not isinstance(holder.of, Class):
            return (UNSET if holder.kind == "unset" else ANY).with_origins(holder.inner_origins("a"))
        family = list(dict.fromkeys(holder.of.lineage + self.project.descendants(holder.of)))
        if method := holder.of.method(name):
            overrides = [it for each in self.project.descendants(holder.of) if (it := each.method(name))]
            return self.invoke(node, overrides, holder, []) if method.is_property else Hint("named", of=method)
        if holder.of.is_enum and name in ("name", "value"):
            values = (self.found.read(Variable(holder.of, it), self.scope) for it in holder.of.bindings)
            return STR if name == "name" else joined(values)
        owners = [it for it in family if name in it.bindings or name in it.own_attributes]
        if not owners:
            return ANY.with_origins(holder.inner_origins("a"))
        value = joined(self.found.read(Variable(it, name), self.scope) for it in family)
        is_shared = not any(name in it.own_attributes or it.is_record for it in owners)
        value = join(value, self.meant(Variable(owners[0], name))) if is_shared else value
        return value.with_origins(holder.inner_origins("a"))

    def index(self, container: Hint, key: Hint, written: ast.expr) -> Hint:
        if isinstance(written, ast.Slice):
            self.usage.demand(container, SEQUENCES)
            return holding("tuple", container.element()) if container.kind == "row" else container.like()
        self.usage.demand(container, INDEXED)
        self.usage.sign(container, "keyed")
        self.usage.sign(container, "word")
        keys = Hint("any", origins=frozenset(container.inner_origins("k")))
        self.usage.demand_like(keys, key)
        if key.kind == "int":
            self.usage.sign(keys, "whole")
        elif key.kind == "str":
            self.usage.demand(container, ["dict"])
        if container.kind in ("str", "list", "tuple", "row"):
            self.usage.demand_as(key, INT)
        elif container.kind == "dict":
            self.usage.demand_like(key, container.parts[0])
        match written:
            case ast.Constant(int(at)) if container.kind == "row" and at < len(container.parts):
                return container.parts[at].with_origins(container.inner_origins("a"))
            case ast.Constant(str()):
                # The entries of a record differ in type, as a tuple's do.
                return container.bare().item().with_origins(container.inner_origins("a"))
        return container.item()
