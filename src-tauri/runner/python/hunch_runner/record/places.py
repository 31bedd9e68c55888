"""Finding the cell behind a variable, an attribute or an element."""

import types
from typing import Any

from hunch_runner.record import contents
from hunch_runner.record.frames import Frame, Operand, having
from hunch_runner.record.heap import Heap, cells_of
from hunch_runner.record.sites import INDEX, OWNER, Site
from hunch_runner.record.tape import Cell, Node, Shown


class Places:
    def __init__(self, heap: Heap) -> None:
        self._heap = heap

    def cell(self, site: Site, operands: list[Operand], frame: Frame) -> Cell | None:
        name, owner = site.name or "", having(operands, OWNER)
        if site.place == "LOCAL":
            return frame.holder(name).variables.get(name)
        if (space := _space(site, owner, frame)) is not None:
            return self._heap.static(space, name)
        if not (owner and owner.node):
            return None
        at = _position(site, owner, having(operands, INDEX))
        if at is None and site.place == "FIELD":
            return next(filter(None, (self._heap.static(cls, name) for cls in type(owner.raw).__mro__)), None)
        return None if at is None else cells_of(owner.node.value)[at]

    def read(self, node: Node, operands: list[Operand], frame: Frame) -> Cell | None:
        """None where Python works the value out, as for a slice or a property."""
        cell, owner = self.cell(node.site, operands, frame), having(operands, OWNER)
        if cell and cell.value == node.value:
            return cell
        if node.site.place == "LOCAL" or _space(node.site, owner, frame) is not None:
            return self._set(node.site, owner, node.value, None, frame)
        if cell and owner and owner.node and owner.node.value.shadow:
            self._heap.refresh(owner.raw, owner.node.value.shadow, None, None)
        return None

    def set_variable(self, node: Node, frame: Frame) -> None:
        self._set(node.site, None, node.value, node.id, frame)

    def put(self, node: Node, operands: list[Operand], frame: Frame) -> bool:
        """Gives `node` the value that is now in its place. False if that cannot be seen."""
        owner, index, name = having(operands, OWNER), having(operands, INDEX), node.site.name or ""
        if isinstance(space := _space(node.site, owner, frame), dict | type):
            node.value = self._heap.show((space if isinstance(space, dict) else vars(space)).get(name), node.id)
            self._set(node.site, owner, node.value, node.id, frame)
            return True
        if not (owner and owner.node and (shadow := owner.node.value.shadow)):
            return False
        items: Any = owner.raw
        if type(items) is list and index and type(index.raw) is int:
            node.value = self._heap.show(items[index.raw], node.id)
            if (at := _position(node.site, owner, index)) is not None:
                self._heap.replace(shadow, at, Cell(None, None, node.value, node.id))
            return True
        self._heap.refresh(items, shadow, node.id, node.id if index is None and not name else None)
        if (at := _position(node.site, owner, index)) is None:
            return False
        cell = cells_of(owner.node.value)[at]
        node.value = cell.value
        if cell.origin != node.id:
            self._heap.replace(shadow, at, Cell(cell.name, cell.key, cell.value, node.id))
        return True

    def _set(self, site: Site, owner: Operand | None, value: Shown, origin: int | None, frame: Frame) -> Cell:
        name = site.name or ""
        if site.place != "LOCAL":
            return self._heap.set_static(_space(site, owner, frame), name, value, origin)
        cell = frame.holder(name).variables[name] = Cell(name, None, value, origin)
        return cell


def _space(site: Site, owner: Operand | None, frame: Frame) -> object:
    """The globals or the class that holds it, if one does."""
    if site.place == "STATIC":
        return frame.python.f_globals
    if site.place != "FIELD" or owner is None or owner.node:
        return None
    if isinstance(owner.raw, types.ModuleType):
        return vars(owner.raw)
    return owner.raw if type(owner.raw) is type else None


def _position(site: Site, owner: Operand, index: Operand | None) -> int | None:
    """Among the cells that are kept of its owner."""
    cells = cells_of(owner.node.value) if owner.node else ()
    if site.place == "FIELD":
        return next((at for at, cell in enumerate(cells) if cell.name == site.name), None)
    if not (cells and index and index.node):
        return None
    if cells[0].key:
        wanted = _likeness(index.node.value)
        return next((at for at, cell in enumerate(cells) if cell.key and _likeness(cell.key) == wanted), None)
    if type(index.raw) is not int or (size := contents.length(owner.raw)) is None:
        return None
    at = index.raw + size if index.raw < 0 else index.raw
    return at if 0 <= at < len(cells) else None


def _likeness(key: Shown) -> object:
    """Two tuples with the same items are the same key."""
    return tuple(cell.value for cell in cells_of(key)) if key.text == "tuple" else key
