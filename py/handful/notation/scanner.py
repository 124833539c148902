"""Cutting typed text into tokens. Nothing that could change the roll is passed over in silence."""

import re
from collections.abc import Callable, Collection
from dataclasses import replace

from handful.core.dice import BAR
from handful.core.words import quoted
from handful.notation import rollers, vocabulary
from handful.notation.tidy import Tidy, tidy
from handful.notation.tokens import Kind, Mend, Misread, Token

_LETTER = r"[^\W\d_]"
_LONGEST_PHRASE = 4
_SIGNS = {"+": Kind.PLUS, "-": Kind.MINUS, ",": Kind.COMMA, ";": Kind.COMMA, "&": Kind.COMMA}
_COMMAND = re.compile(
    r"[\[( *]*(?:(?:[/!.]|\[ *)(?:(?:gm|blind|self|public|private|s|b|p|g)?r(?:oll)?|gmr)(?![a-z])|dice *:)"
)
_WORD = re.compile(rf"{_LETTER}+(?:'{_LETTER}+)?")
_NEXT_WORD = re.compile(rf"[ _:=]+({_WORD.pattern})")
_NUMBER = re.compile(r"\d+")
_DIE = re.compile(r"(?:(\d+)|\(([\d +-]*\d) *\))? *(?:x *)?d(?: ?(?=10)|(?=[\d%]))(\d+|%)(?:'s)?|(\d+)d(f?)(?![a-z])")
_MISTYPED_DIE = re.compile(r"(?<![a-z])(?:d(?:[1il]o|[il]0|01|0|1)|(?<=\d)[sce]10)(?!\d)")
_MISTYPED_TEN = re.compile(r"1o(?![a-z])")
_FRACTION = re.compile(r"(?:\d+|(?<![.a-z]))\.\d[\d.]*")
_OR_MORE = re.compile(r"(\d+) or (?:more|higher|better|above)")
_ASSIGNED = re.compile(r"[:=] *\d")  # fortune=2 dice=6
_STAR = re.compile(r"\*(?![*\d]| +\d+ *$)")


class _Scanner:
    def __init__(self, typed: str, terms: Collection[str]) -> None:
        self.source: Tidy = tidy(typed)
        self.text = self.source.text
        self.tokens: list[Token] = []
        names = {" ".join(tidy(name).text.split()): name for name in terms}
        self.terms = {plain: name for plain, name in names.items() if re.search(_LETTER, plain)}
        spelt = [" +".join(map(re.escape, plain.split())) for plain in sorted(self.terms, key=len, reverse=True)]
        self.term = re.compile(rf"(?:{'|'.join(spelt) or '(?!)'})(?!{_LETTER})")
        self.command = _COMMAND.match(self.text)
        self.pasted = False

    def scan(self) -> list[Token]:
        at = self.command.end() if self.command else 0
        readers: tuple[Callable[[int], int | None], ...] = (self._term, self._die, self._number, self._words)
        while at < len(self.text):
            if self.text[at] == " ":
                at += 1
            else:
                at = next(filter(None, (read(at) for read in readers)), None) or self._mark(at)
        return self.tokens

    def _add(self, kind: Kind, start: int, end: int, number: int = 0, field: str = "", value: object = None) -> int:
        self.tokens.append(Token(kind, self.source.span(start, end), number, field, value))
        return end

    def _misread(self, message: str, start: int, end: int, *mends: str) -> Misread:
        span = self.source.span(start, end)
        part = quoted(self.source.as_typed(start, end))
        return Misread(message.replace("{}", part, 1), span, [Mend(span, mend) for mend in mends])

    def _term(self, at: int) -> int | None:
        found = self.term.match(self.text, at)
        return found and self._add(Kind.TERM, at, found.end(), field=self.terms[" ".join(found[0].split())])

    def _modifiers(self, at: int) -> int:
        tokens, end = rollers.modifiers(self.source, at, self.term)
        if end > at and self.tokens[-1].kind is not Kind.COMMENT:
            self.tokens[-1] = replace(self.tokens[-1], span=(self.tokens[-1].span[0], self.source.span(at, end)[1]))
        self.tokens += tokens
        return end

    def _die(self, at: int) -> int | None:
        digits = _NUMBER.match(self.text, at)
        if typo := _MISTYPED_DIE.match(self.text, digits.end() if digits else at):
            raise self._misread("{} looks like a typo for “d10”.", *typo.span(), "d10")
        found = _DIE.match(self.text, at)
        if not found:
            return None
        count, summed, sides, short, fudge = found.groups()
        if fudge or sides not in (None, "10"):
            start = self.text.index("d", at)
            raise self._misread("These games use d10s, and {} is another die.", start, found.end(), "d10")
        if summed and not re.fullmatch(r" *\d+(?: *[+-] *\d+)*", summed):
            raise self._misread("{} isn’t a sum of dice.", *found.span(2))
        size = sum(map(int, re.findall(r"[+-]?\d+", (summed or count or short or "1").replace(" ", ""))))
        self.pasted = self.pasted or not short
        return self._modifiers(self._add(Kind.DICE if short else Kind.D10S, at, found.end(), size))

    def _number(self, at: int) -> int | None:
        if fraction := _FRACTION.match(self.text, at):
            raise self._misread("{} isn’t a whole number. Put commas between faces.", *fraction.span())
        if bar := _OR_MORE.match(self.text, at):
            if int(bar[1]) != BAR:
                raise self._misread("The bar is always 6, so {} asks for other rules.", *bar.span(), " ")
            return bar.end()
        if typo := _MISTYPED_TEN.match(self.text, at):
            raise self._misread("{} looks like a typo for “10”.", *typo.span(), "10")
        found = _NUMBER.match(self.text, at)
        if not found:
            return None
        if len(found[0]) > 2 and found[0].startswith("0"):
            raise self._misread("{} is neither a face nor a number of dice.", *found.span())
        if _STAR.match(self.text, found.end()) and not self.text.startswith("*"):
            return self._add(Kind.STARRED, at, found.end() + 1, int(found[0]))
        return self._add(Kind.NUMBER, at, found.end(), int(found[0]))

    def _words(self, at: int) -> int | None:
        first = _WORD.match(self.text, at)
        if not first:
            return None
        phrases = [(first[0], first.end())]
        while len(phrases) < _LONGEST_PHRASE and (more := _NEXT_WORD.match(self.text, phrases[-1][1])):
            phrases.append((f"{phrases[-1][0]} {more[1]}", more.end()))
        for phrase, end in reversed(phrases):
            if phrase in vocabulary.WORDS:
                return self._known(*vocabulary.WORDS[phrase], at, end)
        return first.end() if first[0] in vocabulary.FILLERS else self._unknown(first[0], at, first.end())

    def _known(self, kind: Kind, field: str, value: object, at: int, end: int) -> int:
        if kind not in (Kind.DICE, Kind.SUCCESSES):
            return self._add(kind, at, end, value if isinstance(value, int) else 0, field, value)
        if self.tokens and self.tokens[-1].kind is Kind.NUMBER and not _ASSIGNED.match(self.text, end):
            number = self.tokens.pop()
            self.tokens.append(Token(kind, (number.span[0], self.source.span(at, end)[1]), number.number))
        elif kind is Kind.SUCCESSES:
            raise self._misread("{} needs a number before it, as in “6 vs 2 successes”.", at, end)
        elif self.text[at:end] == "die" and self.tokens and self.tokens[-1].kind in (Kind.PLUS, Kind.MINUS):
            self._add(kind, at, end, 1)
        return end

    def _unknown(self, word: str, at: int, end: int) -> int:
        from difflib import get_close_matches

        if word in vocabulary.OTHER_RULES:
            raise self._misread(f"{{}} asks for other rules. {vocabulary.OTHER_RULES[word]}", at, end)
        known = {phrase: phrase for phrase in vocabulary.WORDS} | self.terms
        begun = [phrase for phrase in reversed(known) if len(word) > 2 and phrase.startswith(word)]
        close = get_close_matches(word, known, n=1, cutoff=0.74) or sorted(begun, key=len)
        if self.command and self.pasted and not (close and len(word) > 2) and self._means_nothing(at):
            return self._add(Kind.COMMENT, at, len(self.text))  # Roll20 takes any words after a roll as its label
        if close:
            raise self._misread(f"{{}} isn’t a word here. Did you mean “{known[close[0]]}”?", at, end, known[close[0]])
        raise self._misread("{} isn’t a word of these games, or on the character’s sheet.", at, end)

    def _means_nothing(self, at: int) -> bool:
        words = set(_WORD.findall(self.text, at)) - {"and", "with", "then"}
        return not _NUMBER.search(self.text, at) and not words & {*vocabulary.WORDS, *vocabulary.OTHER_RULES}

    def _mark(self, at: int) -> int:
        mark, rest = self.text[at], self.text[at:]
        if self.tokens and (comment := re.match(r"(?:#|//).*", rest)):
            return self._add(Kind.COMMENT, at, at + comment.end())
        if self.pasted and (label := re.match(r"\[[^\[\]\d]+\]|\|[^\]]*(?=\])|/\*.*?\*/|\]\]\{.*\}", rest)):
            return self._modifiers(self._add(Kind.COMMENT, at, at + label.end()))
        if mark == "-" and self.tokens and self.tokens[-1].kind is Kind.PLUS:
            self.tokens.pop()  # macros write 6 + -1
        if mark in _SIGNS:
            return self._add(_SIGNS[mark], at, at + 1)
        if mark in "<>" and self.tokens and (end := self._modifiers(at)) > at:
            return end
        if self.tokens and (product := re.match(r"[*/÷^%] *\d+", rest)):
            raise self._misread("Dice can be added and taken away, so {} can’t be used.", at, at + product.end())
        if mark == "(" and self.tokens and self.tokens[-1].kind is Kind.MINUS:
            raise self._misread("Take away one number at a time, without {}.", at, at + 1)
        if mark not in ".!?¡¿:='\"()[]{}*_~/\\|•·":
            raise self._misread("{} has no meaning in a roll.", at, at + 1, " ")
        return at + 1


def scan(typed: str, terms: Collection[str] = ()) -> list[Token]:
    return _Scanner(typed, terms).scan()
