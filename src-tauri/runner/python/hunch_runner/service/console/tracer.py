"""Follows text to the screen and answers into variables, through the calls that a project makes."""

import ast
from functools import partial
from itertools import pairwise

from hunch_runner.service.console.dialogue import MAYBE, NO, YES, Condition, Dialogue, all_of, any_of, fixed, negated
from hunch_runner.service.console.flow import PROGRAM, Flow, Frame
from hunch_runner.service.console.known import (
    Answer,
    Check,
    Items,
    Known,
    LookedUp,
    Text,
    Whole,
    comparison,
    condition_of,
    equal,
    joined,
    one_of,
    separated,
    text,
    versions_of,
    with_format,
    with_percent,
)
from hunch_runner.service.effects import Effects
from hunch_runner.service.nodes import dotted, last_name
from hunch_runner.service.project import Variable
from hunch_runner.service.scopes import Function, Scope

# Following every call can take exponential time, so a trace has a budget.
MOST_CALLS, DEEPEST_CALL, MOST_ASKS, MOST_ITEMS = 300, 12, 200, 40
SAME_ANSWER = {"strip", "lstrip", "rstrip", "lower", "upper", "casefold", "title", "capitalize", "replace"}
PARSERS = {"int": "int", "float": "decimal", "eval": "decimal", "decimal.Decimal": "decimal"}
WHOLE_INPUT = {"sys.stdin.read", "sys.stdin.readlines", "fileinput.input"}


def traced(scope: Scope, effects: Effects) -> Dialogue:
    tracer = Tracer(effects)
    if effects.does[scope] & {"prints", "reads"}:
        tracer.run(scope)
    return tracer.dialogue


class Tracer(Flow):
    calls_followed = 0

    def value(self, node: ast.AST | None) -> Known:
        match node:
            case None:
                return None
            case ast.Constant(constant):
                if isinstance(constant, bool):
                    return Check(fixed(YES if constant else NO))
                return (
                    text(constant)
                    if isinstance(constant, str)
                    else Whole(constant)
                    if isinstance(constant, int)
                    else None
                )
            case ast.Name() | ast.Attribute() if dotted(node):
                return self.load(node)
            case ast.JoinedStr(parts):
                return joined([self.value(part) for part in parts])
            case ast.FormattedValue(shown):
                return self.value(shown)
            case ast.BinOp(left, how, right):
                return self.operate(node, self.value(left), how, self.value(right))
            case ast.Compare(first, hows, others):
                sides = pairwise([self.value(each) for each in [first, *others]])
                return Check(all_of([comparison(a, how, b) for how, (a, b) in zip(hows, sides, strict=True)]))
            case ast.BoolOp(how, operands):
                values = [self.value(each) for each in operands]
                if isinstance(values[0], Answer) and isinstance(how, ast.Or):
                    return values[0]
                return Check((all_of if isinstance(how, ast.And) else any_of)(map(condition_of, values)))
            case ast.UnaryOp(ast.Not(), operand):
                return Check(negated(condition_of(self.value(operand))))
            case ast.IfExp(test, then, otherwise):
                holds = condition_of(self.value(test))
                one = self.branch(holds, partial(self.value, then))
                found = one_of(one, self.branch(negated(holds), partial(self.value, otherwise)))
                return Text(found.versions) if isinstance(found, Text) else found
            case ast.NamedExpr(target, given):
                return self.assign(target, given)
            case ast.List(items) | ast.Tuple(items) | ast.Set(items) if len(items) <= MOST_ITEMS:
                return Items(tuple(map(self.value, items)))
            case ast.Dict(keys, entries) if len(keys) <= MOST_ITEMS:
                return Items(tuple(map(self.value, keys)), tuple(map(self.value, entries)))
            case ast.Subscript(holder, index):
                return self.look_up(self.value(holder), self.value(index))
            case ast.Call():
                return self.call(node)
            case ast.ListComp() | ast.SetComp() | ast.DictComp() | ast.GeneratorExp():
                self.comprehension(node)
                return None
            case ast.Lambda():
                return None
        for child in ast.iter_child_nodes(node):
            self.value(child)
        return None

    def load(self, node: ast.expr) -> Known:
        key = self.key(node)
        if key not in self.variables and isinstance(key, Variable) and not isinstance(key.scope, Function):
            self.variables[key] = None
            self.variables[key] = self.constant(key)
        meaning = self.project.resolve(node, self.frame.scope)
        return meaning if isinstance(meaning, Function) else self.variables.get(key)

    def constant(self, variable: Variable) -> Known:
        scope, name = variable
        for line in scope.body if len(scope.bindings[name]) == 1 and variable not in self.effects.lasting else []:
            match line:
                case ast.Assign([ast.Name(variable.name)], given) | ast.AnnAssign(ast.Name(variable.name), _, given):
                    if given and not self.effects.within(ast.walk(given), scope):
                        self.frames.append(Frame(scope, 0))
                        found = self.value(given)
                        self.frames.pop()
                        return found
        return None

    def operate(self, node: ast.BinOp, left: Known, how: ast.operator, right: Known) -> Known:
        match left, how, right:
            case Whole(a, True), ast.Add(), Whole(b):
                return Whole(a + b, is_label=True)
            case Text() as pattern, ast.Mod(), _:
                return with_percent(pattern, list(right.items) if isinstance(right, Items) else [right])
            case (Text((rule,)), ast.Mult(), Whole(times)) | (Whole(times), ast.Mult(), Text((rule,))):
                return text(rule[:80] * min(times, 80))
            case _, ast.Add(), _ if isinstance(left, Text) or isinstance(right, Text):
                return joined([left, right])
        return None

    def look_up(self, holder: Known, index: Known) -> Known:
        match holder, index:
            case Answer(), Whole(0):
                return holder
            case Items(keys, entries), Answer() if entries:
                return LookedUp(tuple((equal(index, key), entry) for key, entry in zip(keys, entries, strict=True)))
            case Items(keys, entries), Text() | Whole() if entries:
                return entries[keys.index(index)] if index in keys else None
            case Items(items, ()), Whole(at) if 0 <= at < len(items):
                return items[at]
            case LookedUp(options), Whole() | Text():
                return LookedUp(tuple((when, self.look_up(entry, index)) for when, entry in options))
        return None

    def comprehension(self, node: ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp) -> None:
        for loop in node.generators:
            self.value(loop.iter)

        def turn(_: list[Condition]) -> Condition:
            if any(self.effects.outside_name(loop.iter) == "sys.stdin" for loop in node.generators):
                self.dialogue.reads_to_end = True
                self.dialogue.ask()
            for part in [node.key, node.value] if isinstance(node, ast.DictComp) else [node.elt]:
                self.value(part)
            return fixed(MAYBE)

        self.loop(node, turn)

    def assign(self, target: ast.expr, given: ast.expr) -> Known:
        if isinstance(target, ast.Tuple) and isinstance(given, ast.Tuple) and len(target.elts) == len(given.elts):
            return Items(tuple(map(self.assign, target.elts, given.elts, strict=True)))
        value = self.named(", ".join(map(last_name, getattr(target, "elts", [target]))), given)
        # A flag that is set elsewhere too says nothing about a menu's key.
        self.keep(target, None if isinstance(given, ast.Constant) and isinstance(value, Check) else value)
        return value

    def named(self, name: str, given: ast.expr) -> Known:
        """Evaluates an expression, and names what it reads or parses after the variable that it is for."""
        mark = len(self.dialogue.every_ask)
        value = self.value(given)
        asked = self.dialogue.every_ask[mark:]
        is_parsed = isinstance(given, ast.Call) and self.effects.outside_name(given.func) in PARSERS
        if name and isinstance(value, Answer) and (value.ask in asked or is_parsed):
            value.ask.original.variable = name
        for ask in asked:
            ask.variable = ask.variable or name
        return value

    def call(self, node: ast.Call) -> Known:
        name, called = self.effects.outside_name(node.func), node.func
        calls = self.effects.found.facts[self.frame.scope].calls.get(node, [])
        callees = [it.callee for it in calls if not it.callee.is_stub]
        receiver = self.value(called.value if isinstance(called, ast.Attribute) else called)
        names = [it.name for it in callees[0].parameters] if callees else []
        if isinstance(called, ast.Attribute) and called.attr in ("append", "add"):
            names = names or [last_name(called.value)]
        args = [self.named(names[at] if at < len(names) else "", arg) for at, arg in enumerate(node.args)]
        named = {it.arg or "": self.named(it.arg if it.arg in names else "", it.value) for it in node.keywords}
        if isinstance(receiver, LookedUp) and not isinstance(called, ast.Attribute):
            for when, entry in receiver.options:
                if isinstance(entry, Function):
                    self.aside(when, entry, args, named)
            return None
        if len(callees) > 1 and callees[0].name != "__init__":
            for callee in callees:
                self.aside(fixed(MAYBE), callee, args, named)
            return None
        if callees:
            return [self.follow(callee, args, named) for callee in callees][0]
        if isinstance(called, ast.Attribute) and receiver:
            return self.method(receiver, called.attr, args)
        return self.library(node, name, args, named)

    def aside(self, when: Condition, callee: Function, args: list[Known], named: dict[str, Known]) -> None:
        screen = self.dialogue.screen
        self.branch(when, partial(self.follow, callee, args, named))
        self.dialogue.screen = screen

    def follow(self, callee: Function, args: list[Known], named: dict[str, Known]) -> Known:
        for frame in self.frames:
            if frame.scope is callee:
                # Calling itself to ask again is a loop by other means.
                for ask in self.dialogue.every_ask[frame.asked_before :]:
                    ask.loops.add(frame)
                return None
        matters = self.effects.does[callee] & {"prints", "reads", "exits"} or any(isinstance(it, Answer) for it in args)
        if not (matters or self.effects.types.returned(callee).kind == "str"):
            return None
        self.calls_followed += 1
        if self.calls_followed > MOST_CALLS or len(self.frames) > DEEPEST_CALL:
            return None
        for at, parameter in enumerate(callee.parameters):
            default = self.value(parameter.default) if isinstance(parameter.default, ast.Constant) else None
            given = args[at] if at < len(args) else named.get(parameter.name, default)
            self.variables[Variable(callee, parameter.name)] = None if "spread" in parameter.passing else given
        return self.run(callee)

    def method(self, receiver: Known, name: str, args: list[Known]) -> Known:
        match receiver, name, args:
            case Answer(), _, _ if name in SAME_ANSWER:
                return receiver
            case Answer(), "startswith", [start]:
                return Check(equal(receiver, start))
            case Text() as pattern, "format", _:
                return with_format(pattern, args)
            case Text(), "join", [Items(items)] if items:
                return separated(items, receiver)
            case Text(versions, is_picked), "upper" | "lower" | "title" | "strip" | "capitalize", []:
                return Text(tuple(getattr(it, name)() for it in versions), is_picked)
            case Text(), "center" | "ljust" | "rjust", _:
                return receiver
            case Items(keys, entries), "items" | "keys" | "values", [] if entries:
                labels = tuple(Whole(it.number, is_label=True) if isinstance(it, Whole) else it for it in keys)
                pairs = tuple(Items(pair) for pair in zip(labels, entries, strict=True))
                return Items({"items": pairs, "keys": labels, "values": entries}[name])
            case Items(), "get", [key, *_]:
                return self.look_up(receiver, key)
        return None

    def library(self, node: ast.Call, name: str, args: list[Known], named: dict[str, Known]) -> Known:
        first, does = args[0] if args else None, self.effects.own(node)
        if "prints" in does:
            end = named.get("end", text("\n")) if name == "print" else text("")
            shown = Text(versions_of(first)) if len(args) == 1 else separated(args, named.get("sep", text(" ")))
            self.dialogue.print(joined([shown, end]).versions)
        elif "reads" in does and len(self.dialogue.every_ask) < MOST_ASKS:
            self.dialogue.show(versions_of(first)[0] if args else "")
            ask = self.dialogue.ask()
            ask.loops |= {node} if name in WHOLE_INPUT else set()
            self.dialogue.reads_to_end |= bool(ask.loops) and name.startswith(("sys.stdin", "fileinput"))
            return Answer(ask)
        elif "exits" in does:
            self.dialogue.jump(PROGRAM, fixed(YES))
        elif name in PARSERS and isinstance(first, Answer):
            if first.ask.original.kind == "line":
                first.ask.original.kind = PARSERS[name]
            return first
        elif name == "enumerate" and isinstance(first, Items):
            start = args[1] if len(args) > 1 else named.get("start", Whole(0))
            numbered = enumerate(first.items, start.number if isinstance(start, Whole) else 0)
            return Items(tuple(Items((Whole(at, is_label=True), item)) for at, item in numbered))
        return first if name in ("str", "abs", "textwrap.dedent") else None
