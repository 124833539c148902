"""The pieces that typed text is cut into, and the error that points at one."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

Span = tuple[int, int]  # of the text as it was typed, in characters


class Kind(Enum):
    NUMBER = auto()  # bare: dice, a face, or the number of a word beside it
    STARRED = auto()  # a face that counts: 7*
    DICE = auto()  # 6 dice
    D10S = auto()  # 6d10, after which a bare "+ 1" has two readings
    SUCCESSES = auto()  # 2 successes
    PLUS = auto()
    MINUS = auto()
    COMMA = auto()
    WITH = auto()  # like a comma, but it ends a list of faces
    AGAINST = auto()
    FACES = auto()  # a word that says that faces follow
    COUNT = auto()  # a word that wants a number: fortune
    SETTING = auto()  # a field with its value: dark, hard, fortune 2
    TERM = auto()  # a name from a character's sheet


@dataclass(frozen=True)
class Token:
    kind: Kind
    span: Span
    number: int = 0
    field: str = ""
    value: object = None  # of a setting; for a word that wants a number, the word
    because: bool = False  # it gives the reason for what came before: "for darkness", "(dark)", "= 5"


def is_at(tokens: Sequence[Token], index: int, *kinds: Kind) -> bool:
    return 0 <= index < len(tokens) and tokens[index].kind in kinds


@dataclass(frozen=True)
class Mend:
    """Text to put in place of a span, which would make it readable."""

    span: Span
    text: str
    lead: str = ""  # words to put before the reading that it gives
    labels: bool = False  # what is replaced becomes a label

    def applied(self, typed: str) -> str:
        return typed[: self.span[0]] + self.text + typed[self.span[1] :]


class Misread(Exception):
    """Text that can't be read, or can be read in more than one way."""

    def __init__(self, message: str, span: Span, mends: Sequence[Mend] = ()) -> None:
        super().__init__(message)
        self.message = message
        self.span = span
        self.mends = mends


class Unfit(Misread):
    """Text that was understood, and can't be rolled as it stands. No other way to bind its numbers is tried."""
