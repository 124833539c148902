"""Reading the numbers that no word has taken: each side's dice as a sum, or its faces as a list."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from handful.core.dice import TEN
from handful.core.words import counted
from handful.notation.tokens import Kind, Mend, Misread, Span, Token

_FACE = (Kind.NUMBER, Kind.STARRED)
_AMOUNT = (*_FACE, Kind.DICE, Kind.D10S, Kind.SUCCESSES)
_SIGN = {Kind.PLUS: 1, Kind.MINUS: -1}


@dataclass
class Side:
    """`head` is the amount that came with no sign, and `extra` and `successes` what was added to it or taken away."""

    head: Token | None = None
    faces: list[Token] = field(default_factory=list)
    extra: int = 0
    successes: int = 0
    sums: bool = False  # the head is one part of a sum, as in "2 + Might", and not the whole pool
    span: Span | None = None

    def cover(self, token: Token) -> None:
        self.span = (self.span or token.span)[0], token.span[1]


def _two_readings(sign: Token, amount: Token, their: bool) -> Misread:
    span, number = (sign.span[0], amount.span[1]), amount.number
    mark, more = ("+", "more") if sign.kind is Kind.PLUS else ("-", "fewer")
    dice, successes = counted(number, "die"), counted(number, "success")
    if amount.kind is Kind.D10S:
        mends = [Mend(span, f" - {dice}"), *[Mend(sign.span, " vs ")] * (not their)]
        return Misread(f"Is that {dice} fewer, or a roll against {dice}?", span, mends)
    mends = [Mend(span, f" {mark} {dice}"), Mend(span, f" {mark} {successes}")]
    return Misread(f"Is that {dice} {more}, or {successes} {more}?", span, mends)


def _add(side: Side, sign: Token, amount: Token, their: bool) -> None:
    pasted = side.head is not None and side.head.kind is Kind.D10S
    if pasted and (amount.kind is Kind.NUMBER or (amount.kind is Kind.D10S and sign.kind is Kind.MINUS)):
        raise _two_readings(sign, amount, their)
    if amount.kind is Kind.SUCCESSES:
        side.successes += _SIGN[sign.kind] * amount.number
    elif side.faces or amount.kind is Kind.STARRED:
        span = sign.span[0], amount.span[1]
        mend = Mend(amount.span, counted(amount.number, "success"))
        raise Misread("Dice can’t be added to faces that are already thrown, or taken from them.", span, [mend])
    else:
        side.extra += _SIGN[sign.kind] * amount.number


def _run_of_faces(tokens: Sequence[Token], start: int) -> tuple[list[Token], int]:
    faces, end = [], start
    for index in range(start, len(tokens)):
        if tokens[index].kind in _FACE:
            faces.append(tokens[index])
            end = index + 1
        elif tokens[index].kind is not Kind.COMMA:
            break
    return faces, end


def _begin(side: Side, tokens: Sequence[Token], at: int, may_be_faces: bool) -> int:
    """Read an amount with no sign, and return the index after it."""
    token = tokens[at]
    if side.head or side.faces:
        mends = [Mend((token.span[0],) * 2, joiner) for joiner in ("+ ", "vs ")]
        raise Misread("There is already a pool, so what is this number for?", token.span, mends)
    faces, end = _run_of_faces(tokens, at)
    announced = (at and tokens[at - 1].kind is Kind.FACES) or token.kind is Kind.STARRED
    if faces and (announced or (len(faces) > 1 and may_be_faces)):
        for face in faces:
            if face.number > TEN:
                raise Misread(f"{face.number} is not a face: a d10 shows 1 to 10, and 0 is a ten.", face.span)
            side.cover(face)
        side.faces = faces
        return end
    side.head = token
    side.cover(token)
    return at + 1


def read_sides(tokens: Sequence[Token]) -> tuple[Side, Side | None]:
    """The other side is what follows "vs", up to the first thing that doesn't carry it on."""
    mine, theirs = Side(), None
    side, at = mine, 0
    while at < len(tokens):
        token, after = tokens[at], tokens[at + 1] if at + 1 < len(tokens) else None
        if token.kind is Kind.AGAINST:
            if theirs or not after or after.kind not in (*_AMOUNT, Kind.FACES):
                raise Misread("A roll has one other side: give its dice after “vs”, as in “6 vs 4”.", token.span)
            side = theirs = Side(span=token.span)
        elif token.kind in _SIGN and after and after.kind in _AMOUNT:
            _add(side, token, after, side is theirs)
            side.cover(after)
            at += 1
        elif token.kind is Kind.PLUS and after and after.kind in (Kind.TERM, Kind.SETTING):
            mine.sums |= mine.head is not None and tokens[at - 1].kind in _AMOUNT
        elif token.kind in _SIGN and not (token.kind is Kind.MINUS and after and after.kind is Kind.SETTING):
            raise Misread("That sign needs a number after it.", token.span)
        elif token.kind in _AMOUNT:
            side = mine if side.head or side.faces else side
            at = _begin(side, tokens, at, may_be_faces=side is mine or bool(mine.head or mine.faces)) - 1
        elif token.kind is not Kind.FACES and token.field != "rules":
            side = mine
        at += 1
    return mine, theirs
