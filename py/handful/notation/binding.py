"""Giving each word its number. Players write both "fortune 2" and "2 advantages", so there are a few ways to try."""

from collections.abc import Sequence
from dataclasses import replace

from handful.notation.tokens import Kind, Misread, Token, is_at
from handful.notation.vocabulary import ONE_BY_DEFAULT

AFTER, BEFORE = 1, -1
STYLES = ((AFTER,), (AFTER, BEFORE), (BEFORE, AFTER))
_SIGNS = (Kind.PLUS, Kind.MINUS)
_TAKING_AWAY = ("impede", "against_impede", "disadvantages")
# A number that is both after a face and before a word is the word's up to _SURE, and a face above _LIKELY.
_SURE, _LIKELY = 2, 4
_LEADS_TO_TN = ((Kind.AGAINST, ""), (Kind.COUNT, "tn"))

Claim = tuple[range, int]  # the tokens that a word takes, itself included, and its number


def _repeats(sign: Token, word: Token) -> bool:
    """The sign of "+1 help" or "dis −1" says only what the word does."""
    return word.field in ONE_BY_DEFAULT and (sign.kind is Kind.MINUS) == (word.field in _TAKING_AWAY)


def _after(tokens: Sequence[Token], at: int) -> Claim | None:
    word = tokens[at]
    if is_at(tokens, at + 1, Kind.NUMBER) or (
        word.field == "against_successes" and is_at(tokens, at + 1, Kind.SUCCESSES)
    ):
        return range(at, at + 2), tokens[at + 1].number
    if is_at(tokens, at + 1, *_SIGNS) and is_at(tokens, at + 2, Kind.NUMBER):
        sign, number = tokens[at + 1 : at + 3]
        if word.field == "other":
            return range(at, at + 3), number.number * (-1 if sign.kind is Kind.MINUS else 1)
        if _repeats(sign, word) and sign.span[1] == number.span[0]:
            return range(at, at + 3), number.number
    return None


def _ends_a_list(tokens: Sequence[Token], at: int) -> bool:
    """Whether the number before this word comes after two others, as the last of a throw's faces would."""
    earlier = [token.kind for token in tokens[max(0, at - 5) : at - 1] if token.kind is not Kind.COMMA]
    return earlier[-2:] == [Kind.NUMBER] * 2


def _before(tokens: Sequence[Token], at: int) -> Claim | None:
    """The number after "vs" is dice."""
    if not is_at(tokens, at - 1, Kind.NUMBER) or is_at(tokens, at - 2, Kind.AGAINST):
        return None
    if is_at(tokens, at + 1, Kind.NUMBER) and not is_at(tokens, at + 2, Kind.COUNT):
        return None  # the number after the word is the word's own, unless the next word can take it
    number = tokens[at - 1].number
    if is_at(tokens, at - 2, *_SIGNS):
        return (range(at - 2, at + 1), number) if _repeats(tokens[at - 2], tokens[at]) else None
    if _ends_a_list(tokens, at) and not 0 < number <= _LIKELY and not _is_plural(tokens[at]):
        return None  # the 10 of "1 5 7 10 adv" is a face
    return range(at - 1, at + 1), number


def _is_plural(word: Token) -> bool:
    return word.field in ONE_BY_DEFAULT and str(word.value).endswith(("es", "ps"))


def _plainly_before(tokens: Sequence[Token], at: int) -> Claim | None:
    """A number that can only be this word's: "2 advantages", "with 2 help", "+1 for gear", "8, 6, 3, 1 help"."""
    word, claim = tokens[at], _before(tokens, at)
    if not claim or is_at(tokens, at + 1, Kind.NUMBER):
        return None
    if is_at(tokens, at - 2, *_SIGNS):
        return claim if word.because else None
    follows_a_number = is_at(tokens, at - 2 - is_at(tokens, at - 2, Kind.COMMA), Kind.NUMBER)
    plain = _is_plural(word) or is_at(tokens, at - 2, Kind.WITH) or (follows_a_number and 0 < claim[1] <= _SURE)
    return claim if plain and not word.because else None


def _alone(word: Token) -> Token:
    if word.field in ONE_BY_DEFAULT:
        return replace(word, kind=Kind.SETTING, value=1)
    if word.field == "exhaustion":
        return replace(word, kind=Kind.SETTING, field="exhausted", value=True)
    raise Misread("That word needs a number after it, as in “fortune 2” or “tn 3”.", word.span)


def bound(tokens: Sequence[Token], style: Sequence[int]) -> tuple[list[Token], bool]:
    """Each word that wants a number as a setting, and whether every such word found one."""
    leads = {index - 1 for index, token in enumerate(tokens) if token.field == "tn"}  # "vs hard", "difficulty hard"
    left = [
        token for at, token in enumerate(tokens) if at not in leads or (token.kind, token.field) not in _LEADS_TO_TN
    ]
    complete = True
    while word := next((token for token in left if token.kind is Kind.COUNT), None):
        at = left.index(word)
        ways = [_plainly_before, *(_after if side == AFTER else _before for side in style)]
        if claim := next(filter(None, (way(left, at) for way in ways)), None):
            taken, number = claim
            span = left[taken[0]].span[0], left[taken[-1]].span[1]
            added = left[taken.start : taken.start + (left[taken.start].kind is Kind.PLUS)]
            left[taken.start : taken.stop] = [*added, Token(Kind.SETTING, span, field=word.field, value=number)]
        else:
            left[at], complete = _alone(word), False
    return left, complete
