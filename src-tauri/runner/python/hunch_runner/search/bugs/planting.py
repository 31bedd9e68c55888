"""The service's `mutate`: names each edit, draws a fair sample, and gives the source with each bug in it."""

import ast
import hashlib
import warnings
from collections import Counter
from collections.abc import Collection, Iterator
from typing import NamedTuple

from hunch_runner.common.frames import Json, Refusal, Send
from hunch_runner.search.bugs.edits import Edit, EditFinder
from hunch_runner.search.bugs.off_limits import off_limits
from hunch_runner.search.kinds.usage import Usage

# Every bug carries the whole file, and all must fit in one frame.
_MOST_BYTES = 24 << 20


class _Mutant(NamedTuple):
    id: str
    member: str
    reach: list[int]
    edit: Edit


def mutate(request: Json, send: Send) -> Json:
    path = request["unit"]["target"]
    text = next(source["text"] for source in request["unit"]["sources"] if source["path"] == path)
    try:
        return plant(path, text, request.get("lines"), request.get("limit"))
    except SyntaxError as error:
        raise Refusal(f"{path} has a syntax error on line {error.lineno}. Mend that first.") from None


def plant(path: str, text: str, lines: Collection[int] | None = None, most: int | None = None) -> Json:
    """With `lines`, only in those."""
    source = text.encode().splitlines(keepends=True)
    with warnings.catch_warnings(action="ignore"):
        mutants = [it for it in _mutants(path, ast.parse(text), source) if lines is None or it.edit.line in lines]
        wanted = min(len(mutants) if most is None else most, _MOST_BYTES // (len(text) + 1))
        drawn: dict[str, str] = {}
        planted = len(mutants)
        for mutant in _fairest_first(mutants) if wanted < planted else mutants:
            if len(drawn) == wanted:
                break
            at = mutant.edit.line - 1
            changed = b"".join([*source[:at], _applied(mutant.edit, source), *source[at + 1 :]]).decode()
            try:
                compile(changed, path, "exec", dont_inherit=True)
                drawn[mutant.id] = changed
            except SyntaxError:
                planted -= 1
    bugs = [
        {
            "id": it.id,
            "line": it.edit.line,
            "method": it.member.rpartition(".")[2],
            "change": it.edit.change,
            "before": source[it.edit.line - 1].decode().rstrip(),
            "after": _applied(it.edit, source).decode().rstrip(),
            "reach": it.reach,
            "classes": {path: drawn[it.id]},
        }
        for it in mutants
        if it.id in drawn
    ]
    return {"bugs": bugs, "planted": planted}


def _applied(edit: Edit, source: list[bytes]) -> bytes:
    line = source[edit.line - 1]
    return line[: edit.start] + edit.text.encode() + line[edit.end :]


def _mutants(path: str, tree: ast.Module, source: list[bytes]) -> list[_Mutant]:
    finder, spared = EditFinder(source, Usage({path: tree})), off_limits(tree)
    found: dict[tuple[int, bytes], tuple[Edit, str, list[int]]] = {}
    pending: list[tuple[ast.AST, ast.AST, str, int, list[int]]] = [(tree, tree, "", 1, [])]
    while pending:
        node, parent, member, start, reach = pending.pop()
        if node in spared or isinstance(node, ast.Expr) and node.value in spared:
            continue
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and node.name != "__init__":
            member, start = f"{member}.{node.name}", node.body[0].lineno
        if isinstance(node, ast.stmt):
            reach = _head(node)
        for edit in finder.edits_of(node, parent):
            # Moving a line changes what runs even where the line itself did not.
            lines = list(range(start, edit.line + 1)) if edit.kind == "layout" else reach
            found.setdefault((edit.line, _applied(edit, source)), (edit, member or "main", lines))
        pending += [(child, node, member, start, reach) for child in ast.iter_child_nodes(node)]
    mutants = []
    occurrences: Counter[bytes] = Counter()
    for (line, after), (edit, member, reach) in sorted(found.items(), key=lambda item: item[1]):
        # Made of content only, so that it survives lines being added above.
        content = b"\n".join([member.encode(), source[line - 1].strip(), after.strip()])
        occurrences[content] += 1
        digest = hashlib.blake2s(b"%b\n%d" % (content, occurrences[content]), digest_size=6)
        mutants.append(_Mutant(digest.hexdigest(), member, reach, edit))
    return mutants


def _head(statement: ast.stmt) -> list[int]:
    """A continuation line may have no code of its own, so the whole head of the statement counts."""
    body = getattr(statement, "body", None) or [case.body[0] for case in getattr(statement, "cases", ())]
    last = body[0].lineno - 1 if body else statement.end_lineno
    return list(range(statement.lineno, max(statement.lineno, last or 0) + 1))


def _fairest_first(mutants: list[_Mutant]) -> Iterator[_Mutant]:
    """From the least drawn member, then of the least drawn kind, then by id."""
    piles: dict[tuple[str, str], list[_Mutant]] = {}
    for mutant in sorted(mutants, reverse=True):
        piles.setdefault((mutant.member, mutant.edit.kind), []).append(mutant)
    members: Counter[str] = Counter()
    kinds: Counter[str] = Counter()
    while piles:
        member, kind = min(piles, key=lambda pile: (members[pile[0]], kinds[pile[1]], piles[pile][-1].id))
        yield piles[member, kind].pop()
        if not piles[member, kind]:
            del piles[member, kind]
        members[member] += 1
        kinds[kind] += 1
