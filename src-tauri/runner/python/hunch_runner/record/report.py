"""A recording in the form of language/src/record.rs. Steps go by their true numbers, so a gap shows as a jump."""

from hunch_runner.common.frames import Json
from hunch_runner.record.contents import MOST_CELLS
from hunch_runner.record.tape import Cell, Node, Shadow, Shown, State, Taken, Tape

MOST_FRAMES_A_STEP = 20
MOST_CELLS_IN_ALL = 40_000


class Report:
    def __init__(self, tape: Tape, statics: Shadow) -> None:
        self._tape = tape
        self._shadows = {statics: None}
        self._states: list[State] = []
        self._numbers: dict[int, int] = {}

    def trace(self, result: Taken | None) -> Json:
        tape = self._tape
        tape.forget_images()
        # A step is kept only with all its nodes.
        is_full = len(tape.late_nodes) == tape.late_nodes.maxlen
        first_late = max(tape.late_steps[0].at if tape.late_steps else 0, tape.late_nodes[0].step + 1 if is_full else 0)
        steps = [*tape.early_steps, *(step for step in tape.late_steps if step.at >= first_late)]
        nodes = [*tape.early_nodes, *(node for node in tape.late_nodes if node.step >= first_late)]
        return {
            "result": result and {"step": result.step, "value": self._shown(result.value)},
            "steps": [{"at": step.at, "kind": step.kind, "frame": self._number(step.state)} for step in steps],
            "frames": [self._frame(state) for state in self._states],
            "nodes": [self._node(node) for node in nodes],
            "changes": self._changes(),
            "output": [{"step": step, "kind": kind, "text": text} for step, kind, text in tape.output],
        }

    def _number(self, innermost: State) -> int:
        state: State | None = innermost
        for _ in range(MOST_FRAMES_A_STEP):
            if state and self._numbers.setdefault(id(state), len(self._states)) == len(self._states):
                self._states.append(state)
            state = state and state.caller
        return self._numbers[id(innermost)]

    def _frame(self, state: State) -> Json:
        return {
            "method": state.method.id,
            "call": state.call,
            "depth": state.depth,
            "site": state.site.id,
            "variables": [self._held(cell) for cell in state.variables[:MOST_CELLS]],
            "rounds": [{"loop": loop, "began": began, "number": number} for loop, began, number in state.rounds],
            "caller": self._numbers.get(id(state.caller)),
        }

    def _shown(self, value: Shown) -> Json:
        if value.shadow is None:
            return {"text": value.text}
        self._shadows[value.shadow] = None
        return {"text": value.text, "object": value.shadow.id}

    def _held(self, cell: Cell) -> Json:
        key, value = cell.key and self._shown(cell.key), self._shown(cell.value)
        return {"name": cell.name, "key": key, "value": value, "origin": cell.origin, "missed": cell.missed}

    def _node(self, node: Node) -> Json:
        sent = {
            "id": node.id,
            "site": node.site.id,
            "step": node.step,
            "call": node.call,
            "inputs": sorted({*node.inputs}),
        }
        rare = {"fault": node.fault and node.fault._asdict(), "prints": node.prints, "throwing": node.throwing}
        return sent | {"value": self._shown(node.value)} | {name: it for name, it in rare.items() if it}

    def _changes(self) -> list[Json]:
        changes, done, room = list[Json](), set[Shadow](), MOST_CELLS_IN_ALL
        while room > 0 and (waiting := [shadow for shadow in self._shadows if shadow not in done]):
            done.update(waiting)
            for shadow in waiting:
                own = self._changes_of(shadow) if room > 0 else []
                room -= sum(len(change["cells"]) for change in own)
                changes += own
        return changes

    def _changes_of(self, shadow: Shadow) -> list[Json]:
        changes, old = [], tuple[Cell, ...]()
        for step, cells, size, origin in shadow.images:
            start = _shared(old, cells)
            end = _shared(old[start:][::-1], cells[start:][::-1])
            about = {"step": step, "object": shadow.id, "type": shadow.type_name, **shadow.form._asdict()}
            new = [self._held(cell) for cell in cells[start : len(cells) - end]]
            rest = {"from": start, "removed": len(old) - start - end, "more": size - len(cells), "origin": origin}
            changes.append(about | rest | {"cells": new})
            old = cells
        return changes


def _shared(one: tuple[Cell, ...], other: tuple[Cell, ...]) -> int:
    return [*(a is b for a, b in zip(one, other, strict=False)), False].index(False)
