"""What was printed and typed, in order."""

from hunch_runner.common.frames import Json
from hunch_runner.worker import now

_KEPT = 2000
_PRINTED = ("out", "err")


class Transcript:
    def __init__(self) -> None:
        self._parts: list[tuple[str, str]] = []
        # Both count printed characters only.
        self.length = 0
        self.matches: list[tuple[int, int]] = []

    def add(self, kind: str, text: str) -> None:
        self._parts.append((kind, text))
        if now.follower:
            now.follower.printed(kind, text)
        if kind in _PRINTED:
            self.length += len(text)

    def printed(self) -> str:
        return "".join(text for kind, text in self._parts if kind in _PRINTED)

    def drain(self) -> list[Json]:
        """What is new since the last call. It is not kept."""
        count = len(self._parts)
        parts = self._parts[:count]
        del self._parts[:count]
        return [_piece(kind, text) for kind, text in _joined(parts)]

    def whole(self) -> list[Json]:
        """A match is a piece of its own."""
        pieces, start = [], 0
        for kind, text in _joined(self._parts):
            if kind not in _PRINTED:
                pieces.append(_piece(kind, text))
                continue
            end = start + len(text)
            cuts = sorted({start, end, *(at for match in self.matches for at in match if start < at < end)})
            for first, last in zip(cuts, cuts[1:], strict=False):
                is_matched = any(low <= first and last <= high for low, high in self.matches)
                pieces.append(_piece(kind, text[first - start : last - start], is_matched))
            start = end
        return pieces

    def shortened(self) -> list[Json]:
        """Of a long one, the start, the end and the first match, with a note in each gap."""
        pieces = self.whole()
        total = sum(len(piece["text"]) for piece in pieces)
        if total <= 3 * _KEPT:
            return pieces
        first_match = next((piece for piece in pieces if piece["matched"]), None)
        kept: list[Json] = []
        start = left_out = 0
        for piece in pieces:
            text = piece["text"]
            head = text[: _KEPT if piece is first_match else max(0, _KEPT - start)]
            tail = text[max(len(head), total - _KEPT - start) :]
            for part, gap in ((head, 0), (tail, len(text) - len(head) - len(tail))):
                left_out += gap
                if part and left_out:
                    kept.append(_piece("out", f"\n… {left_out:,} characters left out …\n"))
                    left_out = 0
                if part:
                    kept.append({**piece, "text": part})
            start += len(text)
        return kept


def _piece(kind: str, text: str, is_matched: bool = False) -> Json:
    return {"kind": kind, "text": text, "matched": is_matched}


def _joined(parts: list[tuple[str, str]]) -> list[tuple[str, str]]:
    runs: list[tuple[str, list[str]]] = []
    for kind, text in parts:
        if runs and runs[-1][0] == kind and kind in _PRINTED:
            runs[-1][1].append(text)
        elif text or kind not in _PRINTED:
            runs.append((kind, [text]))
    return [(kind, "".join(texts)) for kind, texts in runs]
