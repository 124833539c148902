"""What is said twice counts once, or is asked about: "Might 3", "Melee, Melee", "−1 for darkness", "help 1 help 1"."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from handful.core.words import counted, quoted
from handful.dungeon.request import COUNTS, DARKNESS
from handful.notation.tokens import Kind, Mend, Token, Unfit, is_at
from handful.notation.vocabulary import ONE_BY_DEFAULT

Terms = Mapping[str, Mapping[str, int]]

_POOL_PARTS = ("skill", "attribute")
_USUAL_COST = {"dark": DARKNESS, "exhausted": COUNTS["exhaustion"].default}
_AMOUNTS = (Kind.NUMBER, Kind.DICE)


def _own_part(meaning: Mapping[str, int]) -> tuple[str, int]:
    """A skill's rating is its own, and not that of the attribute that it brings."""
    return ("skill", meaning["skill"]) if "skill" in meaning else next(iter(meaning.items()), ("", 0))


def _without_ratings(tokens: Sequence[Token], terms: Terms) -> list[Token]:
    """A number beside a name from the sheet is that name's rating."""
    left = list(tokens)
    for term in (token for token in tokens if token.kind is Kind.TERM):
        at, (part, rating) = left.index(term), _own_part(terms[term.field])
        after = is_at(left, at + 1, Kind.NUMBER) and not is_at(left, at + 2, Kind.NUMBER)
        before = is_at(left, at - 1, Kind.NUMBER) and not is_at(left, at - 2, Kind.AGAINST, Kind.MINUS)
        if part not in _POOL_PARTS:  # the number may be a face, or the pool
            listed = is_at(left, at + 2, Kind.COMMA) and is_at(left, at + 3, Kind.NUMBER)
            pools = sum(token.kind in (*_AMOUNTS, Kind.D10S, Kind.TERM) for token in left)
            after, before = after and not listed and pools > 2, False
        beside = [index for index, there in ((at + 1, after), (at - 1, before)) if there]
        if same := [index for index in beside if left[index].number == rating]:
            del left[same[0]]
        elif after and part in _POOL_PARTS and not left[at + 1].because:
            number, span = left[at + 1], (term.span[0], left[at + 1].span[1])
            mends = [Mend(number.span, ""), Mend(span, f"{part} {number.number}")][: 1 + (len(terms[term.field]) == 1)]
            raise Unfit(f"{quoted(term.field)} is {rating} on the sheet, not {number.number}.", span, mends)
    return left


def _said_once(text: str, tokens: Sequence[Token], terms: Terms) -> list[Token]:
    """A plus sign says that a repeat is meant. A name from the sheet can't be had twice, though."""
    kept: list[Token] = []
    for token in tokens:
        since_against = kept[next((at for at, each in enumerate(kept) if each.kind is Kind.AGAINST), 0) :]
        if token.kind is Kind.TERM and any((each.kind, each.field) == (Kind.TERM, token.field) for each in kept):
            part, rating = _own_part(terms[token.field])
            if is_at(kept, len(kept) - 1, Kind.PLUS) and part in _POOL_PARTS:
                mends = [Mend((kept[-1].span[0], token.span[1]), ""), Mend(token.span, counted(rating, "die"))]
                raise Unfit(f"{quoted(token.field)} is there twice. Does it count twice?", token.span, mends)
            del kept[len(kept) - is_at(kept, len(kept) - 1, Kind.PLUS) :]
            continue
        if token.field in ONE_BY_DEFAULT and token.kind is Kind.SETTING and not is_at(kept, len(kept) - 1, Kind.PLUS):
            said = text[slice(*token.span)]
            for earlier in since_against:
                same_thing = ("saved" in said.lower()) == ("saved" in text[slice(*earlier.span)].lower())
                if (earlier.field, earlier.value) == (token.field, token.value) and same_thing:
                    mends = [Mend(token.span, ""), Mend(token.span, f"+ {token.field} {token.value}")]
                    raise Unfit(f"{quoted(said)} is there twice. Does it count twice?", token.span, mends)
        kept.append(token)
    return kept


def _without_costs(tokens: Sequence[Token]) -> list[Token]:
    """The "−1" beside "dark" may be darkness itself, as the page's chip has it, or a die besides."""
    left = list(tokens)
    for word in (token for token in tokens if token.kind is Kind.SETTING and token.field in _USUAL_COST):
        at, usual = left.index(word), _USUAL_COST[word.field]
        if is_at(left, at - 2, Kind.MINUS) and is_at(left, at - 1, *_AMOUNTS):
            sign, amount = left[at - 2 : at]
            if word.because and (amount.number == usual or word.field == "exhausted"):
                other = replace(word, field="exhaustion", value=amount.number)
                left[at - 2 : at + 1] = [word if amount.number == usual else other]
            elif word.because or (amount.number == usual and amount.kind is Kind.NUMBER):
                raise _itself_or_besides(word, sign, amount)
        elif is_at(left, at + 1, Kind.MINUS) and is_at(left, at + 2, Kind.NUMBER):
            sign, amount = left[at + 1 : at + 3]
            if word.field == "exhausted" or amount.number == usual:
                raise _itself_or_besides(word, sign, amount)
    return left


def _itself_or_besides(word: Token, sign: Token, amount: Token) -> Unfit:
    whole = min(word.span[0], sign.span[0]), max(word.span[1], amount.span[1])
    dice = counted(amount.number, "die")
    itself = " dark " if word.field == "dark" else f" exhaustion {amount.number} "
    mends = [Mend(whole, itself), Mend(whole, f" {word.field} - {dice} ")]
    return Unfit(f"Is that the penalty itself, or {dice} besides?", (sign.span[0], amount.span[1]), mends)


def once(text: str, tokens: Sequence[Token], terms: Terms) -> list[Token]:
    return _without_costs(_said_once(text, _without_ratings(tokens, terms), terms))
