"""The `parse` operation."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypedDict, cast

from handful.core import limits
from handful.core.errors import Choice, Refusal
from handful.core.fields import Fields
from handful.core.requests import HouseRules, Request, Rules
from handful.core.words import quoted
from handful.games import GAMES
from handful.notation import binding
from handful.notation.grammar import EXAMPLE, Terms, Unfit, to_request
from handful.notation.scanner import scan
from handful.notation.tokens import Kind, Mend, Misread, Token
from handful.notation.writing import as_text, reading

_TERM_COUNTS = {**GAMES["story"].COUNTS, **GAMES["dungeon"].COUNTS}
_TERM_FIELDS = ("attribute", "skill", "fortune", "gear", "advantages", "disadvantages")
_MAX_TERMS = 4 * limits.TRAITS


class Parsed(TypedDict):
    request: Request
    reading: str


@dataclass(frozen=True)
class _Setting:
    """What the text is read in the light of."""

    rules: Rules
    terms: Terms
    house: HouseRules


def _request(text: str, tokens: Sequence[Token], setting: _Setting) -> Request:
    """Words that are each followed by a number settle it. Otherwise every style of binding has its say."""
    requests: list[Request] = []
    failures: list[Misread] = []
    for style in binding.STYLES:
        try:
            settings, complete = binding.bound(tokens, style)
            request = to_request(text, settings, setting.rules, setting.terms, setting.house)
        except Misread as misread:
            failures.append(misread)
            if style == binding.STYLES[0] and isinstance(misread, Unfit) and complete:
                break
            continue
        if complete and style == binding.STYLES[0]:
            return request
        requests += [request] * (request not in requests)
    if len(requests) > 1:
        whole = 0, len(text)
        raise Misread("That has two readings.", whole, [Mend(whole, as_text(request)) for request in requests])
    if not requests:
        raise next((failure for failure in failures if isinstance(failure, Unfit)), failures[0])
    return requests[0]


def _read(text: str, setting: _Setting) -> Parsed:
    tokens = scan(text, setting.terms)
    comments = [text[slice(*token.span)].strip("#/*!|[]{} ") for token in tokens if token.kind is Kind.COMMENT]
    request = _request(text, [token for token in tokens if token.kind is not Kind.COMMENT], setting)
    passed_over = f" Passed over as a label: {quoted(', '.join(comments))}." if any(comments) else ""
    return {"request": request, "reading": reading(request) + passed_over}


def _choices(text: str, mends: Sequence[Mend], setting: _Setting) -> Iterator[Choice]:
    """Mended text that reads, or that gets further and then has choices of its own."""
    for mend in mends:
        start, end = mend.span
        mended = " ".join((text[:start] + mend.text + text[end:]).split())
        try:
            parsed = _read(mended, setting)
            yield {"text": mended, "request": parsed["request"], "reading": parsed["reading"]}
        except Misread as misread:
            if misread.mends and misread.span[0] >= start + len(mend.text.strip()) and mend.span != (0, 0):
                yield {"text": mended}


def _terms(value: object) -> Terms:
    named = Fields(value, "terms").values
    if len(named) > _MAX_TERMS:
        raise Refusal("terms", f"A character has at most {_MAX_TERMS} terms.")
    terms = {}
    for name, meaning in named.items():
        if not isinstance(name, str) or len(name) > limits.NAME:
            raise Refusal("terms", f"A term’s name is text of at most {limits.NAME} characters, not {quoted(name)}.")
        fields = Fields(meaning, "terms")
        fields.only(_TERM_FIELDS, "part of a term", under="terms")
        terms[name] = {part: fields.count(part, _TERM_COUNTS[part]) for part in fields.values}
    return terms


def parse(fields: Fields) -> Parsed:
    fields.only(("op", "text", "rules", "house", "terms"))
    rules, text = fields.choice("rules", GAMES, "dungeon"), fields.values.get("text")
    house = fields.values.get("house", {})
    GAMES[rules].read_house(house)
    setting = _Setting(rules, _terms(fields.values.get("terms", {})), cast(HouseRules, house))
    if not isinstance(text, str):
        raise Refusal("text", f"“text” must be a roll written as text, not {quoted(text)}. {EXAMPLE}")
    if len(text) > limits.TEXT:
        raise Refusal("text", f"A typed roll has at most {limits.TEXT} characters, and this one has {len(text)}.")
    try:
        return _read(text, setting)
    except Misread as misread:
        (start, end), choices = misread.span, list(_choices(text, misread.mends, setting))
        raise Refusal("text", misread.message, start=start, end=end, choices=choices) from None
