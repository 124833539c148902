"""One entry of a sheet: a name, its rating, and in dungeon rules perhaps an attribute in brackets."""

import re
from dataclasses import dataclass

_FULL = "●•⚫⬤★■◆*"
_DOTS = rf"(?:[{_FULL}○◦⚪◯☆□◇]\ufe0f? ?){{1,20}}"
_NUMBER = r"[-+−–]?\d{1,9}(?:[.,]\d{1,9})?(?: ?/ ?\d{1,2})?(?: (?:dots?|dice|die|ranks?))?"
_RATING = rf"(?:{_NUMBER}|{_DOTS})"
_WRAPPED = rf"(?:[(\[] ?{_RATING} ?[)\]]|{_RATING})"
_ALONE = re.compile(_WRAPPED, re.I)
_BETWEEN = rf"(?: ?[:=] ?| [-–—] |(?<!\d)[-–—]| [x×](?=\d)| |(?=[(\[+{_FULL}○]))"
_AFTER = re.compile(
    rf"(?P<name>.*?[^\s:=,(\[–—-]){_BETWEEN}(?P<rating>{_WRAPPED})"
    r"(?P<tie> ?\([^()\d]+\))?\.?",
    re.I,
)
_BEFORE = re.compile(rf"(?P<rating>\+\d{{1,2}} |{_DOTS})(?P<name>[^\W\d].*)(?P<tie>)")
_TIED = re.compile(r"(.+?) ?\(([^()]+)\)")
_SEPARATOR = re.compile(r"[;\t|·、，；]|,(?!\d)|(?<!\d),|(?<=\d) (?:[•/&]|and) ")
_RUN_ON = re.compile(r"(?:[^\W\d][^\d]* \d{1,2}(?: |$)){2,}")
_LONGEST = 400


@dataclass(frozen=True)
class Entry:
    name: str
    rating: float | None = None  # as written, so perhaps negative or a fraction


def is_rating(text: str) -> bool:
    return bool(_ALONE.fullmatch(text.strip()))


def _value(rating: str) -> float:
    number = re.search(r"([-−–]?)(\d+(?:[.,]\d+)?)", rating)
    if number is None:
        return sum(each in _FULL for each in rating)
    return float(number[2].replace(",", ".")) * (-1 if number[1] else 1)


def entry(text: str) -> Entry:
    """
    >>> entry("Pick locks: ●●●○"), entry("Melee 3 (Might)"), entry("Silent")
    (Entry(name='Pick locks', rating=3), Entry(name='Melee (Might)', rating=3.0), Entry(name='Silent', rating=None))
    """
    found = len(text) < _LONGEST and (_AFTER.fullmatch(text) or _BEFORE.fullmatch(text))
    return Entry(found["name"] + (found["tie"] or ""), _value(found["rating"])) if found else Entry(text)


def tied(name: str) -> tuple[str, str]:
    """A skill's name and its attribute's, which may be empty."""
    found = _TIED.fullmatch(name)
    return (found[1], found[2].strip()) if found else (name, "")


def items(text: str) -> list[str]:
    """The entries of a list. A separator inside brackets parts nothing, and a rating alone joins the name before it.

    >>> items("Rope (long, silk); Stealth, 2, Climb 1 Swim 2")
    ['Rope (long, silk)', 'Stealth 2', 'Climb 1', 'Swim 2']
    """
    found: list[str] = []
    start = 0
    masked = re.sub(r"\([^()]*\)", lambda brackets: "_" * len(brackets[0]), text)
    for separator in _SEPARATOR.finditer(masked + ";"):
        item, start = " ".join(text[start : separator.start()].split()), separator.end()
        if found and is_rating(item) and entry(found[-1]).rating is None:
            found[-1] += f" {item}"
        elif len(item) < _LONGEST and _RUN_ON.fullmatch(item):
            found += re.split(r"(?<=\d) ", item)
        elif item:
            found.append(item)
    return found
