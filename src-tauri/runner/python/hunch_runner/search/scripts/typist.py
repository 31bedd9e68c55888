"""Makes up a line when the code asks for one that its script does not have."""

from hunch_runner.search.api import Role, Target
from hunch_runner.search.scripts.inventor import Inventor
from hunch_runner.search.scripts.script import Place, Script

_MOST_LINES = 24
_USUAL_LINES = 8


class Typist:
    def __init__(self, target: Target, inventor: Inventor) -> None:
        self.has_typed = False
        self._inventor = inventor
        program = target.owner.program if target.role == Role.PROGRAM and target.owner.program else {}
        self._reads_to_end: bool = program.get("readsToEnd", False)
        self._keys: list[str] = [item["key"] for item in program.get("menu", ())]
        self._last_lines: dict[Place, str] = {}

    def note_ending(self, script: Script) -> None:
        """The last line of a run that ended is likely to end another."""
        self._last_lines.update(script.typed[-1:])

    def next_line(self, place: Place, typed: list[tuple[Place, str]]) -> str | None:
        """None ends the input."""
        inventor, shape = self._inventor, self._inventor.shapes.of_line(place)
        self.has_typed = True
        if len(typed) >= _MOST_LINES or self._reads_to_end and inventor.chance(0.3):
            return None
        if len(typed) > _USUAL_LINES and place in self._last_lines and inventor.chance(0.6):
            return self._last_lines[place]
        if self._keys and inventor.chance(0.1):
            return inventor.any(self._keys)
        # Finding and removing need a name that was typed before.
        earlier = [text for at, text in typed if at != place and inventor.shapes.of_line(at).kind == shape.kind]
        if earlier and len(shape.examples) < 2 and inventor.chance(0.25):
            return inventor.any(earlier)
        return inventor.text(shape).replace("\n", " ")
