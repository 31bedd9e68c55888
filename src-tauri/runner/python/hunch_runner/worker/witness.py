"""What a card's test and `hunch_helpers` tell the worker while they run."""

import ast
from dataclasses import dataclass, field
from types import CodeType, ModuleType
from typing import Any

from hunch_runner.common.frames import Json
from hunch_runner.worker import now
from hunch_runner.worker.places import in_scratch
from hunch_runner.worker.values import Observed


@dataclass
class Round:
    """Of a test that loops, only the last round is reported."""

    result: Observed | None = None
    expected: dict[str, Observed] = field(default_factory=dict)
    has_asserted: bool = False
    # By `pytest.raises`.
    caught: BaseException | None = None
    crash: BaseException | None = None
    lines_given: int = 0
    watched_from: int = 0
    negated: str | None = None
    remarks: Json = field(default_factory=dict)


class Witness:
    def __init__(self) -> None:
        self.start_test()

    def start_test(self) -> None:
        self.round = Round()
        self.variables: dict[str, Observed] = {}
        self.rounds_asserted = 0

    def attend(self, helper: ModuleType) -> None:
        vars(helper).update(hunch=self, compile=self._compile)

    def next_round(self) -> None:
        self.round = Round()
        if now.follower:
            now.follower.next_round()
        if now.run:
            now.run.start_round(keeps_clock=True)

    def stored(self, name: str, value: object) -> None:
        if name == "result":
            self.round.result = Observed(value)
            if now.follower:
                now.follower.took(value)
        else:
            (self.variables if name.startswith("any_") else self.round.expected)[name] = Observed(value)

    def asserting(self) -> None:
        self.rounds_asserted += not self.round.has_asserted
        self.round.has_asserted = True

    def file_of(self, path: str) -> str:
        return in_scratch(path)

    def is_student(self, filename: str) -> bool:
        return now.program is not None and now.program.is_student(filename)

    def report(self, event: str, *details: Any) -> None:
        run, latest = now.run, self.round
        if run is None:
            return
        terminal = run.terminal
        match event, *details:
            case "typing", count:
                latest.lines_given = terminal.lines_read + count
            case "typed", line:
                terminal.typed(line)
            case ["ranOut"]:
                terminal.reads_past_end += 1
            case ["watching"]:
                latest.watched_from = terminal.transcript.length
            case "matched", start, end:
                terminal.transcript.matches.append((latest.watched_from + start, latest.watched_from + end))
            case "negated", line:
                latest.negated = line
            case "nearest" | "results" as remark, content:
                latest.remarks[remark] = content
            case "wanted", text:
                self.stored("expected", text)
            case "items", items:
                self.stored("result", items)
            case "exited", status:
                run.exit_status = int(status) if abs(status) < 1 << 31 else -1
            case "threadCrashed", error:
                latest.crash = error
            case ["threadsUnfinished"]:
                latest.remarks["threadsUnfinished"] = True
            case "cannot", sentences:
                run.halt("data", sentences)
            case ["afresh"] if now.scratch:
                now.scratch.start_again()

    def _compile(self, source: str | bytes | ast.Module, filename: str, *_: object, **__: object) -> CodeType:
        if now.program is None:
            return compile(source, filename, "exec", dont_inherit=True)
        return now.program.compile(source, str(filename))


witness = Witness()
