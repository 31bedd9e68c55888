"""What a person would give for a variable of a certain name."""

import re
from functools import cache

from hunch_runner.search.kinds.clues import Example

_TYPICAL: dict[str, tuple[Example, ...]] = {
    "name owner player customer student user username author friend person who": ("Sam", "Ana", "Lee"),
    "title book song film movie": ("Dune", "Emma", "Jaws"),
    "item product key fruit food topping task": ("apple", "pear", "milk"),
    "word letters string str s": ("cat", "hello", "level"),
    "text sentence phrase message line": ("the cat sat", "hello world", "cat"),
    "letter char ch character": ("a", "e", "t"),
    "prompt question": ("Your answer? ",),
    "email": ("sam@mail.com",),
    "password": ("Secret123", "secret"),
    "age": (20, 30, 10, 70),
    "year": (2023, 2024, 2000, 1900),
    "mark score grade": (75, 50, 95, 85, 65),
    "balance salary total bill": (100, 200, 50),
    "amount price cost percent rate": (20, 10, 50),
    "weight": (70, 80),
    "seconds minutes": (90, 200, 45),
    "celsius fahrenheit temperature temp": (20, 100, 30),
}
_MANY = ("s", "list", "lst", "data", "arr", "row", "board", "grid", "matrix")
_BY_WORD = {word: values for words, values in _TYPICAL.items() for word in words.split()}


@cache
def typical_for(name: str) -> tuple[Example, ...]:
    """The last word that says anything decides, so `player_score` is a score."""
    words = [word.lower() for word in re.findall("[A-Z]+(?![a-z])|[A-Z]?[a-z]+", name)]
    found = (_BY_WORD.get(word) or _BY_WORD.get(word.removesuffix("s")) for word in reversed(words))
    return next(filter(None, found), ())


def is_plural(name: str) -> bool:
    return len(name) > 2 and name.endswith(_MANY) and not name.endswith(("ss", "us"))
