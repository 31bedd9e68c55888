"""Makes text that is being typed parse, by setting aside the lines that do not."""

import ast

from hunch_runner.common.frames import Json
from hunch_runner.service.parsing import parse
from hunch_runner.service.project import Project
from hunch_runner.service.units import module_of, modules_of, sources_of

MOST_REPAIRS = 25


def mended(path: str, text: str) -> tuple[ast.Module, bool]:
    """Its tree, with every line in its place, and whether the text was whole."""
    lines = text.split("\n")
    for repairs in range(MOST_REPAIRS):
        try:
            return parse(path, "\n".join(lines)), repairs == 0
        except SyntaxError as error:
            at = min(max(error.lineno or 1, 1), len(lines)) - 1
            is_empty_block = error.msg.startswith(("expected an indented block", "expected 'except'"))
            if is_empty_block:
                at = opener_of(lines, at, error.msg)
            lines[at] = stand_in(lines, at, is_empty_block)
    return ast.Module(), False


def indent_of(line: str) -> str:
    return line[: len(line) - len(line.lstrip())]


def opener_of(lines: list[str], at: int, complaint: str) -> int:
    if (number := complaint.rpartition(" ")[2]).isdigit():
        return int(number) - 1
    return next((before for before in range(at, -1, -1) if lines[before].strip().startswith("try")), at)


def stand_in(lines: list[str], at: int, is_empty_block: bool) -> str:
    indent = indent_of(lines[at])
    following = next((line for line in lines[at + 1 :] if line.strip()), "")
    wanted = indent + ("if 1:" if len(indent_of(following)) > len(indent) else "pass")
    if is_empty_block and lines[at].lstrip().startswith(("def ", "class ")) and "#" not in lines[at]:
        return f"{lines[at]} pass"
    return "" if lines[at] == wanted else wanted


def draft_of(unit: Json, text: str | None = None) -> tuple[Project, bool]:
    """The project, if its target held `text`, and whether that is whole."""
    target, *others = sources_of(unit)
    target = target | ({} if text is None else {"text": text})
    tree, is_whole = mended(target["path"], target["text"])
    return Project([module_of(target, tree), *modules_of(others)], []), is_whole


def index_of(text: str, offset: int) -> int:
    """From UTF-16 units to characters."""
    return len(text.encode("utf-16-le", "surrogatepass")[: offset * 2].decode("utf-16-le", "ignore"))
