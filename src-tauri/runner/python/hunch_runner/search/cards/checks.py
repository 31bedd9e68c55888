"""Things that a trial showed, as expectations that another trial can meet or miss."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from hunch_helpers import Kind, Match, PrintedText, same

from hunch_runner.common.frames import Json
from hunch_runner.search.api import Api
from hunch_runner.search.kinds.shapes import ANY
from hunch_runner.search.scripts.cases import value_json
from hunch_runner.search.scripts.plainness import cost_of_result
from hunch_runner.search.scripts.script import Blank, Group, Value, parts_of
from hunch_runner.search.trials.objects import comparable, is_showable
from hunch_runner.search.trials.trial import Trial

_LONGEST_PASSAGE = 160
_MOST_PASSAGES = 6
_MOST_EXACT_DECIMALS = 4


@dataclass(eq=False)
class Gives:
    """`argument` is -1 for the result. With `decimals`, the value is rounded to so many."""

    argument: int
    value: Value
    declared: Json
    decimals: int = 0

    def holds(self, trial: Trial) -> bool:
        actual = trial.result if self.argument < 0 else trial.arguments_after.get(self.argument, Blank.OTHER)
        within = 0.5 / 10**self.decimals if self.decimals else None
        return trial.returned and same(comparable(actual), comparable(self.value), within)

    def expectation(self) -> Json:
        value = value_json(self.value, self.declared)
        if self.decimals:
            value["text"] = f"{self.value:.{self.decimals}f}"
        subject = "result" if self.argument < 0 else {"argument": self.argument}
        relation = "about" if self.decimals else "is"
        return {"check": {"kind": "value", "subject": subject, "relation": relation, "value": value}}

    def cost(self) -> float:
        return cost_of_result(self.value) + 2 * bool(self.decimals)


@dataclass(eq=False)
class Throws:
    kind: type[BaseException]
    name: str

    def holds(self, trial: Trial) -> bool:
        # Each copy of the code has exception classes of its own.
        names = (kind.__qualname__ for kind in type(trial.thrown).__mro__)
        return trial.reached_last_step and self.kind.__qualname__ in names

    def expectation(self) -> Json:
        return {"check": {"kind": "throws", "exception": self.name}}

    def cost(self) -> float:
        return 0


@dataclass(eq=False)
class Prints:
    text: str

    def holds(self, trial: Trial) -> bool:
        return trial.returned and _is_found(trial.printed.find(self.text))

    def expectation(self) -> Json:
        return {"check": {"kind": "prints", "text": value_json(self.text, ANY)}}

    def cost(self) -> float:
        return len(self.text) / 20 + 5 * self.text.startswith(("==", "--"))


class PrintsNothing:
    def holds(self, trial: Trial) -> bool:
        return trial.returned and not _prints_anything(trial)

    def expectation(self) -> Json:
        return {"check": {"kind": "printsNothing"}}

    def cost(self) -> float:
        return 12


class DoesNotThrow:
    def holds(self, trial: Trial) -> bool:
        return trial.returned

    def expectation(self) -> Json:
        return {"negated": True, "check": {"kind": "throws"}}

    def cost(self) -> float:
        return 30


type Check = Gives | Throws | Prints | PrintsNothing | DoesNotThrow


def checks_of(trial: Trial, api: Api) -> list[Check]:
    """Every expectation that a card could have of this trial. There is at least one."""
    if trial.thrown is not None:
        return [_throws(type(trial.thrown), api)]
    last = trial.script.steps[-1].member
    if last is None:
        return [DoesNotThrow()]
    checks: list[Check] = [] if last.is_void else list(_gives(-1, trial.result, last.returns))
    for at, value in trial.arguments_after.items():
        checks += _gives(at, value, last.params[at]["type"])
    if _prints_anything(trial):
        texts = (it for it in dict.fromkeys(_passages(trial.printed)) if is_showable(it))
        checks += [check for check in map(Prints, list(texts)[:_MOST_PASSAGES]) if check.holds(trial)]
    elif "prints" in last.effects and not checks:
        checks.append(PrintsNothing())
    return checks or [DoesNotThrow()]


def _is_found(match: Match | None) -> bool:
    return match is not None and match.kind is Kind.FOUND


def _prints_anything(trial: Trial) -> bool:
    return bool(trial.text.strip()) and _is_found(trial.printed.find_anything())


def _gives(argument: int, exact: Value, declared: Json) -> Iterator[Gives]:
    value = _without_dust(exact)
    if any(part is Blank.OTHER or isinstance(part, float) and "e" in repr(part) for part in parts_of((value,))):
        return
    if isinstance(value, float) and 0.01 < abs(value) < 1e9 and value != round(value, _MOST_EXACT_DECIMALS):
        decimals = 4 if abs(value) < 1 else 2
        # Exactly halfway, the test's own arithmetic could go either way.
        if abs(value - round(value, decimals)) * 10**decimals < 0.49:
            yield Gives(argument, round(value, decimals), declared, decimals)
            return
    yield Gives(argument, value, declared)


def _without_dust(value: Value) -> Value:
    """A test takes 0.30000000000000004 for 0.3."""
    if isinstance(value, Group):
        return value._replace(items=tuple(map(_without_dust, value.items)))
    return round(value, 6) if isinstance(value, float) and same(value, round(value, 6)) else value


def _passages(printed: PrintedText) -> Iterator[str]:
    """Whole passages where they are short, then their ends and single lines, the latest first."""
    texts = [line.text for line in printed.lines]
    first_read = min(printed.reads, default=0)
    # What comes before the first read and again later is a menu, however it is laid out.
    menu = {line.text for line in printed.lines if line.end <= first_read and texts.count(line.text) > 1}
    runs = groupby(printed.lines, key=lambda line: line.asks_for_input or line.text in menu)
    for lines in reversed([[line.text.strip() for line in run] for asks, run in runs if not asks]):
        for count in range(min(len(lines), 12), 1, -1):
            breaks = " " if any(map(str.isalnum, "".join(lines[-count:]))) else "\n"
            ending, opening = breaks.join(lines[-count:]), breaks.join(lines[:count])
            if max(len(ending), len(opening)) <= _LONGEST_PASSAGE:
                yield from (ending, opening)
                break
        yield from (lines[-1], *lines[:2])


def _throws(thrown: type[BaseException], api: Api) -> Throws:
    """With the nearest class that a test can name."""
    for kind in thrown.__mro__:
        own = (it.name for it in api.classes.values() if ".".join(it.nesting) == kind.__qualname__)
        if name := kind.__name__ if kind.__module__ == "builtins" else next(own, ""):
            return Throws(kind, name)
    raise AssertionError("every exception is a BaseException")
