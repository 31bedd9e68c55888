"""What a program has printed and asked so far, and the branches and loops that it is in."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cache

from hunch_runner.common.frames import Json
from hunch_runner.service.console.options import options_in

# Stands for a value in text that is otherwise written out.
BLANK = "\0"
MOST_LINES, LONGEST_LINE, LONGEST_PROMPT, LONGEST_SCREEN = 12, 60, 200, 10_000
# In this order, "and" is the lesser of two and "or" the greater.
NO, MAYBE, YES = range(3)

# A test in the program, as far as it depends on the key that was typed at a menu.
type Condition = Callable[[Ask, str], int]


def fixed(truth: int) -> Condition:
    return lambda _choice, _key: truth


def negated(condition: Condition) -> Condition:
    return lambda choice, key: YES - condition(choice, key)


def all_of(parts: Iterable[Condition]) -> Condition:
    kept = list(parts)
    # Conditions share their parts, which would otherwise be worked out exponentially often.
    return cache(lambda choice, key: min((part(choice, key) for part in kept), default=YES))


def any_of(parts: Iterable[Condition]) -> Condition:
    return negated(all_of(map(negated, parts)))


@dataclass(eq=False)
class Ask:
    """One place at which a program takes typed input."""

    prompt: str
    # Everything printed since the ask before.
    shown: str
    guards: list[Condition]
    # These must hold too, or the program would have jumped past it.
    still_running: list[Condition]
    loops: set[object]
    kind: str = "line"
    variable: str = ""
    compared_with: set[str] = field(default_factory=set)
    # It only asks again what that one asked before the loop.
    again_of: Ask | None = None

    @property
    def original(self) -> Ask:
        return self.again_of.original if self.again_of else self

    def read(self) -> Json:
        takes_words = any(key[:1].isalpha() for key in self.compared_with)
        return {
            "kind": "line" if takes_words else self.kind,
            "prompt": self.prompt,
            "variable": self.variable,
            "repeats": bool(self.loops),
            "optional": bool(self.guards),
        }


class Dialogue:
    def __init__(self) -> None:
        self.screen = ""
        self.reads_to_end = False
        self.every_ask: list[Ask] = []
        self.lines: dict[str, None] = {}
        self.guards: list[Condition] = []
        self.loops: list[object] = []
        self.jumps: list[tuple[object, Condition]] = []

    def asks(self) -> list[Ask]:
        return [ask for ask in self.every_ask if not ask.again_of]

    def show(self, text: str) -> None:
        self.screen = (self.screen + text)[-LONGEST_SCREEN:]

    def print(self, versions: tuple[str, ...]) -> None:
        self.show(versions[0])
        self.lines |= dict.fromkeys(line.strip() for text in versions for line in text.splitlines())

    def ask(self) -> Ask:
        shown = self.screen.replace(BLANK, "")
        lines = [" ".join(line.split()) for line in shown.splitlines() if line.strip()]
        # A bare "> " gives way to the question above it.
        worded = [line for line in lines if letters_of(line)] or lines or [it.prompt for it in self.every_ask] or [""]
        still_running = [untaken for _, untaken in self.jumps]
        ask = Ask(worded[-1][-LONGEST_PROMPT:], shown, list(self.guards), still_running, set(self.loops))
        self.every_ask.append(ask)
        self.screen = ""
        return ask

    def enter(self, condition: Condition) -> None:
        def guard(choice: Ask, key: str) -> int:
            # A branch that holds the menu itself has been taken.
            return YES if guard in choice.guards else condition(choice, key)

        self.guards.append(guard)

    def jump(self, scope: object, condition: Condition) -> None:
        """Skips the rest of `scope` when `condition` holds at the present point."""
        self.jumps.append((scope, negated(all_of([*self.guards, condition]))))

    def land(self, scope: object) -> None:
        self.jumps = [jump for jump in self.jumps if jump[0] is not scope]

    def printouts(self) -> list[str]:
        """In source order, without prompts and menus."""
        prompts = {letters_of(ask.prompt) for ask in self.every_ask} | {""}
        options = [option for ask in self.every_ask for option in options_in(ask.shown).items() if option[1]]

        def is_option(line: str) -> bool:
            words = " ".join(line.replace(BLANK, "").split())
            return any(key in words and label in words for key, label in options)

        lines = (line for line in self.lines if letters_of(line) not in prompts and not is_option(line))
        return list(dict.fromkeys(line.replace(BLANK, "_")[:LONGEST_LINE].strip() for line in lines))[:MOST_LINES]


def letters_of(text: str) -> str:
    return "".join(filter(str.isalpha, text))
