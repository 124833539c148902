"""What a line looks like, before it is known whose sheet it is on."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from handful.core import limits
from handful.core.words import name_key
from handful.notation.sheets.entries import entry, is_rating, items
from handful.notation.sheets.literal import shown, with_quotes_hidden
from handful.notation.sheets.markup import CELL, Line, plain
from handful.notation.sheets.party import is_prose
from handful.notation.sheets.vocabulary import OWN_NAMES, label_of

_LEAD = re.compile(r"([^:：=]{1,200}?)(?: ?[:：=] ?| [-–—] )(.*)")
_NO_NAME = re.compile(r"~~|(?<!\w)\d+(?!\d|st|nd|rd|th)")  # struck out, or with a number in it


def text_of(line: Line) -> str:
    """A row that belongs to no table is read as a list."""
    text = re.sub(rf"[|^{CELL}]", "\t", line.text) if line.text.startswith(("|", "^", CELL)) else line.text
    cells = (plain(cell) for cell in text.split("\t"))
    return with_quotes_hidden("\t".join(filter(None, cells))).strip(",; ")


def lead_of(text: str) -> tuple[str, str]:
    """What stands before a colon or a dash, and what follows."""
    found = _LEAD.fullmatch(text)
    return (found[1], found[2]) if found else (text, "")


def has_entries(text: str) -> bool:
    def is_entry(item: str) -> bool:
        rating = entry(item).rating
        return bool(label_of(lead_of(item)[0])) or (rating is not None and abs(rating) <= limits.RATING)

    return any(map(is_entry, items(text)))


def could_be_a_name(text: str) -> bool:
    return (
        not _NO_NAME.search(text)
        and entry(text).rating is None
        and not is_prose(text)
        and any(map(str.isalpha, shown(text)))
    )


def numbered_names(lines: Sequence[Line]) -> set[int]:
    """The lines like “Goblin 1” that head a paragraph, and are followed by a label or have a “Goblin 2” to match."""
    stems: dict[str, dict[float, int]] = {}
    found = set()
    for at, (line, following) in enumerate(pairwise(lines)):
        if line.bullet or following.gap or not (line.gap or at == 0):
            continue
        text = text_of(line)
        read = entry(text)
        if read.rating is None or not re.fullmatch(r"[^\W\d][\w '’-]* \d+", text) or name_key(read.name) in OWN_NAMES:
            continue
        if at == 0 or not could_be_a_name(text_of(lines[at - 1])):
            stems.setdefault(name_key(read.name), {})[read.rating] = at
            if label_of(lead_of(text_of(following))[0]) in ("skills", "attributes"):
                found.add(at)
    return found.union(*(each.values() for each in stems.values() if len(each) > 1))


def with_ratings_joined(lines: Sequence[Line]) -> list[Line]:
    """Text copied from a web page may have each rating on the line below its name."""
    joined: list[Line] = []
    for line in lines:
        if joined and is_rating(line.text) and not joined[-1].heading and could_be_a_name(joined[-1].text):
            joined[-1] = replace(joined[-1], text=f"{joined[-1].text} {line.text}")
        else:
            joined.append(line)
    return joined
