"""Cutting a roll into tokens, once its wrappers and label are gone. Nothing that could change it is passed over."""

import re
from collections.abc import Callable
from dataclasses import replace

from handful.core.dice import BAR
from handful.core.words import quoted
from handful.notation import rollers, vocabulary
from handful.notation.lexicon import LETTER, WORD, Lexicon, Sense
from handful.notation.tidy import Tidy, tidy
from handful.notation.tokens import Kind, Mend, Misread, Token

_SIGNS = {"+": Kind.PLUS, "-": Kind.MINUS, ",": Kind.COMMA, ";": Kind.COMMA, "&": Kind.COMMA}
_NUMBER = re.compile(r"\d+")
_SHORT_DICE = re.compile(r"(\d+)(d(f?))(?![a-z])")
_MISTYPED_DIE = re.compile(r"(?<![a-z])(?:d(?:[1il]o|[il]0|01|0|1)|(?<=\d)[sce]10)(?!\d)")
_MISTYPED_TEN = re.compile(r"1o(?![a-z])")
_FRACTION = re.compile(r"(?:\d+|(?<![.a-z]))\.\d[\d.]*")
_OR_MORE = re.compile(r"(\d+) or (?:more|higher|better|above)")
_ASSIGNED = re.compile(r"[:=] *\d")  # fortune=2 dice=6
_STAR = re.compile(r"\*(?![*\d]| +\d+ *$)")
_UNKNOWABLE = re.compile(r"[@?]\{[^{}]*\}?|@[\w.]+")  # a macro's @{might}, or a question with no one answer
_BECAUSE = re.compile(r"(?:\bfor|\bfrom|[(\[=])(?: +(?:the|my))? *$")
_RUN = re.compile(rf"\([^()]*\)|\[[^\[\]]*\]|{LETTER}(?:{LETTER}|[ '])*")
_ANOTHER_DIE = "These games use d10s, and {} is another die."


class _Scanner:
    def __init__(self, roll: str, lexicon: Lexicon, strict: bool | None) -> None:
        self.source: Tidy = tidy(roll)
        self.text = self.source.text
        self.lexicon, self.strict = lexicon, strict
        self.tokens: list[Token] = []

    def scan(self) -> list[Token]:
        at = 0
        readers: tuple[Callable[[int], int | None], ...] = (self._term, self._die, self._number, self._words)
        while at < len(self.text):
            if self.text[at] == " ":
                at += 1
            else:
                at = next(filter(None, (read(at) for read in readers)), None) or self._mark(at)
        return self.tokens

    def _add(self, kind: Kind, start: int, end: int, number: int = 0, field: str = "", value: object = None) -> int:
        because = bool(_BECAUSE.search(self.text, max(0, start - 16), start))
        self.tokens.append(Token(kind, self.source.span(start, end), number, field, value, because))
        return end

    def _misread(self, message: str, start: int, end: int, *mends: str) -> Misread:
        span = self.source.span(start, end)
        part = quoted(self.source.as_typed(start, end))
        return Misread(message.replace("{}", part, 1), span, [Mend(span, mend) for mend in mends])

    def _term(self, at: int) -> int | None:
        found = self.lexicon.term(self.text, at)
        return self._add(Kind.TERM, at, found[1], field=found[0]) if found else None

    def _modifiers(self, at: int) -> int:
        found = rollers.find_modifiers(self.text, at, self.lexicon)
        if not found:
            return at
        end = found[-1].end()
        self.tokens[-1] = replace(self.tokens[-1], span=(self.tokens[-1].span[0], self.source.span(at, end)[1]))
        self.tokens += rollers.read_modifiers(self.source, found, self.strict)
        return end

    def _die(self, at: int) -> int | None:
        digits = _NUMBER.match(self.text, at)
        if typo := _MISTYPED_DIE.match(self.text, digits.end() if digits else at):
            raise self._misread("{} looks like a typo for “d10”.", *typo.span(), "d10")
        if dice := rollers.DICE.match(self.text, at):
            if dice["sides"] != "10":
                raise self._misread(_ANOTHER_DIE, *dice.span("die"))
            amount = (dice["sum"] or dice["count"] or "1").replace("+-", "-")
            if not re.fullmatch(r" *\d+(?: *(?:[+-]|\+ *-) *\d+)*", amount):
                raise self._misread("{} isn’t a sum of dice.", *dice.span("sum"))
            size = sum(map(int, re.findall(r"-?\d+", amount.replace(" ", ""))))
            return self._modifiers(self._add(Kind.D10S, at, dice.end(), size))
        if short := _SHORT_DICE.match(self.text, at):
            if short[3]:
                raise self._misread(_ANOTHER_DIE, *short.span(2))
            return self._modifiers(self._add(Kind.DICE, at, short.end(), int(short[1])))
        return None

    def _number(self, at: int) -> int | None:
        if fraction := _FRACTION.match(self.text, at):
            raise self._misread("{} isn’t a whole number. Put commas between faces.", *fraction.span())
        if bar := _OR_MORE.match(self.text, at):
            if int(bar[1]) != BAR:
                raise self._misread("The bar is always 6, so {} asks for other rules.", *bar.span())
            return bar.end()
        if typo := _MISTYPED_TEN.match(self.text, at):
            raise self._misread("{} looks like a typo for “10”.", *typo.span(), "10")
        found = _NUMBER.match(self.text, at)
        if not found:
            return None
        if len(found[0]) > 2 and found[0].startswith("0"):
            raise self._misread("{} is neither a face nor a number of dice.", *found.span())
        if _STAR.match(self.text, found.end()) and not self.text.lstrip().startswith("*"):
            return self._add(Kind.STARRED, at, found.end() + 1, int(found[0]))
        return self._add(Kind.NUMBER, at, found.end(), int(found[0]))

    def _words(self, at: int) -> int | None:
        if found := self.lexicon.phrase(self.text, at):
            return self._known(*vocabulary.WORDS[found[0]], at, found[1])
        word = WORD.match(self.text, at)
        if word and word[0] not in vocabulary.FILLERS:
            raise self._unknown(word[0], *word.span())
        return word.end() if word else None

    def _known(self, kind: Kind, field: str, value: object, at: int, end: int) -> int:
        if kind not in (Kind.DICE, Kind.SUCCESSES):
            word = self.text[at:end] if kind is Kind.COUNT else value
            return self._add(kind, at, end, value if isinstance(value, int) else 0, field, word)
        if self.tokens and self.tokens[-1].kind is Kind.NUMBER and not _ASSIGNED.match(self.text, end):
            number = self.tokens.pop()
            self.tokens.append(Token(kind, (number.span[0], self.source.span(at, end)[1]), number.number))
        elif kind is Kind.SUCCESSES:
            raise self._misread("{} needs a number before it, as in “6 vs 2 successes”.", at, end)
        elif self.text[at:end] == "die" and self.tokens and self.tokens[-1].kind in (Kind.PLUS, Kind.MINUS):
            self._add(kind, at, end, 1)
        return end

    def _unknown(self, word: str, at: int, end: int) -> Misread:
        if word in vocabulary.OTHER_RULES:
            return self._misread(f"{{}} asks for other rules. {vocabulary.OTHER_RULES[word]}", at, end)
        if meant := self.lexicon.meant(word):
            return self._misread(f"{{}} isn’t a word here. Did you mean “{meant}”?", at, end, meant)
        misread = self._misread("{} isn’t a word of these games, or on the character’s sheet.", at, end)
        misread.mends = [Mend(span, " ", labels=True) for span in self._as_labels(at)]
        return misread

    def _as_labels(self, at: int) -> list[tuple[int, int]]:
        """What a word here may be a label with: all the words around it, or those of them that are no rules."""
        run = next(run for run in _RUN.finditer(self.text) if run.end() > at)
        rules = [word for word in self.lexicon.senses(self.text, *run.span()) if word[0] is Sense.RULE]
        first = max((end for _, _, end in rules if end <= at), default=run.start())
        last = min((start for _, start, _ in rules if start > at), default=run.end())
        words = self.text[first:last].split()
        apart = (first == run.start() or words[0] in ("for", "to")) and not set(words) & set(vocabulary.DENIALS)
        return [self.source.span(*span) for span in dict.fromkeys([*[(first, last)] * apart, run.span()])]

    def _mark(self, at: int) -> int:
        mark, rest = self.text[at], self.text[at:]
        if unknowable := _UNKNOWABLE.match(rest):
            raise self._misread("{} has no value here. Put the number in its place.", at, at + unknowable.end())
        if mark == "-" and self.tokens and self.tokens[-1].kind is Kind.PLUS:
            self.tokens.pop()  # macros write 6 + -1
        if mark in _SIGNS:
            return self._add(_SIGNS[mark], at, at + 1)
        if mark in "<>" and self.tokens and (end := self._modifiers(at)) > at:
            return end
        if self.tokens and (product := re.match(r"[*/÷^%][ (]*\d+", rest)):
            raise self._misread("Dice can be added and taken away, so {} can’t be used.", at, at + product.end())
        if mark == "(" and self.tokens and self.tokens[-1].kind is Kind.MINUS:
            raise self._misread("Take away one number at a time, without {}.", at, at + 1)
        if mark not in ".!?¡¿:='\"()[]{}*_~/\\|•·":
            raise self._misread("{} has no meaning in a roll.", at, at + 1, " ")
        return at + 1


def scan(roll: str, lexicon: Lexicon, strict: bool | None = None) -> list[Token]:
    return _Scanner(roll, lexicon, strict).scan()
