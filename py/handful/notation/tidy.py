"""Undoing what keyboards do to text, while remembering where each character was typed."""

import unicodedata
from dataclasses import dataclass

from handful.core.words import COLOUR_CODE
from handful.notation.tokens import Span

_LOOKALIKES = {
    **dict.fromkeys("−➖⁃˗ー", "-"),
    **dict.fromkeys("≥⩾≧", ">="),
    **dict.fromkeys("≤⩽≦", "<="),
    **dict.fromkeys("、،", ","),
    **dict.fromkeys("‘’ʼ´", "'"),
    "➕": "+",
    "؛": ";",
    "。": ".",
    "×": "x",
    "ı": "i",
    "🔟": "10",
}
_INVISIBLE = ("Cf", "Me")
_BLANK = ("Zs", "Zl", "Zp", "Cc", "So", "Sk", "Pi", "Pf")  # spaces, controls, emoji and quotation marks


def _plain(character: str) -> str:
    category = unicodedata.category(character)
    if character in _LOOKALIKES:
        return _LOOKALIKES[character]
    if category == "Nd":
        return str(unicodedata.decimal(character))
    if category == "Pd":
        return "-"
    if category in _BLANK and character != "^":
        return " "
    if category == "No":
        return character  # 6² and 2½ must not become 62 and 21⁄2
    parts = unicodedata.normalize("NFKD", character).casefold()
    return "".join(part for part in parts if unicodedata.category(part) not in ("Mn", *_INVISIBLE))


@dataclass(frozen=True)
class Tidy:
    """`text` is in lower case, without accents, and with ASCII digits, signs and spaces."""

    typed: str
    text: str
    origins: tuple[int, ...]

    def span(self, start: int, end: int) -> Span:
        return self.origins[start], self.origins[end - 1] + 1

    def as_typed(self, start: int, end: int) -> str:
        return self.typed[slice(*self.span(start, end))]


def tidy(typed: str) -> Tidy:
    pieces = [_plain(character) for character in typed]
    for code in COLOUR_CODE.finditer(typed):
        pieces[code.start() : code.end()] = [""] * len(code[0])
    return Tidy(typed, "".join(pieces), tuple(index for index, piece in enumerate(pieces) for _ in piece))
