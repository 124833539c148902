"""Text from which wrappers and labels are cut. A cut leaves spaces, so that every span stays where it was typed."""

import re

from handful.core import limits
from handful.core.words import one_line, quoted
from handful.notation.tidy import tidy
from handful.notation.tokens import Mend, Misread, Span

_EDGES = " #/*_|:;,=&`-–—"
_PAIRS = (("(", ")"), ("[", "]"), ("{", "}"), ('"', '"'), ("“", "”"))


def trimmed(piece: str) -> str:
    """
    >>> trimmed("]] - (Climb) "), trimmed("! axe (left hand)!")
    ('Climb', 'axe (left hand)!')
    """
    piece = piece.lstrip(_EDGES + "!.>+)]}").rstrip(_EDGES + "([{")
    for opening, closing in _PAIRS:
        if piece.startswith(opening) and piece.find(closing, 1) == len(piece) - 1:
            return trimmed(piece[1:-1])
        if piece.endswith(closing) and opening not in piece:
            return trimmed(piece[:-1])
    return piece


class Cutting:
    """Positions are those of `text`, which is the tidied text with the cuts made so far."""

    def __init__(self, typed: str) -> None:
        self.source = tidy(typed)
        self.text = self.source.text
        self.private = False
        self.strict: bool | None = None  # whether the wrapper is of a roller whose `>6` leaves out the 6
        self.pasted = False  # whether words after the dice are a label
        self.labels: list[Span] = []
        self._wrappers: list[Span] = []

    def _blank(self, start: int, end: int, cuts: list[Span]) -> None:
        if self.text[start:end].strip():
            cuts.append(self.source.span(start, end))
            self.text = self.text[:start] + " " * (end - start) + self.text[end:]

    def drop(self, start: int, end: int) -> None:
        self._blank(start, end, self._wrappers)

    def drop_all(self, pattern: re.Pattern[str], start: int = 0) -> None:
        for found in pattern.finditer(self.text, start):
            self.drop(*found.span())

    def take_label(self, start: int, end: int) -> None:
        self._blank(start, end, self.labels)

    def misread(self, message: str, start: int, end: int, *mends: Mend) -> Misread:
        part = quoted(self.source.as_typed(start, end))
        return Misread(message.replace("{}", part, 1), self.source.span(start, end), mends)

    def _without(self, cuts: list[Span]) -> str:
        kept = list(self.source.typed)
        for start, end in cuts:
            kept[start:end] = " " * (end - start)
        return "".join(kept)

    @property
    def roll(self) -> str:
        """What was typed, less all that was cut."""
        return self._without(self._wrappers + self.labels)

    @property
    def pieces(self) -> list[str]:
        """The label's parts, as they were typed."""
        shown, pieces, done = self._without(self._wrappers), [], 0
        for start, end in sorted(self.labels):
            pieces.append(trimmed(one_line(shown[max(start, done) : end])))
            done = max(done, end)
        return [piece for piece in pieces if any(character.isalnum() for character in piece)]

    @property
    def label(self) -> str:
        label = " ".join(self.pieces)
        return label if len(label) <= limits.NOTE else label[: limits.NOTE - 1] + "…"
