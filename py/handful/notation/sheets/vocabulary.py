"""The words that label a part of a sheet, and the dungeon game's own attributes and skills."""

from typing import Literal, get_args

from handful.core.words import name_key

Part = Literal["attributes", "skills", "gear", "advantages", "disadvantages"]
Label = Part | Literal["name", "role", "notes"]
Role = Literal["player", "npc", "monster"]

LISTS: tuple[Part, ...] = get_args(Part)
FORTUNE = "Fortune"
ATTRIBUTE_OF = {"Melee": "Might", "Search": "Perception"}
OWN_NAMES = {name_key(name): name for name in (FORTUNE, *ATTRIBUTE_OF, *ATTRIBUTE_OF.values())}
ROLES: dict[str, Role] = {
    "player": "player",
    "pc": "player",
    "npc": "npc",
    "non-player": "npc",
    "monster": "monster",
}
RATING_WORDS = ("rating", "rank", "ranks", "level", "dots", "value", "score", "points")

_WORDS: dict[Label, str] = {
    "name": "name names character characters charactername pc hero who",
    "role": "role",
    "attributes": "attribute attributes stats",
    "skills": "skill skills",
    "gear": "gear equipment inventory item items possessions weapons",
    "advantages": "advantage advantages adv",
    "disadvantages": "disadvantage disadvantages disadv",
    # Usual on a group's own sheets, and no part of either game's.
    "notes": "note notes background backstory biography description appearance player playedby age xp hp level total "
    "category session chapter date week page version",
}
_LABELS = {word: label for label, words in _WORDS.items() for word in words.split()}


def label_of(text: str) -> Label | None:
    """
    >>> label_of("SKILLS:"), label_of("Character name"), label_of("Stealth")
    ('skills', 'name', None)
    """
    return _LABELS.get(name_key(text).rstrip(":"))
