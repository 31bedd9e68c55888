"""Walks statements once each, in the order that they run, telling a dialogue of branches and loops."""

import ast
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from hunch_runner.service.console.dialogue import MAYBE, YES, Condition, Dialogue, all_of, any_of, fixed, negated
from hunch_runner.service.console.known import Answer, Items, Known, condition_of, equal, joined, one_of
from hunch_runner.service.console.options import options_in
from hunch_runner.service.effects import Effects
from hunch_runner.service.nodes import DEFINITIONS, dotted, is_main_guard, last_name, leaves, walk
from hunch_runner.service.project import Variable
from hunch_runner.service.scopes import Scope

PROGRAM = object()
MOST_UNROLLED = 20


@dataclass(eq=False)
class Frame:
    scope: Scope
    asked_before: int
    results: list[Known] = field(default_factory=list)
    # Each running loop is the conditions under which `break` leaves it.
    loops: list[list[Condition]] = field(default_factory=list)


class Flow(ABC):
    def __init__(self, effects: Effects) -> None:
        self.effects, self.project = effects, effects.project
        self.dialogue = Dialogue()
        self.frames: list[Frame] = []
        # An attribute is known by its name alone.
        self.variables: dict[Variable | str, Known] = {}
        self.is_unrolling = False

    @abstractmethod
    def value(self, node: ast.AST | None) -> Known: ...

    @abstractmethod
    def assign(self, target: ast.expr, given: ast.expr) -> Known: ...

    @property
    def frame(self) -> Frame:
        return self.frames[-1]

    def key(self, node: ast.AST) -> Variable | str:
        meaning = self.project.resolve(node, self.frame.scope)
        return meaning if isinstance(meaning, Variable) else node.attr if isinstance(node, ast.Attribute) else ""

    def keep(self, target: ast.AST, value: Known) -> None:
        if isinstance(target, ast.Tuple | ast.List):
            items = value.items if isinstance(value, Items) else ()
            for at, each in enumerate(target.elts):
                self.keep(each, items[at] if len(items) == len(target.elts) else None)
        elif key := self.key(target):
            self.variables[key] = value

    def run(self, scope: Scope) -> Known:
        self.frames.append(frame := Frame(scope, len(self.dialogue.every_ask)))
        self.block(scope.body)
        self.dialogue.land(self.frames.pop())
        result = frame.results[0] if frame.results else None
        for other in frame.results[1:]:
            result = one_of(result, other)
        return result

    def block(self, lines: list[ast.stmt]) -> None:
        for line in lines:
            self.statement(line)

    def statement(self, node: ast.stmt) -> None:
        match node:
            case ast.Assign([first, *others], given):
                value = self.assign(first, given)
                for target in others:
                    self.keep(target, value)
            case ast.AnnAssign(target, _, given) if given:
                self.assign(target, given)
            case ast.AugAssign(target, _, given):
                old, added = self.value(target), self.assign(target, given)
                self.keep(target, joined([old, added]) if self.is_text(target) else None)
            case ast.If(_, then) if is_main_guard(node):
                self.block(then)
            case ast.If(test, then, otherwise):
                condition = condition_of(self.value(test))
                self.either([(condition, then), (negated(condition), otherwise)])
            case ast.Match():
                self.select(node)
            case ast.Try() | ast.TryStar():
                self.attempt(node)
            case ast.While():
                self.while_loop(node)
            case ast.For():
                self.for_loop(node)
            case ast.Return(given):
                self.frame.results.append(self.value(given))
                self.dialogue.jump(self.frame, fixed(YES))
            case ast.Break() | ast.Continue() if self.frame.loops:
                if isinstance(node, ast.Break):
                    self.frame.loops[-1].append(all_of(self.dialogue.guards))
                self.dialogue.jump(self.frame.loops[-1], fixed(YES))
            case ast.With(items, body):
                for item in items:
                    self.value(item.context_expr)
                self.block(body)
            case ast.Raise():
                self.dialogue.jump(PROGRAM if "exits" in self.effects.own(node) else self.frame, fixed(YES))
            case _ if not isinstance(node, DEFINITIONS):
                self.value(node)

    def is_text(self, node: ast.AST) -> bool:
        hint = self.effects.found.hints.get(node)
        return hint is not None and hint.kind == "str"

    def branch[T](self, condition: Condition, code: Callable[[], T]) -> T:
        self.dialogue.enter(condition)
        result = code()
        self.dialogue.guards.pop()
        return result

    def either(self, ways: list[tuple[Condition, list[ast.stmt]]]) -> None:
        """Text printed on only some ways is no prompt for what follows. If all print, the first counts."""
        screen, before = self.dialogue.screen, self.variables
        ends = []
        for condition, lines in ways:
            self.dialogue.screen, self.variables = screen, dict(before)
            self.branch(condition, partial(self.block, lines))
            ends.append((leaves(lines), self.dialogue.screen, self.variables))
        going_on = [end for end in ends if not end[0]] or ends
        screens = [end[1] for end in going_on]
        self.dialogue.screen = screen if screen in screens else screens[0]
        self.variables = {}
        for _, _, variables in going_on:
            for key, value in variables.items():
                self.variables[key] = one_of(self.variables[key], value) if key in self.variables else value
        # A loop that is left from here still has what was typed.
        self.variables = {key: value for end in ends for key, value in end[2].items()} | self.variables

    def select(self, node: ast.Match) -> None:
        subject, untaken = self.value(node.subject), fixed(YES)
        ways = []
        for case in node.cases:
            labels = case.pattern.patterns if isinstance(case.pattern, ast.MatchOr) else [case.pattern]
            matches = any_of(
                [
                    equal(subject, self.value(it.value))
                    if isinstance(it, ast.MatchValue)
                    else fixed(YES if isinstance(it, ast.MatchAs) and not it.pattern else MAYBE)
                    for it in labels
                ]
            )
            matches = all_of([matches, fixed(MAYBE if case.guard else YES)])
            ways.append((all_of([untaken, matches]), case.body))
            untaken = all_of([untaken, negated(matches)])
        self.either([*ways, (untaken, [])])

    def attempt(self, node: ast.Try | ast.TryStar) -> None:
        jumps = len(self.dialogue.jumps)
        self.block(node.body + node.orelse)
        # A handler runs just when the jumps of the body were not reached.
        taken, self.dialogue.jumps = self.dialogue.jumps[jumps:], self.dialogue.jumps[:jumps]
        for handler in node.handlers:
            self.dialogue.reads_to_end |= any(last_name(it) == "EOFError" for it in walk(filter(None, [handler.type])))
            self.either([(fixed(MAYBE), []), (fixed(MAYBE), handler.body)])
        self.dialogue.jumps += taken
        self.block(node.finalbody)

    def loop(self, node: ast.AST, turn: Callable[[list[Condition]], Condition]) -> None:
        """`turn` walks the loop once, and gives the condition under which it goes on."""
        breaks: list[Condition] = []
        self.forget_changes(node)
        self.frame.loops.append(breaks)
        self.dialogue.loops.append(object())
        breaks.append(negated(turn(breaks)))
        self.dialogue.loops.pop()
        self.dialogue.land(self.frame.loops.pop())
        self.dialogue.jump(self.frame, negated(any_of(breaks)))

    def forget_changes(self, node: ast.AST) -> None:
        """A counter or a flag does not keep its first value, and one pass cannot tell which it has."""
        for part in walk([node]):
            is_stored = isinstance(part, ast.Name | ast.Attribute) and isinstance(part.ctx, ast.Store)
            if is_stored and not isinstance(self.variables.get(self.key(part)), Answer):
                self.keep(part, None)

    def while_loop(self, node: ast.While) -> None:
        tested = [self.key(it) for it in ast.walk(node.test) if isinstance(it, ast.Name | ast.Attribute)]
        first = {key: self.variables.get(key) for key in tested}
        mark = len(self.dialogue.every_ask)

        def turn(breaks: list[Condition]) -> Condition:
            goes_on = condition_of(self.value(node.test))
            self.dialogue.jump(breaks, negated(goes_on))
            self.block(node.body)
            for key, earlier in first.items():
                now = self.variables.get(key)
                if (
                    isinstance(earlier, Answer)
                    and isinstance(now, Answer)
                    and now.ask in self.dialogue.every_ask[mark:]
                ):
                    now.ask.again_of = earlier.ask
                    earlier.ask.original.loops |= now.ask.loops
                    earlier.ask.original.compared_with |= now.ask.compared_with
            is_idle = not self.effects.within(ast.walk(node.test), self.frame.scope) & {"reads", "prints"}
            return condition_of(self.value(node.test)) if is_idle else goes_on

        self.loop(node, turn)
        self.block(node.orelse)

    def for_loop(self, node: ast.For) -> None:
        items = self.value(node.iter)
        does = self.effects.within(walk(node.body), self.frame.scope)
        is_listing = all(isinstance(line, ast.Expr) for line in node.body) and "reads" not in does
        if isinstance(items, Items) and 0 < len(items.items) <= MOST_UNROLLED and is_listing and not self.is_unrolling:
            # A menu is often printed from a list, but any other list is data.
            lines, self.is_unrolling = dict(self.dialogue.lines), True
            for item in items.items:
                self.keep(node.target, item)
                self.block(node.body)
            screen = self.dialogue.screen
            if not options_in(screen):
                self.dialogue.lines = lines
                self.keep(node.target, None)
                self.block(node.body)
            self.dialogue.screen, self.is_unrolling = screen, False
            return

        def turn(_: list[Condition]) -> Condition:
            if self.effects.outside_name(node.iter) == "sys.stdin":
                self.dialogue.reads_to_end = True
                ask = self.dialogue.ask()
                ask.variable = dotted(node.target)
                self.keep(node.target, Answer(ask))
            self.block(node.body)
            return fixed(MAYBE)

        self.loop(node, turn)
        self.block(node.orelse)
