"""The words that mean something in a roll: the games' own, and the names on a character's sheet."""

import re
from collections.abc import Collection, Iterator
from enum import Enum, auto

from handful.notation import vocabulary
from handful.notation.tidy import tidy
from handful.notation.tokens import Kind

LETTER = r"[^\W\d_]"
WORD = re.compile(rf"{LETTER}+(?:'{LETTER}+)?")
_NEXT_WORD = re.compile(rf"[ _:=]+({WORD.pattern})")
_LONGEST_PHRASE = 4
_SHORT = 5  # letters; a word this short is one slip away from many other words
_JOINING = (Kind.COMMA, Kind.WITH)


class Sense(Enum):
    RULE = auto()  # of these games or others, or a slip of the finger for one
    JOINING = auto()  # the, with, for
    PROSE = auto()


class Lexicon:
    """Its methods take text that has been tidied."""

    def __init__(self, terms: Collection[str]) -> None:
        names = {" ".join(tidy(name).text.split()): name for name in terms}
        self._terms = {plain: name for plain, name in names.items() if re.search(LETTER, plain)}
        spelt = [" +".join(map(re.escape, plain.split())) for plain in sorted(self._terms, key=len, reverse=True)]
        self._term = re.compile(rf"(?:{'|'.join(spelt) or '(?!)'})(?!{LETTER})")
        self._spellings = {phrase: phrase for phrase in vocabulary.WORDS} | self._terms

    def term(self, text: str, at: int) -> tuple[str, int] | None:
        """The name from the sheet that starts here, and where it ends."""
        found = self._term.match(text, at)
        return (self._terms[" ".join(found[0].split())], found.end()) if found else None

    def phrase(self, text: str, at: int) -> tuple[str, int] | None:
        """The longest phrase of the vocabulary that starts here, and where it ends."""
        first = WORD.match(text, at)
        phrases = [(first[0], first.end())] if first else []
        while 0 < len(phrases) < _LONGEST_PHRASE and (more := _NEXT_WORD.match(text, phrases[-1][1])):
            phrases.append((f"{phrases[-1][0]} {more[1]}", more.end()))
        return next((each for each in reversed(phrases) if each[0] in vocabulary.WORDS), None)

    def knows(self, text: str, at: int) -> bool:
        return bool(self.term(text, at) or self.phrase(text, at))

    def meant(self, word: str) -> str | None:
        """The word that this one is a slip for. Another ordinary word is no slip.

        >>> [Lexicon(["Might"]).meant(word) for word in ("fortnue", "hlep", "migt", "heal", "save")]
        ['fortune', 'help', 'Might', None, None]
        """
        from difflib import get_close_matches

        alike = [known for known in self._spellings if known[0] == word[0] and len(word) > 2]
        long = [known for known in alike if len(known) > _SHORT or known in self._terms]
        close = (
            get_close_matches(word, long, n=1, cutoff=0.8)
            or [known for known in alike if len(known) > 3 and set(known) == set(word)]
            or sorted((known for known in long if len(word) > 3 and known.startswith(word)), key=len)
        )
        return self._spellings[close[0]] if close else None

    def senses(self, text: str, start: int, end: int) -> Iterator[tuple[Sense, int, int]]:
        """Each word or phrase of a stretch, with where it starts and ends."""
        while word := WORD.search(text, start, end):
            term, phrase = self.term(text, word.start()), self.phrase(text, word.start())
            start = (term or phrase or ("", word.end()))[1]
            if term or phrase:
                joins = not term and phrase and vocabulary.WORDS[phrase[0]][0] in _JOINING
                sense = Sense.JOINING if joins else Sense.RULE
            elif word[0] in vocabulary.FILLERS:
                sense = Sense.JOINING
            else:
                sense = Sense.RULE if word[0] in vocabulary.OTHER_RULES or self.meant(word[0]) else Sense.PROSE
            yield sense, word.start(), start

    def senses_in(self, text: str, start: int, end: int) -> set[Sense]:
        return {sense for sense, _, _ in self.senses(text, start, end)}
