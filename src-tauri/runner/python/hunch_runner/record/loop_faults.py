"""The classic faults of loops: one round short or over, removing while going through, and returning at once."""

import re

from hunch_runner.record.contents import length
from hunch_runner.record.frames import Frame, Loop, Operand, Visits, having
from hunch_runner.record.sites import INDEX, OWNER
from hunch_runner.record.tape import Fault, Node

MOST_SEQUENCES = 4
LONGEST_FOLLOWED = 10_000
ENDS_HINT = "Which are the first and the last place that this loop should reach?"
REMOVING_HINT = "What happens to the elements after the one that is removed, and to the loop's place among them?"


def _indexing(operands: list[Operand]) -> tuple[Operand, Operand, int, int] | None:
    """A sequence and its index, with the one's length and the other's value."""
    sequence, index = having(operands, OWNER), having(operands, INDEX)
    if sequence and index and type(index.raw) is int and isinstance(sequence.raw, list | tuple | str):
        return sequence, index, length(sequence.raw) or 0, index.raw
    return None


def visited(operands: list[Operand], frame: Frame) -> None:
    if not (found := _indexing(operands)):
        return
    sequence, index, size, at = found
    for loop in frame.loops:
        loop.indexed = sequence.raw if index.site.text == loop.site.name else loop.indexed
    if size < LONGEST_FOLLOWED and (id(sequence.raw) in frame.visits or len(frame.visits) < MOST_SEQUENCES):
        frame.visits.setdefault(id(sequence.raw), Visits(sequence)).places.add(at % size)


def removed(container: object, call: Node, frame: Frame) -> None:
    for loop in frame.loops + (frame.caller.loops if frame.caller else []):
        if container is loop.indexed or loop.walked and container is loop.walked.raw:
            loop.removal = call


def _removed_under(loop: Loop, node: Node, effect: str) -> None:
    if call := loop.removal:
        node.uses(call.id)
        walked = f"what the loop on line {loop.site.line} was going through"
        text = f"`{call.site.text}` took something out of {walked}, {effect}."
        call.fault = Fault("Removing while looping", call.site.id, text, REMOVING_HINT)


def ended(loop: Loop, test: Node, frame: Frame) -> None:
    rounds = loop.number - 1
    if loop.first_size and rounds < loop.first_size:
        _removed_under(loop, test, "so the loop skipped an element")
    if (visits := frame.visits.get(id(loop.indexed))) and rounds + 1 == length(loop.indexed):
        visits.last_test = test


def leaving(frame: Frame) -> None:
    """Only now is it sure that the call never used the element that its loop left out."""
    for visits in frame.visits.values():
        size, test = length(visits.sequence.raw) or 0, visits.last_test
        missed = set(range(size)) - visits.places if test else set()
        if test and missed in ({0}, {size - 1}):
            places = f"`{visits.sequence.site.text}` has places 0 to {size - 1}"
            text = f"{places}, but this loop never used place {min(missed)}."
            test.fault = Fault("A loop that is one short", test.site.id, text, ENDS_HINT)


def returning(node: Node, frame: Frame) -> None:
    if node.site.op == "hasty" and frame.loops and frame.loops[-1].first_size != 1:
        line = frame.loops[-1].site.line
        text = f"This `return` is inside the loop on line {line}, so the loop never has a second round."
        hint = "When is the answer known: after one round, or only after the last?"
        node.fault = Fault("A return inside the loop", node.site.id, text, hint)


def threw(error: BaseException, thrown: Node, frame: Frame) -> None:
    found = _indexing(frame.operands[-2:]) if type(error) is IndexError else None
    for loop in reversed(frame.loops):
        if loop.removal and (found or type(error) is RuntimeError):
            return _removed_under(loop, thrown, f"so a later round raised `{type(error).__name__}`")
        if found and loop.site.ending and loop.site.name in re.findall(r"\w+", found[1].site.text):
            sequence, index, size, at = found
            if at == size:
                places = f"has places 0 to {size - 1}" if size else "is empty"
                text = f"`{sequence.site.text}` {places}, but this loop went on until `{index.site.text}` was `{at}`."
                thrown.fault = Fault("A loop that is one over", loop.site.ending.id, text, ENDS_HINT)
            return None
    return None
