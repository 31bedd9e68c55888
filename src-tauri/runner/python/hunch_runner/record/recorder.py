"""Follows the frames and the steps of one thread. Its public methods stand in for the hooks."""

import dis
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass
from types import FrameType, TracebackType

from hunch_runner.record import contents, faults, loop_faults
from hunch_runner.record.evaluator import Evaluator
from hunch_runner.record.frames import Frame, Loop
from hunch_runner.record.sites import Site
from hunch_runner.record.tape import Cell, Step, Tape

# Beyond this, an exception's way out gets no steps, which would push out those that led to it.
MOST_FRAMES_UNWOUND = 10
MOST_RESULTS = 8

# For a call from outside the code that is not to be recorded, what to run it in.
type Aside = Callable[[FrameType], AbstractContextManager[None] | None]


@dataclass(slots=True)
class Call:
    frame: Frame
    end: Callable[[Frame, BaseException | None], None]

    def __enter__(self) -> None:
        return None

    def __exit__(self, kind: object, error: BaseException | None, trace: TracebackType | None) -> None:
        self.end(self.frame, error)


class Recorder:
    def __init__(self, sites: list[Site], ran: set[int], defaults: set[int], aside: Aside) -> None:
        self.tape = Tape(ran)
        self.evaluator = Evaluator(self.tape, defaults)
        self._aside = aside
        self._sites = sites
        self._top: Frame | None = None
        # The kind of the step that is under way.
        self._open: str | None = None
        self._paused: dict[FrameType, Frame] = {}
        self._last_error: tuple[int, type] | None = None
        self._unwound = 0

    def call(self, at: int, *given: object) -> AbstractContextManager[None]:
        method = self._sites[at]
        if self._top is None and method.op != "module" and (aside := self._aside(sys._getframe(1))):
            return aside
        self.close()
        # Importing a file that only defines things is no step.
        if method.op != "module":
            self.tape.advance(method)
            self._open = "CALL"
        frame = Frame(method, self.tape.now + (method.op == "module"), sys._getframe(1))
        self._push(frame)
        self.evaluator.parameters(given, frame)
        return Call(frame, self._end)

    def step(self, at: int) -> None:
        self._step(self._sites[at], self._frame(sys._getframe(1)))

    def value[T](self, at: int, raw: T) -> T:
        if frame := self._resumed():
            self.evaluator.evaluate(self._sites[at], raw, frame)
        return raw

    def test(self, at: int, raw: object) -> bool:
        holds, site = bool(raw), self._sites[at]
        if frame := self._resumed():
            node = self.evaluator.evaluate(site, holds, frame)
            if node and not holds and frame.loops and frame.loops[-1].site.id == site.loop:
                loop_faults.ended(frame.loops[-1], node, frame)
        return holds

    def put(self, at: int) -> None:
        if frame := self._resumed():
            self.evaluator.put(self._sites[at], frame)

    def default[T](self, raw: T) -> T:
        if type(raw) in (list, dict, set):
            self.evaluator.defaults.add(id(raw))
        return raw

    def loop(self, at: int) -> None:
        if frame := self._frame(sys._getframe(1)):
            self._step(self._sites[at], frame)
            frame.loops.append(Loop(frame.site, self.tape.now))

    def round(self, at: int) -> None:
        site, frame = self._sites[at], self._top
        if frame and len(frame.loops) > site.depth:
            loop = frame.loops[site.depth]
            # The first round shares the step at which the loop began.
            if loop.number:
                self._step(site, frame)
                frame.loops.append(loop)
            loop.number += 1

    def each[T](self, at: int, items: Iterable[T]) -> Iterator[T]:
        if (frame := self._top) and frame.loops:
            frame.loops[-1].walked = next(iter(frame.take(self._sites[at])), None)
            frame.loops[-1].first_size = (
                len(items) if type(items) is range and items.stop < 2**31 else contents.length(items)
            )
        return self._walk(self._sites[at], iter(items))

    def _walk[T](self, site: Site, items: Iterator[T]) -> Iterator[T]:
        self.round(site.id)
        for item in items:
            yield item
            self.round(site.id)
        if (frame := self._resumed()) and frame.loops and site.ending:
            loop = frame.loops[-1]
            if loop.walked:
                frame.operands.append(loop.walked._replace(site=_as_part_of(loop.walked.site, site.ending)))
            self.test(site.ending.id, False)

    def caught(self, at: int) -> None:
        site, error = self._sites[at], sys.exception()
        if (frame := self._frame(sys._getframe(1))) and error and site.ending:
            self._threw(error, frame)
            self._step(site, frame)
            self._last_error = None
            self.evaluator.evaluate(site.ending, error, frame)

    def pause[T](self, at: int, raw: T) -> T:
        if frame := self._top:
            self.value(at, raw)
            self._leave(frame)
            self._paused[frame.python] = frame
        return raw

    def resume[T](self, raw: T) -> T:
        self._frame(sys._getframe(1))
        return raw

    def close(self) -> None:
        if self._open and self._top:
            self.tape.add(Step(self.tape.now, self._open, self._top.state()))
        self._open = None

    def _frame(self, python: FrameType) -> Frame | None:
        """That of the code which is running, which may be a generator that has woken."""
        if self._paused and (frame := self._paused.pop(python, None)):
            self.close()
            frame.returned = None
            frame.variables.pop("return", None)
            self._push(frame)
        # Frames are left over where the stack overflowed in a hook.
        while self._top and self._top.python is not python:
            self._open, self._top = None, self._top.caller
        return self._top

    def _push(self, frame: Frame) -> None:
        frame.attach(self._top)
        frame.printings, self._top = self.tape.printings, frame

    def _step(self, site: Site, frame: Frame | None) -> None:
        self.close()
        if frame:
            del frame.loops[site.depth :]
            frame.site, frame.operands, frame.results, frame.callee, frame.returned = site, [], [], None, None
            frame.effects, frame.printings = self.evaluator.effects + self.tape.printings, self.tape.printings
            self._unwound = 0
            self._resumed()

    def _resumed(self) -> Frame | None:
        if self._open is None and self._top:
            self.tape.advance(self._top.site)
            self._open = "LINE"
        return self._top

    def _threw(self, error: BaseException, frame: Frame) -> None:
        # The hooks nearest the end of a full stack overflow it again.
        known = (0 if type(error) is RecursionError else id(error), type(error))
        if known != self._last_error:
            self._resumed()
            self.evaluator.threw(error, frame)
            self._last_error, self._unwound = known, 0
        frame.operands, frame.returned = [], None
        if self._unwound < MOST_FRAMES_UNWOUND:
            self._resumed()
            self._open = "THROW"
        self._unwound += 1

    def _end(self, frame: Frame, error: BaseException | None) -> None:
        if self._paused.pop(frame.python, None) or self._frame(frame.python) is not frame:
            return
        if isinstance(error, Exception):
            self._threw(error, frame)
        elif error is None and not frame.returned and frame.method.ending and _is_result_used(frame):
            self._resumed()
            ending = frame.site.ending if frame.site.kind == "STEP" else None
            if node := self.evaluator.evaluate(
                ending if ending and ending.kind == "RETURN" else frame.method.ending, None, frame
            ):
                faults.no_return(node, frame)
        if error is None:
            loop_faults.leaving(frame)
        self._leave(frame, is_cut=not isinstance(error, Exception | None))

    def _leave(self, frame: Frame, is_cut: bool = False) -> None:
        """`is_cut` if the run is being stopped, or the code is ending the program."""
        if self._open in ("LINE", "CALL") and frame.method.op != "module" and not is_cut:
            self._open = "RETURN"
            if node := frame.returned:
                frame.variables["return"] = Cell("return", None, node.value, node.id)
        self.close()
        self._top = caller = frame.caller
        if caller and frame.method.op != "module":
            caller.results = [*caller.results[1 - MOST_RESULTS :], *filter(None, [frame.returned])]
            caller.callee, caller.printings = frame.method, self.tape.printings


def _as_part_of(site: Site, whole: Site) -> Site:
    return Site(site.id, site.kind, site.source, site.line, site.text, whole.id)


def _is_result_used(frame: Frame) -> bool:
    caller, back = frame.caller, frame.python.f_back
    if caller and caller.python is back:
        return caller.site.kind != "STEP" or caller.site.name != frame.method.text
    operations = back.f_code.co_code[back.f_lasti + 2 :: 2] if back else b""
    return next((it for it in operations if it != dis.opmap["CACHE"]), None) != dis.opmap["POP_TOP"]
