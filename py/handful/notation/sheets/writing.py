"""A sheet as plain text that reads back the same."""

import re
from collections.abc import Mapping
from typing import cast

from handful.core.requests import Rules
from handful.core.words import name_key
from handful.notation.sheets.markup import INVISIBLE
from handful.notation.sheets.party import PARTS, PastedLine, PastedSheet, is_nothing, is_prose
from handful.notation.sheets.vocabulary import FORTUNE, OWN_NAMES, Role, label_of

_WORDS = re.compile(r"[^\W\d_]+(?:[ '’-][^\W\d_]+)*")
_MARKUP = re.compile(r"[\\*_`<\[&%|^]|'(?=')|(?<=')'|/(?=/)")


def _name(name: str) -> str:
    """In quotation marks if it could be read as anything else."""
    reserved = label_of(name) or is_nothing(name) or OWN_NAMES.get(name_key(name), name) != name or name == FORTUNE
    if _WORDS.fullmatch(name) and not reserved and not is_prose(name):
        return name
    escaped = INVISIBLE.sub(lambda found: f"&#{ord(found[0])};", _MARKUP.sub(r"\\\g<0>", name))
    return f"“{escaped.replace('”', '””')}”"


def _entry(line: PastedLine | str) -> str:
    if isinstance(line, str):
        return _name(line)
    tie = f" ({_name(line['attribute'])})" if "attribute" in line else ""
    return f"{_name(line['name'])}{tie} {line['rating']}"


def write(name: str, rules: Rules, sheet: Mapping[str, object], role: Role = "player") -> str:
    """`sheet` is the stored sheet for that game.

    >>> print(write("Bella", "story", {"skills": [{"name": "Stealth", "rating": 2}], "gear": ["Rope, silk"]}))
    Name: Bella
    Skills: Stealth 2
    Gear: “Rope, silk”
    """
    lists = cast(PastedSheet, sheet)
    lines = [f"Name: {_name(name)}"]
    if role != "player":
        lines.append(f"Role: {'NPC' if role == 'npc' else role}")
    lines += [f"{part.title()}: {', '.join(map(_entry, lists[part]))}" for part in PARTS[rules] if lists.get(part)]
    if rules == "dungeon" and lists.get("fortune"):
        lines.append(f"{FORTUNE}: {lists['fortune']}")
    return "\n".join(lines)
