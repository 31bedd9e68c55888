"""Finds the options of a menu in printed text."""

import re
from functools import lru_cache
from itertools import zip_longest

LETTER = r"[^\W\d_]"
KEY = rf"(\d{{1,2}}|{LETTER})"
LONGEST_LINE = 400
STYLES = [
    # [a]dd, e(x)it
    re.compile(rf"(?<![\w)\]])(?={LETTER}*[\[(]({LETTER})[\])]{LETTER})"),
    # 1. Add, q) Quit, [2] Show, 3 - Empty, 4=Stop
    re.compile(
        rf"(?<![^\s,|*(:])(?:[\[(<]{KEY}[\])>][\s.:=-]*"
        rf"|{KEY}(?:\.?\)|\.(?!{LETTER}\.)|\s*(?:[:=]>?|-+>)|\s+-+|(?<=\d)-)\s*)"
        rf"(?={LETTER}|[$£€]|(?<=\s)\d)"
    ),
    # Press 1 to add, 't' for tea
    re.compile(
        rf"(?i)(?:\b(?:press|enter|type|choose|select|hit) +|(?<![^\s,(]))['\"(\[]?{KEY}['\")\]]?"
        rf" +(?:to|for) +(?={LETTER})"
    ),
    # 1 Add
    re.compile(rf"^[\s|*]*(\d{{1,2}})\s+(?={LETTER})"),
]


@lru_cache(maxsize=256)
def options_in(shown: str) -> dict[str, str]:
    """Labels by key in printed order, or nothing unless there are at least two."""
    options: dict[str, str] = {}
    for line in shown.splitlines():
        for key, label in max((labels(line[:LONGEST_LINE], style) for style in STYLES), key=len).items():
            options.setdefault(key, label)
    return options if len(options) >= 2 else {}


def labels(line: str, style: re.Pattern[str]) -> dict[str, str]:
    """Each runs from its key to the next key."""
    keys = list(style.finditer(line))
    found: dict[str, str] = {}
    for key, following in zip_longest(keys, keys[1:]):
        label = re.sub(rf"[\[(]({LETTER})[\])]", r"\1", line[key.end() : following.start() if following else None])
        found.setdefault(next(filter(None, key.groups())), tidied(label))
    return found


def tidied(label: str) -> str:
    text = re.sub(r"(?i)(?:[\s,;:.|/*>?]|\bor\b|\band\b)+$", "", " ".join(label.split()))
    return tidied(text[:-1]) if text.endswith(")") and "(" not in text else text
