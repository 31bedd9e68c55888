"""What is kept of a run: its start, and as much again of its end. So memory does not grow with its length."""

from collections import deque
from dataclasses import dataclass, field
from typing import NamedTuple

from hunch_runner.record.contents import Form
from hunch_runner.record.sites import Site

STEPS_AT_EACH_END = 1000
NODES_AT_THE_END = 12_000
MOST_OUTPUT = 200_000


class Shown(NamedTuple):
    text: str
    shadow: Shadow | None = None


@dataclass(eq=False, slots=True)
class Cell:
    """What a variable, an attribute or an element holds, and the id of the node that put it there."""

    name: str | None
    key: Shown | None
    value: Shown
    origin: int | None
    # A node that looks as if it was meant to change it.
    missed: int | None = None


class Image(NamedTuple):
    step: int
    cells: tuple[Cell, ...]
    size: int
    # The call that last changed it as a whole.
    origin: int | None


@dataclass(eq=False, slots=True)
class Shadow:
    """An object as it was at each step that changed it."""

    id: int
    form: Form
    type_name: str
    images: list[Image] = field(default_factory=list)


class Fault(NamedTuple):
    name: str
    site: int
    text: str
    hint: str
    instead: float | None = None


@dataclass(eq=False, slots=True)
class Node:
    id: int
    site: Site
    step: int
    call: int
    value: Shown = Shown("")
    inputs: list[int] = field(default_factory=list)
    fault: Fault | None = None
    prints: bool = False
    throwing: bool = False

    def uses(self, *origins: int | None) -> None:
        self.inputs += [origin for origin in origins if origin is not None and origin != self.id]


class State(NamedTuple):
    """A frame at the end of a step. Each round is a loop's site, the step at which it began, and a number."""

    method: Site
    call: int
    depth: int
    site: Site
    variables: tuple[Cell, ...]
    rounds: tuple[tuple[int, int, int], ...]
    caller: State | None


class Step(NamedTuple):
    at: int
    kind: str
    state: State


class Taken(NamedTuple):
    """What a test took as its result."""

    step: int
    value: Shown


class Tape:
    def __init__(self, ran: set[int]) -> None:
        self.ran = ran
        self.now = -1
        self.early_steps: list[Step] = []
        self.late_steps = deque[Step](maxlen=STEPS_AT_EACH_END)
        self.early_nodes: list[Node] = []
        self.late_nodes = deque[Node](maxlen=NODES_AT_THE_END)
        self.output: list[tuple[int, str, str]] = []
        self.printings = 0
        self._nodes = self._characters = 0
        self._changed: set[Shadow] = set()

    def advance(self, site: Site) -> None:
        self.now += 1
        self.ran.add(site.id)
        if self.now % STEPS_AT_EACH_END == 0:
            self.forget_images()

    def add(self, step: Step) -> None:
        (self.early_steps if step.at < STEPS_AT_EACH_END else self.late_steps).append(step)

    def node(self, site: Site, call: int) -> Node:
        self._nodes += 1
        node = Node(self._nodes, site, max(self.now, 0), call)
        self.ran.add(site.id)
        (self.early_nodes if self.now < STEPS_AT_EACH_END else self.late_nodes).append(node)
        return node

    def change(self, shadow: Shadow, cells: tuple[Cell, ...], size: int, origin: int | None) -> None:
        shadow.images.append(Image(max(self.now, 0), cells, size, origin))
        self._changed.add(shadow)

    def forget_images(self) -> None:
        """Of those made in the steps that are left out, an object needs only its last."""
        first_late = self.late_steps[0].at if self.late_steps else 0
        for shadow in self._changed:
            lost = [at for at, image in enumerate(shadow.images) if STEPS_AT_EACH_END <= image.step < first_late]
            if lost:
                del shadow.images[lost[0] : lost[-1]]
        self._changed = {shadow for shadow in self._changed if shadow.images[-1].step >= first_late}

    def printed(self, kind: str, text: str) -> None:
        self.printings += kind != "typed"
        self._characters += len(text) + 1
        if self._characters < MOST_OUTPUT:
            step = max(self.now, 0)
            flows = kind != "typed" and self.output and self.output[-1][:2] == (step, kind)
            self.output.append((step, kind, self.output.pop()[2] + text if flows else text))
