"""The pieces of source that hooks speak of. language/src/record.rs describes the fields that are sent."""

import ast
from dataclasses import dataclass, field

from hunch_runner.common.frames import Json

MOST_CHARACTERS = 80

# What an operand is to the expression that uses it. An argument has its place or its keyword instead.
OWNER = "<owner>"
INDEX = "<index>"
STORED = "<stored>"

type Role = int | str | None
type Located = ast.expr | ast.stmt | ast.arg | ast.ExceptHandler


@dataclass(eq=False, slots=True)
class Site:
    id: int
    kind: str
    source: int
    line: int
    text: str
    parent: int | None = None
    name: str | None = None
    op: str | None = None
    place: str | None = None
    guard: int | None = None
    loop: int | None = None
    branches: list[Json] = field(default_factory=list)

    role: Role = None
    # How many loops a step is in.
    depth: int = 0
    # A call whose result nothing takes.
    is_dropped: bool = False
    # A function's parameters, the read that `+=` makes, or the variables of an expression that has no hooks inside.
    parts: list[Site] = field(default_factory=list)
    # What ends it: a loop's condition, or the return that gives None.
    ending: Site | None = None

    def json(self) -> Json:
        sent = ("kind", "source", "line", "text", "parent", "name", "op", "place", "guard", "loop", "branches")
        return {name: getattr(self, name) for name in sent if getattr(self, name) is not None}


class Sites:
    """A piece of source keeps its number however often it is compiled, even with other statements left out."""

    def __init__(self, sources: dict[str, str]) -> None:
        self.files = list(sources)
        self.all: list[Site] = []
        self._lines = [text.encode(errors="replace").splitlines() for text in sources.values()]
        self._known: dict[tuple[object, ...], Site] = {}

    def at(self, kind: str, source: int, node: Located | ast.Module) -> Site:
        span = tuple(getattr(node, name, None) for name in ("lineno", "col_offset", "end_lineno", "end_col_offset"))
        key = (kind, source, type(node), span)
        if key not in self._known:
            text = self.text(source, node) if isinstance(node, ast.expr) else ""
            self._known[key] = Site(len(self.all), kind, source, span[0] or 1, text)
            self.all.append(self._known[key])
        return self._known[key]

    def text(self, source: int, node: ast.expr) -> str:
        lines = self._lines[source][node.lineno - 1 : node.end_lineno] or [b""]
        lines[-1] = lines[-1][: node.end_col_offset]
        lines[0] = lines[0][node.col_offset :]
        text = " ".join(line.decode(errors="replace").strip() for line in lines)
        return text if len(text) <= MOST_CHARACTERS else text[: MOST_CHARACTERS - 1] + "…"
