"""Adding, editing and uniting characters."""

from typing import NotRequired, TypedDict, TypeVar, Unpack, cast

from handful.core import limits
from handful.core.errors import Refusal
from handful.core.fields import Record, without_blanks
from handful.core.words import name_key, tidy
from handful.table.draft import Draft
from handful.table.kinds import CharacterData, CharacterEdit, Unite
from handful.table.parts import Attribute, DungeonSheet, DungeonSkill, Role, StorySheet, StorySkill, Trait
from handful.table.roster import Character
from handful.table.state import Table

Line = TypeVar("Line", Attribute, DungeonSkill, StorySkill, Trait, str)


class Newcomer(TypedDict):
    name: str
    role: NotRequired[Role]


class AtTheTable(TypedDict):
    id: str


Who = AtTheTable | Newcomer


class SavedCharacter(TypedDict):
    character: str


def find(table: Table, id_: str) -> Character:
    character = table.roster.get(id_)
    if character is None:
        raise Refusal("character", "That character isn’t at this table any more. Pick another.")
    return character


def find_or_add(draft: Draft, who: Who) -> Character:
    """A name that isn't at the table yet adds a non-player character on the spot."""
    if "name" not in who:
        return find(draft.table, who["id"])
    newcomer = cast(Newcomer, who)
    if known := draft.table.roster.named(tidy(newcomer["name"], "name", limits.NAME, needed=True)):
        return known
    save_character(draft, name=newcomer["name"], role=newcomer.get("role", "npc"))
    draft.begin_another_action()
    added = cast(CharacterEdit, draft.events[-1])
    return Character(added.id, added.data, added)


def _tidy_lines(lines: list[Line]) -> list[Line]:
    """Rows that were left blank are dropped, and no name may stand twice in a list."""
    rows: dict[str, Line] = {}
    for line in lines:
        if isinstance(line, str):
            name = row = tidy(line, "name", limits.NAME)
        else:
            row = cast(Line, {k: tidy(v, "name", limits.NAME) if isinstance(v, str) else v for k, v in line.items()})
            name = row["name"]
        if name and rows.setdefault(name_key(name), row) is not row:
            raise Refusal("name", f"“{name}” is on the sheet twice.")
    if len(rows) > limits.TRAITS:
        raise Refusal("sheet", f"A list on a sheet holds at most {limits.TRAITS} entries.")
    return list(rows.values())


def _tidy_sheet(sheet: Record) -> Record:
    tidied = {name: _tidy_lines(value) if isinstance(value, list) else value for name, value in sheet.items()}
    return without_blanks(cast(Record, tidied))


def _check_ties(sheet: DungeonSheet) -> None:
    attributes = {attribute["name"] for attribute in sheet.get("attributes", ())}
    for skill in sheet.get("skills", ()):
        if skill.get("attribute") not in attributes:
            raise Refusal("skills", f"Tie the skill “{skill['name']}” to one of the sheet’s attributes.")


class CharacterChanges(TypedDict, total=False):
    name: str
    role: Role
    retired: bool
    dungeon: DungeonSheet
    story: StorySheet


def save_character(
    draft: Draft, character: str | None = None, private: bool | None = None, **changes: Unpack[CharacterChanges]
) -> SavedCharacter:
    """Add a character, or with `character` change one."""
    roster = draft.table.roster
    old = find(draft.table, character) if character else None
    if old is None and len(roster.characters) >= limits.CHARACTERS:
        raise Refusal("name", f"A table holds at most {limits.CHARACTERS} characters.")
    data: CharacterData = old.data.copy() if old else {"name": ""}
    data.update(cast(CharacterData, changes))
    data["name"] = tidy(data["name"], "name", limits.NAME, needed=True)
    data["dungeon"], data["story"] = _tidy_sheet(data.get("dungeon", {})), _tidy_sheet(data.get("story", {}))
    _check_ties(data["dungeon"])
    hidden = bool(old and old.private) if private is None else private
    data["revealed"] = not hidden and old is not None and (old.private or data.get("revealed", False))
    data["character"] = old.id if old else ""
    data["partial"] = old is not None and (old.event is None or data.get("partial", False))
    if data.get("role") == "player":
        del data["role"]
    event = draft.write(CharacterEdit.of(without_blanks(data)), hidden, carried=old.data if old else None)
    return {"character": event.character}


def unite(draft: Draft, characters: list[str], same: bool) -> None:
    """Answer "Same character?"."""
    draft.write(Unite.of({"characters": [find(draft.table, id_).id for id_ in characters], "same": same}))
