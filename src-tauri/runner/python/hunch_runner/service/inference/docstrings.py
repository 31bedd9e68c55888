"""The types that docstrings state, in the Google, NumPy and Sphinx styles or as a contract, and their doctests."""

import ast
import re

from hunch_runner.service.inference.annotations import expression_in
from hunch_runner.service.scopes import Function

SPELLINGS = {"integer": "int", "string": "str", "boolean": "bool", "dictionary": "dict", "nonetype": "None"}
TYPES = {"int", "float", "str", "bool", "number", "list", "tuple", "set", "dict", "None"}
CONTRACT = re.compile(r"\A\s*\w*\((.*)\)\s*->\s*(.+)")
RESULT = (
    r":rtype:\s*(.+)",
    r"(?im)^\s*returns?:?\s*\n(?:\s*-+\n)?\s*([^:\n]+)(?::|$)",
    r"(?im)^\s*returns?: *([^:\n]+)",
)


def documented(function: Function, name: str) -> ast.expr | None:
    """The type of a parameter, as an annotation."""
    text = ast.get_docstring(function.node) or ""
    if function.name == "__init__" and function.owner:
        text += "\n" + (ast.get_docstring(function.owner.node) or "")
    if not text.strip():
        return None
    names = [parameter.name for parameter in function.parameters]
    if contract := CONTRACT.match(text):
        types = re.split(r",(?![^\[(]*[\])])", contract[1])
        types = types[1:] if function.receiver and len(types) == len(names) + 1 else types
        if len(types) == len(names):
            return written(types[names.index(name)])
    start = rf"(?m)^\s*(?:[-*] *|(?:Args|Parameters): *)?\**{name}"
    places = (rf":type {name}:\s*(.+)", rf":param (.+) {name}:", start + r" *\((.+?)\)", start + r" *(?::|--?) *(.+)")
    return first_in(text, places)


def documented_result(function: Function) -> ast.expr | None:
    text = ast.get_docstring(function.node) or ""
    return written(contract[2]) if (contract := CONTRACT.match(text)) else first_in(text, RESULT)


def first_in(text: str, places: tuple[str, ...]) -> ast.expr | None:
    found = (written(match[1]) for place in places if (match := re.search(place, text)))
    return next((each for each in found if each), None)


def written(text: str) -> ast.expr | None:
    """Only a type and nothing else counts, since "number of rows" is prose."""
    text = re.sub(r"(?i),\s*(optional|default).*|\s+-+\s.*|^an? ", "", text.strip()).rstrip(". ")
    words = [spelled(word) for word in re.split(r"(\w+)", text)]
    text = "".join(words)
    while (nested := re.sub(r"\b(list|set|tuple) of (.+)", r"\1[\2]", text, count=1)) != text:
        text = nested.replace("tuple[", "Tuple[")
    node = expression_in(re.sub(r"Tuple\[(\w+)\]", r"tuple[\1, ...]", text))
    return node if isinstance(node, ast.Name | ast.Subscript | ast.BoolOp | ast.BinOp) else None


def spelled(word: str) -> str:
    for form in (word.lower(), word.lower().removesuffix("s")):
        if SPELLINGS.get(form, form) in TYPES:
            return SPELLINGS.get(form, form)
    return word


def doctests(tree: ast.Module) -> list[ast.stmt]:
    found = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef):
            for example in re.findall(r"(?m)^\s*>>> (.*(?:\n\s*\.\.\. .*)*)", ast.get_docstring(node) or ""):
                try:
                    found += ast.parse(re.sub(r"(?m)^\s*\.\.\. ", "", example[:1000])).body
                except SyntaxError, ValueError, MemoryError, RecursionError:
                    continue
    return found
