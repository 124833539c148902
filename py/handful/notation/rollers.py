"""What other rollers write after "6d10": accepted when it means our rules, and refused with the reason when not.

Roll20 reads `>6` as 6 or more, while Foundry and rpg-dice-roller read it as 7 or more. The rest of the text says which
is meant where it can. Where it can't, the reading that is our rules is taken.
"""

import operator
import re
from collections.abc import Iterator

from handful.core.dice import BAR, TEN
from handful.core.words import quoted
from handful.notation import vocabulary
from handful.notation.tidy import Tidy
from handful.notation.tokens import Kind, Mend, Misread, Token

_FACES = range(1, TEN + 1)
_BAR = (set(range(BAR, TEN + 1)), "The bar is always 6: a die succeeds on 6 or more.")
_EXPLODE = ({TEN}, "Only tens explode.")
_CANCEL = ({1}, "Only ones take a success away.")
_OURS = {
    **dict.fromkeys(("", "cs", "t"), _BAR),
    **dict.fromkeys(("!", "x", "ie"), _EXPLODE),
    **dict.fromkeys(("f", "df", "sf"), _CANCEL),
}
_SORTS = ("s", "sa", "sd")
_NOT_OURS = {
    **dict.fromkeys(("xo", "e", "!o"), "It explodes once, and our tens explode without end."),
    **dict.fromkeys(("!!", "!p", "!!p"), "It changes what a bonus die is worth, and ours is a die like any other."),
    **dict.fromkeys(("k", "kh", "kl", "d", "dh", "dl"), vocabulary.KEEPING),
    **dict.fromkeys(("r", "rr", "ro", "ir", "u", "uo"), vocabulary.REROLLING),
    **dict.fromkeys(("b", "cf"), vocabulary.BOTCHING),
    **dict.fromkeys(("min", "max", "ms", "m", "mt"), "Both games count the dice that show 6 or more."),
}
_NAMES = "|".join(sorted(filter(None, (*_OURS, *_SORTS, *_NOT_OURS)), key=len, reverse=True))
_MODIFIER = re.compile(
    rf"[ }})]*(?P<all>(?:(?P<name>{_NAMES})(?=(?:{_NAMES}){{0,2}}(?![a-z]))|(?P<bang>!)|(?=[<>=]+ *\d))"
    r"(?:(?:(?<!!) *)?(?P<sign>[<>]=?|=>|=) *(?=\d)|(?<=[tf]) +(?=\d))?(?P<number>\d+)?)"
)
_COMPARE = {">=": operator.ge, "=>": operator.ge, "<=": operator.le, "=": operator.eq}
_UNSIGNED = {"t": ">=", "ie": ">="}  # Dice Maiden's; in the others a number alone is that one face
_STRICT = re.compile(r"\[ *roll *:|dice *:")
_ROLL20 = re.compile(r"f *\d|f *< *1(?!\d)|^\W*/\w+ |\[\[")
_PROBABLY_STRICT = re.compile(r"f *(?:=|<=|< *2)")


def _strictness(text: str, name: str) -> tuple[bool, ...]:
    """Whether `>` may leave out the number itself."""
    if name in ("cs", "x", "df", "sf") or _STRICT.search(text):
        return (True,)
    if _ROLL20.search(text):
        return (False,)
    if _PROBABLY_STRICT.search(text):
        return (True,)
    return (False,) if "{" in text else (False, True)


def _meanings(text: str, name: str, sign: str, number: int) -> Iterator[set[int]]:
    for strict in _strictness(text, name):
        loose = {">": operator.gt, "<": operator.lt} if strict else {">": operator.ge, "<": operator.le}
        compare = (_COMPARE | loose)[sign or _UNSIGNED.get(name, "<=" if name == "f" else "=")]
        yield {face for face in _FACES if compare(face, number)}


def _check(source: Tidy, found: re.Match[str], name: str) -> None:
    span, part = source.span(*found.span("all")), quoted(source.as_typed(*found.span("all")))
    if name in _NOT_OURS:
        raise Misread(f"{part} asks for other rules. {_NOT_OURS[name]}", span, [Mend(span, "")])
    ours, why = _OURS[name]
    if not found["number"]:
        if ours != {TEN}:
            raise Misread(f"{part} needs a number. {why}", span, [Mend(span, "")])
        return
    meanings = list(_meanings(source.text, name, found["sign"] or "", int(found["number"])))
    if ours not in meanings:
        faces = sorted(meanings[0])
        means = f"{faces[0]} to {faces[-1]}" if len(faces) > 1 else f"only {faces[0]}" if faces else "no face"
        raise Misread(f"{why} Here {part} means {means}.", span, [Mend(span, "")])


def modifiers(source: Tidy, at: int, term: re.Pattern[str]) -> tuple[list[Token], int]:
    """Read on from `at` for as long as there are modifiers. Explosions and cancelling ones mean dungeon rules."""
    tokens: list[Token] = []
    maiden = False
    while (found := _MODIFIER.match(source.text, at)) and found["all"]:
        start, name = found.start("all"), found["name"] or found["bang"] or ""
        if term.match(source.text, start):
            break
        if maiden and found["all"] == "!" and start > at and source.text[found.end() :].strip():
            return [*tokens, Token(Kind.COMMENT, source.span(start, len(source.text)))], len(source.text)
        if name not in _SORTS:
            _check(source, found, name)
            if _OURS[name] is not _BAR:
                tokens.append(Token(Kind.SETTING, source.span(start, found.end()), field="rules", value="dungeon"))
        at, maiden = found.end(), maiden or name in _UNSIGNED
    return tokens, at
