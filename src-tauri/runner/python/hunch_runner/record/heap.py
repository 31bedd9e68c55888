"""The recorder's copy of the objects in a run. Only looking again tells what Python's own code has changed."""

from collections import OrderedDict

from hunch_runner.record import contents
from hunch_runner.record.tape import Cell, Shadow, Shown, Tape

MOST_OBJECTS = 2000
# How deep inside a new object the others are looked into at once. The rest are when the code gets to them.
NEW_LEVELS = 2


class Heap:
    def __init__(self, tape: Tape) -> None:
        self._tape = tape
        self._made = 0
        # Holding an object keeps its id its own. A file is not held, since letting go of one closes it.
        self._known = OrderedDict[int, tuple[object, Shown]]()
        self.statics = Shadow(0, contents.Form("OBJECT"), "")
        self._statics: dict[tuple[int, str], Cell] = {}

    def show(self, raw: object, origin: int | None, levels: int = NEW_LEVELS) -> Shown:
        if (text := contents.plain(raw)) is not None:
            return Shown(text)
        name, known = type(raw).__name__, self._known.get(id(raw))
        if known and (known[0] is raw or known[0] is None and known[1].text == name):
            shown = known[1]
            self._known.move_to_end(id(raw))
        else:
            self._made += 1
            form = contents.form(raw)
            shown = Shown(name, Shadow(self._made, form, name))
            self._known[id(raw)] = (None if form is contents.OPAQUE else raw, shown)
            if len(self._known) > MOST_OBJECTS:
                self._known.popitem(last=False)
        if shown.shadow and not shown.shadow.images and levels > 0:
            self.refresh(raw, shown.shadow, origin, origin, levels)
        return shown

    def refresh(
        self, raw: object, shadow: Shadow, origin: int | None, whole: int | None, levels: int = NEW_LEVELS + 1
    ) -> bool:
        """Says whether it has changed. New cells have `origin`, and `whole` is what changed it as a whole, if any."""
        kind, old = shadow.form.kind, shadow.images[-1] if shadow.images else None
        found, size = contents.cells(raw, kind)
        spare: dict[object, list[Cell]] = {}
        for cell in reversed(old.cells if old else ()):
            spare.setdefault((cell.name, cell.key, cell.value), []).append(cell)
        cells = []
        for label, item in found:
            name = str(label) if kind == "OBJECT" else None
            key = self.show(label, origin, levels - 1) if kind == "MAP" else None
            value = self.show(item, origin, levels - 1)
            same = spare.get((name, key, value))
            cells.append(same.pop() if same else Cell(name, key, value, origin))
        if old and old.size == size and list(old.cells) == cells:
            return False
        self._tape.change(shadow, tuple(cells), size, old.origin if old and whole is None else whole)
        return True

    def replace(self, shadow: Shadow, at: int, cell: Cell) -> None:
        old = shadow.images[-1]
        cells = (*old.cells[:at], cell, *old.cells[at + 1 :])
        self._tape.change(shadow, cells, old.size + (at == len(old.cells)), old.origin)

    def static(self, space: object, name: str) -> Cell | None:
        """`space` is a module's globals, or a class."""
        return self._statics.get((id(space), name))

    def set_static(self, space: object, name: str, value: Shown, origin: int | None) -> Cell:
        cell = Cell(f"{space.__name__}.{name}" if isinstance(space, type) else name, None, value, origin)
        self._statics[id(space), name] = cell
        self._tape.change(self.statics, tuple(self._statics.values())[: contents.MOST_CELLS], len(self._statics), None)
        return cell


def cells_of(value: Shown) -> tuple[Cell, ...]:
    return value.shadow.images[-1].cells if value.shadow and value.shadow.images else ()


def origins_in(value: Shown, levels: int = 2) -> list[int | None]:
    """All that went into what a container holds."""
    if not (value.shadow and value.shadow.images and levels):
        return []
    cells = cells_of(value)
    inner = (origin for cell in cells if cell.value.shadow for origin in origins_in(cell.value, levels - 1))
    return list({value.shadow.images[-1].origin, *(cell.origin for cell in cells), *inner})
