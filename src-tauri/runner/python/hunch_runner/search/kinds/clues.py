"""All that is known of the values that meet in one place."""

from __future__ import annotations

# The parts of a value. A constant key or a position in a tuple is `("field", key)`.
EACH, AT, KEY, SPLIT, PARSED = "each", "at", "key", "split", "parsed"
Part = str | tuple[str, str | int]
Example = str | int | float
_DIRECT = 0.9


class Clues:
    """A node of a union-find structure: only what its `root` holds counts."""

    def __init__(self, kind: str = "", weight: float = 1) -> None:
        self._merged_into: Clues | None = None
        # By kind of value. Those below `_DIRECT` only tip the balance, or mark a use such as `sized`.
        self.votes: dict[str, float] = {kind: weight} if kind else {}
        self.parts: dict[Part, Clues] = {}
        self.attributes: set[str] = set()
        self.examples: list[Example] = []
        self.names: list[str] = []
        self.separator = " "

    @property
    def root(self) -> Clues:
        node = self
        while node._merged_into is not None:
            node = node._merged_into
        return node

    def vote(self, kind: str, weight: float = 1) -> Clues:
        votes = self.root.votes
        votes[kind] = max(votes.get(kind, 0), weight) + min(votes.get(kind, 0), weight) / 10
        return self

    def part(self, name: Part) -> Clues:
        parts = self.root.parts
        if name not in parts:
            parts[name] = Clues()
        return parts[name].root

    def holding(self, name: Part, other: Clues) -> Clues:
        self.part(name).merge(other)
        return self

    def merge(self, other: Clues) -> Clues:
        pending = [(self, other)]
        while pending:
            kept, gone = (node.root for node in pending.pop())
            if kept is gone:
                continue
            gone._merged_into = kept
            for kind, weight in gone.votes.items():
                kept.vote(kind, weight)
            kept.attributes |= gone.attributes
            kept.examples += gone.examples
            kept.names += gone.names
            if SPLIT in gone.parts:
                kept.separator = gone.separator
            for name, part in gone.parts.items():
                pending.append((kept.parts.setdefault(name, part), part))
        return self.root

    def fields(self) -> dict[str | int, Clues]:
        return {name[1]: part.root for name, part in self.root.parts.items() if isinstance(name, tuple)}

    def likeliest(self) -> str:
        """The kind with the most direct evidence, or "" if there is none."""
        votes = {kind: weight for kind, weight in self.root.votes.items() if kind != "none" and weight >= _DIRECT}
        return max(votes, key=votes.__getitem__, default="")
