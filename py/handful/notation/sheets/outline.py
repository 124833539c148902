"""Reading down the page: which lines name a character, which label a list, and whose each entry is."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import islice

from handful.core.errors import Refusal
from handful.core.words import name_key
from handful.notation.sheets.clues import could_be_a_name, has_entries, lead_of, numbered_names, text_of
from handful.notation.sheets.entries import entry, is_rating, items
from handful.notation.sheets.markup import Line, plain
from handful.notation.sheets.party import NO_PLACE, Member, Party, is_prose
from handful.notation.sheets.rows import Row, table_at
from handful.notation.sheets.tables import facts
from handful.notation.sheets.vocabulary import ATTRIBUTE_OF, Label, label_of

NO_OWNER = "No character’s name stands above it."
_UNRATED = ("gear", "advantages", "disadvantages")
_LOOK_AHEAD = 200


@dataclass
class Section:
    label: Label
    heading: int = 0
    lines: list[Line] = field(default_factory=list)


class Outline:
    def __init__(self, lines: Sequence[Line], party: Party) -> None:
        self.lines, self.party = lines, party
        self.at = 0
        self.owner: Member | None = None
        self.named_by = Line("")  # the line that named the owner
        self.section: Section | None = None
        self.sure: set[str] = set()  # names that are characters' even with nothing under them
        self.numbered = numbered_names(lines)
        self.attribute: tuple[Line, str] | None = None  # the last one in a list, under which skills may be nested
        self.above_table = 0  # how many lines stand above a table that comes before any sheet

    def read(self) -> None:
        if self._read_a_list_of_names():
            return
        while self.at < len(self.lines):
            if table := table_at(self.lines, self.at):
                self._table(table[0])
                self.at = table[1]
            else:
                self._line(self.lines[self.at])
                self.at += 1

    def _read_a_list_of_names(self) -> bool:
        texts = [text_of(line) for line in self.lines]
        if any(items(text) != [text] or lead_of(text)[1] or label_of(text) for text in texts):
            return False
        if not all(line.heading or could_be_a_name(text) for line, text in zip(self.lines, texts, strict=True)):
            return False
        titled = len(texts) > 1 and self.lines[0].heading != self.lines[1].heading
        for index, line in enumerate(self.lines):
            self._begin(texts[index], line, sure=index > 0 or not titled)
        return True

    def _add(self, owner: Member | None, text: str, label: Label | None) -> str:
        """The reason that it couldn't be added, if any."""
        try:
            if owner is None:
                raise Refusal("text", NO_OWNER if label or entry(text).rating is not None else NO_PLACE)
            owner.add(text, label)
        except Refusal as refusal:
            return refusal.message
        return ""

    def _table(self, rows: list[Row]) -> None:
        if all(member.is_empty for member in self.party.members.values()):
            self.above_table = self.at
        label = self.section.label if self.section and self.section.label != "notes" else None
        for fact in facts(rows, label):
            owner = self.party.member(fact.owner) if fact.owner else self.owner
            if fact.owner and owner:
                self.sure.add(name_key(owner.name))
                self.owner = None
            if reason := fact.problem or (fact.text and self._add(owner, fact.text, fact.label)):
                self.party.report(f"{owner.name}: {fact.text}" if owner and fact.owner else fact.text, reason)
        self.section = None

    def _begin(self, name: str, line: Line, sure: bool = False) -> None:
        self.owner, self.named_by, self.section = self.party.member(name), line, None
        if sure and self.owner:
            self.sure.add(name_key(self.owner.name))

    def _line(self, line: Line) -> None:
        text = text_of(line)
        lead, rest = lead_of(text)
        listed = items(text)
        if (label := label_of(text)) and label != "role":
            self.section = None if label == "name" and line.heading else Section(label, line.heading)
        elif line.heading and not (rest and (label_of(lead) or has_entries(rest) or is_rating(rest))):
            self._heading(line, text.rstrip(":"))
        elif len(listed) > 2 and label_of(listed[0]) == "name" and not has_entries("; ".join(listed[1:3])):
            self.party.report(text, "These headings have no rows under them.")
        elif self.section and self.section.label == "name" and not rest and entry(text).rating is None:
            self._begin(text, line, sure=True)
        elif self.at in self.numbered:
            self._begin(text, line)
        elif self._is_attribute(lead) and rest and has_entries(rest):
            self._entries(line, f"attributes: {lead}; {self._tied(rest, entry(lead).name)}")
        elif self.attribute and line.bullet > self.attribute[0].bullet > 0:
            self._entries(line, self._tied(text, self.attribute[1]))
        elif not rest and len(listed) == 1 and self._is_name(line, listed[0]):
            self._begin(listed[0].rstrip(":"), line)
        elif rest and self._leads_a_sheet(line, lead, rest):
            self._begin(lead, line, sure=True)
            self._entries(line, rest)
        elif self._leads_a_list(listed):
            self._begin(listed[0], line, sure=True)
            self._entries(line, "; ".join(listed[1:]))
        else:
            self._entries(line, text)
        if not self.attribute or line.bullet <= self.attribute[0].bullet:
            self.attribute = (line, entry(text).name) if self._is_attribute(text) else None

    def _is_attribute(self, text: str) -> bool:
        read = entry(text)
        listed_as_one = self.section is not None and self.section.label == "attributes"
        is_named = listed_as_one or read.name.title() in ATTRIBUTE_OF.values()
        return self.party.rules == "dungeon" and read.rating is not None and is_named

    def _tied(self, skills: str, attribute: str) -> str:
        return "skills: " + "; ".join(
            item if "(" in entry(item).name else f"{item} ({attribute})" for item in items(skills)
        )

    def _heading(self, line: Line, text: str) -> None:
        """A heading under a character's own is a part of their page, and any other is a name."""
        later = islice(self.lines, self.at + 1, self.at + _LOOK_AHEAD)
        beside = next((each for each in later if 0 < each.heading <= line.heading), None)
        among_labels = beside and beside.heading == line.heading and label_of(plain(beside.text))
        if self.owner and 0 < self.named_by.heading < line.heading and (among_labels or not self.owner.is_empty):
            self.party.report(text, NO_PLACE)
            if not (self.section and 0 < self.section.heading < line.heading):
                self.section = Section("notes", line.heading)
        else:
            self._begin(text, line)

    def _has_left_the_section(self, line: Line, following: Line) -> bool:
        if self.section is None:
            return True
        if not self.section.lines:
            return False
        first = self.section.lines[0]
        if self.section.heading and self.named_by.heading:
            return False
        starts_again = self.owner and label_of(lead_of(text_of(following))[0]) in self.owner.lines
        return (
            line.bullet < first.bullet
            or line.gap > first.gap
            or bool(starts_again)
            or self.section.label in ("skills", "attributes")
        )

    def _is_name(self, line: Line, text: str) -> bool:
        following = self.lines[self.at + 1] if self.at + 1 < len(self.lines) else Line("")
        if not could_be_a_name(text):
            return False
        if self.owner is None:
            return self.section is None or (bool(self.section.lines) and self._has_left_the_section(line, following))
        if line.bullet and following.bullet <= line.bullet and line.bullet != self.named_by.bullet:
            return False
        if self.owner.is_empty and name_key(self.owner.name) in self.sure:
            return False
        if self.named_by.heading and (following.heading > self.named_by.heading or self.named_by is not self.lines[0]):
            return False
        return self._has_left_the_section(line, following)

    def _leads_a_sheet(self, line: Line, lead: str, rest: str) -> bool:
        """As in “Bella: Stealth 2”, and not “Stealth: 2”, “Gear: Rope” or “Hair: red”."""
        listed = items(rest)
        if not listed or len(items(lead)) != 1 or label_of(lead):
            return False
        if is_rating(listed[0]) or entry(f"{lead}: {listed[0]}").name.startswith(f"{lead} ("):
            return False
        inside = self.section and self.section.label != "name" and line.bullet > self.named_by.bullet
        return not inside and not is_prose(lead) and has_entries(rest)

    def _leads_a_list(self, listed: list[str]) -> bool:
        """As in “Bella, Stealth 2”, where no sheet of several lines is under way."""
        if len(listed) < 2 or self.section or label_of(lead_of(listed[0])[0]) or is_prose(listed[0]):
            return False
        free = self.owner is None or (
            self.named_by is self.lines[self.at - 1] and len(items(text_of(self.named_by))) > 1
        )
        return free and entry(listed[0]).rating is None and has_entries(listed[1])

    def _entries(self, line: Line, text: str) -> None:
        """A label holds for the rest of its line. A line of which nothing can be placed is reported whole."""
        section = self.section
        label: Label | None = section.label if section and section.label != "name" else None
        failed, placed = list[tuple[str, str]](), False
        for item in items(text):
            lead, rest = lead_of(item)
            if own := label_of(lead):
                label, item = own, item if own == "notes" else rest
                self.section = Section(own) if line.text.endswith(",") and own != "name" else None
            if not item:
                continue
            if label == "name":
                self._begin(item, line, sure=True)
                label, placed = None, True
            elif self.section and label in _UNRATED and is_prose(item) and item.endswith("."):
                failed.append((item, NO_PLACE))
            elif self.section and label == "gear" and not line.bullet and 0 < (entry(item).rating or 0) < 5:
                failed.append((item, "It may be gear or a skill. Put “Gear:” or “Skills:” before it."))
            elif reason := self._add(self.owner, item, label):
                failed.append((item, reason))
            else:
                placed = True
        if section:
            section.lines.append(line)
        if failed and not placed and len({reason for _, reason in failed}) == 1:
            failed = [(text, failed[0][1])]
        for item, reason in failed:
            self.party.report(item, reason)
