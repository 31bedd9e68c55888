"""What Python's own functions and methods say about their arguments and results."""

from collections.abc import Sequence

from hunch_runner.search.kinds.clues import AT, EACH, KEY, PARSED, SPLIT, Clues

KINDS_BY_NAME = {
    "int": "whole",
    "float": "decimal",
    "str": "text",
    "bool": "bool",
    "list": "list",
    "tuple": "tuple",
    "set": "set",
    "dict": "dict",
}
_ONLY_OF_TEXT = {name for name in dir(str) if not hasattr(list, name)}
_OF_MATH = {"sqrt", "floor", "ceil", "pow", "log", "log2", "log10", "exp", "sin", "cos", "tan", "hypot", "radians"}
_OF_SETS = {"add", "discard", "union", "intersection", "difference", "issubset", "issuperset", "symmetric_difference"}
_OF_PATTERNS = {"match", "fullmatch", "search", "findall", "sub"}
BUILT_IN_ATTRIBUTES = {name for kind in (str, list, set, dict, float, int) for name in dir(kind)}


def items_of(whole: Clues) -> Clues:
    return whole.vote("sized", 0.1).part(EACH)


def row_of(parts: Sequence[Clues]) -> Clues:
    row = Clues("tuple")
    for at, part in enumerate(parts):
        row.holding(("field", at), part)
    return row


def list_of(item: Clues) -> Clues:
    return Clues("list").holding(EACH, item)


def function_result(name: str, args: Sequence[Clues]) -> Clues:
    first = args[0] if args else Clues()
    match name:
        case "int" | "float":
            first.part(PARSED).vote(KINDS_BY_NAME[name])
            return first.part(PARSED)
        case "len":
            first.vote("sized", 0.1)
            return Clues("whole")
        case "range" | "chr" | "bin" | "hex" | "divmod":
            for arg in args:
                arg.vote("whole", 3)
            return list_of(Clues("whole")) if name == "range" else Clues("whole" if name == "divmod" else "text")
        case "abs" | "round" | "pow":
            first.vote("number")
            return Clues("number")
        case "sum":
            return items_of(first).vote("number")
        case "min" | "max" if len(args) == 1:
            return items_of(first)
        case "min" | "max":
            for arg in args:
                first.merge(arg)
            return first
        case "sorted" | "reversed" | "list" | "tuple" | "set" | "Counter":
            return Clues(KINDS_BY_NAME.get(name, "list")).vote(name, 0.01).holding(EACH, items_of(first))
        case "enumerate":
            return list_of(row_of([Clues("whole"), items_of(first)]))
        case "zip":
            return list_of(row_of([items_of(arg) for arg in args]))
        case "any" | "all":
            items_of(first)
            return Clues("bool")
        case "ord":
            first.vote("letter", 2)
            return Clues("whole")
        case "open":
            first.vote("file", 3)
            return list_of(Clues("text"))
        case "str" | "repr" | "format":
            return Clues("text")
    return Clues(KINDS_BY_NAME.get(name, ""))


def method_result(on: Clues, name: str, args: Sequence[Clues]) -> Clues:
    first = args[0] if args else Clues()
    if name in _OF_MATH or name in ("factorial", "gcd", "isqrt"):
        for arg in args:
            arg.vote("number" if name in _OF_MATH else "whole")
        return Clues("number")
    if name in _OF_PATTERNS:
        (args[-1] if args else first).vote("text", 2)
        return Clues()
    if name in _ONLY_OF_TEXT:
        return _text_result(on.vote("text", 2), name, first)
    if name in _OF_SETS:
        on.vote("set", 1.5)
        return on.holding(EACH, first) if name in ("add", "discard") else on.merge(first)
    match name:
        case "append" | "insert" if args:
            on.vote("list", 2).holding(EACH, args[-1])
        case "extend":
            on.vote("list", 2).holding(EACH, items_of(first))
        case "remove" | "count" | "index":
            on.vote("list", 0.8 if name == "remove" else 0.2).holding(EACH, first)
            return Clues("whole")
        case "sort" | "reverse":
            on.vote("list", 2)
        case "pop":
            return on.vote("list", 0.5).part(AT)
        case "copy":
            return on
        case "get" | "setdefault":
            on.vote("dict", 2).holding(KEY, first)
            return on.part(AT).merge(args[1]) if len(args) > 1 else on.part(AT)
        case "keys" | "values":
            return list_of(on.vote("dict", 2).part(KEY if name == "keys" else AT))
        case "items":
            return list_of(row_of([on.vote("dict", 2).part(KEY), on.part(AT)]))
        case "update":
            on.vote("dict").merge(first)
    return Clues()


def _text_result(on: Clues, name: str, first: Clues) -> Clues:
    if name in ("split", "rsplit", "splitlines"):
        separators = [it for it in first.root.examples if isinstance(it, str) and it]
        on.root.separator = "\n" if name == "splitlines" else (separators or [" "])[0]
        items_of(on.part(SPLIT).vote("list")).vote("text")
        return on.part(SPLIT)
    if name == "join":
        items_of(first).vote("text", 2)
        return Clues("text")
    if name in ("startswith", "endswith", "find", "replace"):
        first.vote("text", 2)
        on.root.examples += first.root.examples
    if name.startswith("is") or name.endswith(("with", "find")):
        return Clues("whole" if name.endswith("find") else "bool")
    return on
