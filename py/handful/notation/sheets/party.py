"""The characters read so far, and the rules for what may go on their sheets."""

import re
from dataclasses import dataclass, field
from typing import NotRequired, TypedDict

from handful.core import limits
from handful.core.errors import Refusal
from handful.core.requests import Rules
from handful.core.words import name_key, tidy
from handful.notation.sheets.entries import Entry, entry, tied
from handful.notation.sheets.literal import unquoted
from handful.notation.sheets.markup import plain
from handful.notation.sheets.vocabulary import ATTRIBUTE_OF, FORTUNE, OWN_NAMES, ROLES, Label, Part, Role, label_of

PARTS: dict[Rules, tuple[Part, ...]] = {
    "dungeon": ("attributes", "skills"),
    "story": ("skills", "gear", "advantages", "disadvantages"),
}
NO_PLACE = "A sheet has no place for this."
_NOTHING = ("", "-", "–", "—", "none", "n/a")


class PastedLine(TypedDict):
    name: str
    rating: int
    attribute: NotRequired[str]


class PastedSheet(TypedDict, total=False):
    attributes: list[PastedLine]
    skills: list[PastedLine]
    fortune: int
    gear: list[str]
    advantages: list[PastedLine]
    disadvantages: list[PastedLine]


class PastedCharacter(TypedDict):
    name: str
    role: NotRequired[Role]
    dungeon: NotRequired[PastedSheet]
    story: NotRequired[PastedSheet]


class UnreadLine(TypedDict):
    text: str
    reason: str


def is_nothing(text: str) -> bool:
    return text.strip().lower() in _NOTHING


def is_prose(text: str) -> bool:
    """
    >>> [is_prose(text) for text in ("Raised by her aunt.", "A thief from Lyon", "Dr. Oda of the Marsh")]
    [True, True, False]
    """
    words = text.split()
    return len(words) > 6 or (len(words) > 2 and (text.endswith((".", "!", "?", "…")) or words[0] in ("A", "An")))


def _name(text: str) -> str:
    return tidy(unquoted(text), "name", limits.NAME, needed=True)


def _rating(read: Entry, part: Part | None, most: int) -> int:
    if read.rating is None and part not in ("advantages", "disadvantages"):
        raise Refusal("rating", "It has no rating." if part else NO_PLACE)
    rating = 1 if read.rating is None else abs(read.rating) if part == "disadvantages" else read.rating
    if not 0 <= rating <= most or rating % 1:
        raise Refusal("rating", f"This rating must be a whole number from 0 to {most}.")
    return int(rating)


@dataclass
class Member:
    """Each method that adds to the sheet refuses what doesn't fit."""

    name: str
    rules: Rules
    role: Role | None = None
    fortune: int | None = None
    lines: dict[Part, dict[str, PastedLine]] = field(default_factory=dict)
    unlabelled: set[str] = field(default_factory=set)  # skills that may yet turn out to be attributes

    @property
    def is_empty(self) -> bool:
        return not self.lines and self.fortune is None and self.role is None

    def add(self, text: str, label: Label | None) -> None:
        if is_nothing(text):
            return
        if label == "role":
            if name_key(text) not in ROLES:
                raise Refusal("role", "A role is player, NPC or monster.")
            self.role = ROLES[name_key(text)]
        elif label == "name" or label == "notes":
            raise Refusal("text", NO_PLACE)
        elif label and label not in PARTS[self.rules]:
            raise Refusal("text", f"A sheet for the {self.rules} rules has no {label}.")
        elif label == "gear":
            self._put(label, {"name": _name(text), "rating": 1})
        else:
            self._add_rated(entry(text), label)

    def _add_rated(self, read: Entry, part: Part | None) -> None:
        if (is_prose(read.name) and (not part or read.name.endswith("."))) or (not part and label_of(read.name)):
            raise Refusal("text", NO_PLACE)
        if re.search(r" \d+(?:\)|$| ?[-+:(])", read.name) and (part or read.rating is not None or "(" in read.name):
            raise Refusal("text", "It isn’t clear which number is the rating.")
        if self.rules == "story":
            rating = _rating(read, part, limits.STORY_SKILL if part in ("skills", None) else limits.RATING)
            return self._put(part or "skills", {"name": _name(read.name), "rating": rating})
        name, tie = (read.name, "") if part == "attributes" else tied(read.name)
        name = OWN_NAMES.get(name_key(name), name)
        if name == FORTUNE and not tie:
            fortune = _rating(read, part, limits.RATING)
            if self.fortune not in (None, fortune):
                raise Refusal("text", f"{self.name} already has Fortune {self.fortune}.")
            self.fortune = fortune
            return None
        if "+" in name:
            raise Refusal("text", "That is a pool. Give the attribute and the skill a rating each.")
        line: PastedLine = {"name": _name(name), "rating": _rating(read, part, limits.DICE)}
        if tie:
            line["attribute"] = _name(tie)
        elif part is None and name in ATTRIBUTE_OF.values():
            part = "attributes"
        elif part is None:
            self.unlabelled.add(name_key(line["name"]))
        return self._put(part or "skills", line)

    def _put(self, part: Part, line: PastedLine) -> None:
        lines, key = self.lines.setdefault(part, {}), name_key(line["name"])
        if key not in lines and len(lines) == limits.TRAITS:
            raise Refusal("text", f"A list on a sheet holds at most {limits.TRAITS} entries.")
        known = lines.setdefault(key, line)
        if (known["rating"], known.get("attribute")) != (line["rating"], line.get("attribute")):
            raise Refusal("text", f"{self.name} already has {known['name']} {known['rating']}.")

    def _tie_skills(self) -> None:
        """What a skill names as its attribute is one, and the game's own skills go with their usual attributes."""
        attributes, skills = self.lines.setdefault("attributes", {}), self.lines.setdefault("skills", {})
        named = {name_key(skill.get("attribute", "")) for skill in skills.values()}
        for key in [key for key in skills if key in named & self.unlabelled and key not in attributes]:
            attributes[key] = skills.pop(key)
        for skill in skills.values():
            if attribute := attributes.get(name_key(skill.get("attribute") or ATTRIBUTE_OF.get(skill["name"], ""))):
                skill["attribute"] = attribute["name"]

    def character(self) -> PastedCharacter:
        if self.rules == "dungeon":
            self._tie_skills()
        sheet: PastedSheet = {}
        for part in PARTS[self.rules]:
            if lines := list(self.lines.get(part, {}).values()):
                if part == "gear":
                    sheet["gear"] = [line["name"] for line in lines]
                else:
                    sheet[part] = lines
        if self.fortune:
            sheet["fortune"] = self.fortune
        character: PastedCharacter = {"name": self.name}
        if self.role:
            character["role"] = self.role
        if sheet:
            character[self.rules] = sheet
        return character


class Party:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.members: dict[str, Member] = {}
        self.unread: list[UnreadLine] = []

    def report(self, text: str, reason: str) -> None:
        self.unread.append({"text": plain(text), "reason": reason})

    def member(self, text: str) -> Member | None:
        """A name that comes again adds to the same sheet. One that can't be used is reported."""
        try:
            name = _name(text)
            if name_key(name) not in self.members and len(self.members) == limits.CHARACTERS:
                raise Refusal("name", f"A table holds at most {limits.CHARACTERS} characters.")
        except Refusal as refusal:
            self.report(text, refusal.message)
            return None
        return self.members.setdefault(name_key(name), Member(name, self.rules))
