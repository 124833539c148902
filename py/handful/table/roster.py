"""Who is at the table.

A character's id is that of the event that added them, and their newest `character` event holds all there is to know.
Someone who is only mentioned (a private character seen from another phone, say) is here too, by name alone.
An edit made to such a one is `partial`: it adds to the sheet that its writer never saw, instead of replacing it.
"""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import combinations
from typing import Any, cast

from handful.core.fields import Json
from handful.core.words import name_key
from handful.table.history import History
from handful.table.kinds import CharacterData, CharacterEdit, Unite
from handful.table.parts import Mention, Role

_SHEETS = ("dungeon", "story")
_LISTS = ("attributes", "skills", "gear", "advantages", "disadvantages")


def has_fortune(role: Role) -> bool:
    return role != "monster"


@dataclass(frozen=True)
class Character:
    id: str
    data: CharacterData
    event: CharacterEdit | None = None  # None for someone known by name alone

    @property
    def name(self) -> str:
        return self.data["name"]

    @property
    def private(self) -> bool:
        return self.event is not None and self.event.private

    @property
    def role(self) -> Role:
        return self.data.get("role", "player")

    @property
    def fortune(self) -> int:
        return self.data.get("dungeon", {}).get("fortune", 0) if has_fortune(self.role) else 0

    @property
    def retired(self) -> bool:
        return bool(self.data.get("retired"))

    @property
    def mention(self) -> Mention:
        return {"id": self.id, "name": self.name}


def _current(versions: list[CharacterEdit]) -> CharacterEdit:
    """The newest version, except that an edit made on another phone can't replace or expose a private sheet."""
    current = versions[0]
    for version in versions[1:]:
        if version.private or not current.private or version.data.get("revealed"):
            current = version
    return current


def _sheets_together(under: Json, over: Json) -> Json:
    def lines(field: str) -> list[Any]:
        both = [*under.get(field, ()), *over.get(field, ())]
        return list({name_key(line if isinstance(line, str) else line["name"]): line for line in both}.values())

    return under | over | {field: lines(field) for field in _LISTS if field in over}


def _laid_over(whole: Json, partial: Json) -> Json:
    """Both in one. Where they have the same field, or the same line of a sheet, the partial one's stands."""
    sheets = {rules: _sheets_together(whole.get(rules, {}), partial[rules]) for rules in _SHEETS if rules in partial}
    return {field: value for field, value in (whole | partial | sheets).items() if field != "partial"}


def _character(id_: str, versions: list[CharacterEdit]) -> Character:
    current, whole = _current(versions), [version for version in versions if not version.data.get("partial")]
    if whole and current.data.get("partial"):
        return Character(id_, cast(CharacterData, _laid_over({**_current(whole).data}, {**current.data})), current)
    return Character(id_, current.data, current)


def _prominence(character: Character) -> tuple[bool, bool, int, str]:
    """Of characters who were united, the one that speaks for all: a sheet comes first, then the latest edit."""
    has_sheet = any(rules in character.data for rules in _SHEETS)
    return has_sheet, character.private, character.event.clock if character.event else 0, character.id


class Roster:
    def __init__(self, history: History, mentioned: Mapping[str, str]) -> None:
        self.versions: defaultdict[str, list[CharacterEdit]] = defaultdict(list)
        for event in history.of_kind(CharacterEdit):
            self.versions[event.character].append(event)
        self.each = {id_: Character(id_, {"name": name}) for id_, name in mentioned.items() if id_ not in self.versions}
        for id_, versions in self.versions.items():
            if kept := history.not_undone(versions):
                self.each[id_] = _character(id_, kept)
        self._answers = {
            frozenset(event.data["characters"]): event.data["same"]
            for event in history.not_undone(history.of_kind(Unite))
        }
        self._groups = {id_: frozenset([id_]) for id_ in self.each}
        for pair, same in self._answers.items():
            if same:
                group = pair.union(*(self._groups.get(id_, ()) for id_ in pair))
                self._groups.update(dict.fromkeys(group, group))
        self._speaking_for = {
            id_: max(known, key=_prominence)
            for id_, group in self._groups.items()
            if (known := [self.each[member] for member in group if member in self.each])
        }
        united = {character.id: character for character in self._speaking_for.values()}
        self.characters = sorted(united.values(), key=lambda each: (each.name.casefold(), each.id))

    def get(self, id_: str | None) -> Character | None:
        return self._speaking_for.get(id_ or "")

    def ids(self, id_: str) -> frozenset[str]:
        """Every id that this character goes by."""
        return self._groups.get(id_, frozenset([id_]))

    def resolve(self, mention: Mention) -> Character:
        """Who a mention stands for today: they may have been renamed or united since."""
        return self.get(mention["id"]) or Character(mention["id"], {"name": mention["name"]})

    def named(self, name: str) -> Character | None:
        key = name_key(name)
        return next((each for each in self.characters if not each.retired and name_key(each.name) == key), None)

    def lookalikes(self) -> list[tuple[Character, Character]]:
        """Pairs with matching names, about which nobody has answered "Same character?" yet."""
        by_name = defaultdict(list)
        for character in self.characters:
            if not character.retired:
                by_name[name_key(character.name)].append(character)
        return [
            (one, other)
            for alike in by_name.values()
            for one, other in combinations(alike[:8], 2)
            if not any(frozenset((a, b)) in self._answers for a in self.ids(one.id) for b in self.ids(other.id))
        ]
