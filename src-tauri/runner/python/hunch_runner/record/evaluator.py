"""Makes a node of each value that a hook sees, and links it to those that it was made from."""

from hunch_runner.record import contents, faults, loop_faults
from hunch_runner.record.frames import Frame, Operand, having
from hunch_runner.record.heap import Heap, cells_of, origins_in
from hunch_runner.record.places import Places
from hunch_runner.record.sites import OWNER, STORED, Site
from hunch_runner.record.stores import SHARES
from hunch_runner.record.tape import Cell, Node, Shown, Tape

# Looking again at what these were given would only cost time.
READING = frozenset(("len", "print", "get", "keys", "values", "items", "range", "str", "sum", "min", "max", "join"))
# These put a container into another, so what it holds has no part in them.
GATHERING = frozenset(("List", "Tuple", "Dict", "IfExp", "Is", "IsNot"))


class Evaluator:
    def __init__(self, tape: Tape, defaults: set[int]) -> None:
        self.tape = tape
        self.heap = Heap(tape)
        # Counts what could outlast a call, apart from printing.
        self.effects = 0
        # The ids of the default values that can change.
        self.defaults = defaults
        self.thrown: Node | None = None
        self._places = Places(self.heap)

    def evaluate(self, site: Site, raw: object, frame: Frame) -> Node | None:
        operands, node, cell = frame.take(site), None, None
        if site.kind != "READ" or not issubclass(type(raw), contents.NOT_DATA):
            node = self._node(site, operands, frame)
            node.value = self.heap.show(raw, None if site.kind == "READ" else node.id)
            cell = self._link(node, raw, operands, frame)
        frame.results, frame.callee = [], None
        if site.parent is not None:
            frame.operands.append(Operand(site, raw, node, cell))
        return node

    def put(self, site: Site, frame: Frame) -> None:
        operands = frame.take(site)
        node = self._node(site, operands, frame)
        self._share(node, operands, frame)
        if not self._places.put(node, operands, frame):
            given = having(operands, STORED)
            node.value = given.node.value if given and given.node and site.op == "=" else Shown("…")
        faults.in_keeping(node, operands)
        self.effects += 1

    def parameters(self, given: tuple[object, ...], frame: Frame) -> None:
        waiting = frame.caller.operands if frame.caller else []
        waiting = [it for it in waiting if it.node and it.site.parent == waiting[-1].site.parent]
        for site, raw in zip(frame.method.parts, given, strict=True):
            value = self.heap.show(raw, None)
            if frame.caller is None and value.shadow:
                # The test may have changed it since the recorder last saw it.
                self.heap.refresh(raw, value.shadow, None, None)
            if site.text == "self":
                frame.variables["self"] = Cell("self", None, value, None)
                continue
            node = self.tape.node(site, frame.call)
            node.value = value
            same = [it for it in waiting if it.raw is raw]
            if argument := having(same, site.name) or next(iter(same), None):
                waiting = [it for it in waiting if it is not argument]
                node.uses(argument.node.id if argument.node else None)
            elif id(raw) in self.defaults:
                faults.shared_default(node)
            else:
                # Python's own code is passing it on, or has gathered it from several arguments.
                node.uses(*(it.node.id for it in waiting if it.node and (it.node.value.shadow or node.value.shadow)))
            frame.variables[site.text] = Cell(site.text, None, node.value, node.id)

    def threw(self, error: BaseException, frame: Frame) -> None:
        node = self.thrown = self.tape.node(frame.site, frame.call)
        node.value, node.throwing = Shown(contents.described(error)), True
        node.uses(*(it.node.id for it in frame.operands if it.node))
        for operand in frame.operands:
            if operand.node and operand.site.role == OWNER and isinstance(error, LookupError):
                node.uses(*origins_in(operand.node.value, 1))
        loop_faults.threw(error, node, frame)

    def _node(self, site: Site, operands: list[Operand], frame: Frame) -> Node:
        reads = [self._unseen_read(part, operands, frame) for part in site.parts]
        node = self.tape.node(site, frame.call)
        # The result of the student's own function depends on an argument only if the function uses it.
        is_followed = _is_followed(site, frame) and frame.results
        node.inputs += [it.node.id for it in operands if it.node and not (is_followed and it.site.role != OWNER)]
        node.inputs += [it.id for it in frame.results]
        for read in filter(None, reads):
            node.uses(read.id, *origins_in(read.value))
        return node

    def _unseen_read(self, site: Site, operands: list[Operand], frame: Frame) -> Node | None:
        if (cell := self._places.cell(site, operands, frame)) is None:
            return None
        read = self.tape.node(site, frame.call)
        read.value = cell.value
        read.uses(cell.origin, cell.missed)
        return read

    def _link(self, node: Node, raw: object, operands: list[Operand], frame: Frame) -> Cell | None:
        site = node.site
        if site.kind == "READ":
            cell = self._places.read(node, operands, frame)
            if cell:
                node.uses(cell.origin, cell.missed)
            elif not frame.results:
                _uses_contents(node, operands)
            if site.place == "ELEMENT":
                loop_faults.visited(operands, frame)
            return cell
        if site.kind == "STORE":
            self._store(node, raw, operands, frame)
        elif site.kind == "CALL":
            self._call(node, raw, operands, frame)
        elif site.kind == "RETURN":
            frame.returned = node
            faults.in_keeping(node, operands)
            loop_faults.returning(node, frame)
        elif site.kind != "LITERAL":
            if site.op not in GATHERING:
                _uses_contents(node, operands)
            faults.in_operation(node, operands)
        return None

    def _store(self, node: Node, raw: object, operands: list[Operand], frame: Frame) -> None:
        site = node.site
        self._share(node, operands, frame)
        if site.op == "catch":
            node.uses(self.thrown.id if self.thrown else None)
        elif site.op == "each" and frame.loops and (walked := frame.loops[-1].walked) and walked.node:
            cells, at = cells_of(walked.node.value), frame.loops[-1].number - 1
            is_there = at < len(cells) and cells[at].value == node.value
            node.uses(walked.node.id, *([cells[at].origin] if is_there else origins_in(walked.node.value)))
        elif site.parts and node.value.shadow:
            self.effects += self.heap.refresh(raw, node.value.shadow, node.id, node.id)
        if site.name:
            self._places.set_variable(node, frame)
        self.effects += site.place != "LOCAL"
        faults.in_keeping(node, operands)
        if site.place == "LOCAL" and site.op != "each" and frame.method.op == "procedure":
            faults.hidden(node, frame, self.heap.static(frame.python.f_globals, site.name or ""))

    def _share(self, node: Node, operands: list[Operand], frame: Frame) -> None:
        if node.site.op == SHARES:
            given = having(operands, STORED)
            frame.shared = given.node if given else frame.shared
            if frame.shared:
                node.uses(frame.shared.id, *origins_in(frame.shared.value, 1))

    def _call(self, node: Node, raw: object, operands: list[Operand], frame: Frame) -> None:
        site = node.site
        if not _is_followed(site, frame):
            node.prints = site.name != "input" and frame.printings != self.tape.printings
            for operand in operands:
                if operand.node and operand.node.value.shadow:
                    self._use(operand, operand.node.value, node, frame)
        frame.printings = self.tape.printings
        if site.is_dropped and raw is None:
            node.value = Shown("")
        elif site.is_dropped and frame.effects == self.effects + self.tape.printings:
            faults.ignored_result(node, raw, operands)
        if node.prints or site.is_dropped and raw is not None and frame.results:
            frame.wasted = node

    def _use(self, operand: Operand, value: Shown, call: Node, frame: Frame) -> None:
        assert value.shadow
        before = value.shadow.images[-1] if value.shadow.images else None
        if call.site.name in ("len", "append", "add"):
            call.uses(before and before.origin)
        else:
            call.uses(*origins_in(value))
        if value.shadow.form is contents.OPAQUE:
            self.effects += 1
        elif call.site.name not in READING and self.heap.refresh(operand.raw, value.shadow, call.id, call.id):
            self.effects += 1
            if before and value.shadow.images[-1].size < before.size:
                loop_faults.removed(operand.raw, call, frame)


def _is_followed(site: Site, frame: Frame) -> bool:
    """Whether it is a call of the student's own function, whose steps have just been recorded."""
    return site.kind == "CALL" and frame.callee is not None and frame.callee.text in (site.name, "__init__")


def _uses_contents(node: Node, operands: list[Operand]) -> None:
    for operand in operands:
        if operand.node and operand.node.value.shadow:
            node.uses(*origins_in(operand.node.value))
