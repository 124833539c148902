"""The parts that events' data is made of, each with its limits."""

from typing import Annotated, Literal, NotRequired, TypedDict

from handful.core import limits
from handful.core.requests import Amount, HouseRules, Rating, Thrown
from handful.core.shapes import line, matching, number, one_of, record, sized
from handful.games import HOUSE_RULES

TokenType = Literal["help", "saved", "impede"]
Lasts = Literal["next_roll", "scene", "until_used"]
Role = Literal["player", "npc", "monster"]
FacesField = Literal["faces", "against_faces"]
Ending = Literal["used", "lapsed", "removed"]

TableId = Annotated[str, matching(r"[0-9a-f]{16}", "a table’s id")]
Id = Annotated[str, matching(r"[0-9a-f]{10}-[1-9][0-9]{0,8}", "an event’s id")]
Ids = Annotated[list[Id], sized(100)]
Time = Annotated[int, number(0, 2**37)]  # seconds since 1970
Name = Annotated[str, line(limits.NAME)]
Note = Annotated[str, line(limits.NOTE)]
Text = Annotated[str, line(limits.TEXT)]
Scene = Annotated[int, number(1, 10**9)]
Marks = Annotated[str, matching(f"[a-z]{{0,{limits.FACES}}}", "a letter for each die")]
House = Annotated[HouseRules, record({name: one_of(*rule.options) for name, rule in HOUSE_RULES.items()})]


class Mention(TypedDict):
    """A name travels with every mention of a character, so that no event needs another in order to be shown."""

    id: Id
    name: Name


class Attribute(TypedDict):
    name: Name
    rating: Annotated[int, number(0, limits.DICE)]


class DungeonSkill(Attribute):
    attribute: Name


class StorySkill(TypedDict):
    name: Name
    rating: Annotated[int, number(0, limits.STORY_SKILL)]


class Trait(TypedDict):
    """An advantage or a disadvantage."""

    name: Name
    rating: Rating


class DungeonSheet(TypedDict, total=False):
    attributes: Annotated[list[Attribute], sized(limits.TRAITS)]
    skills: Annotated[list[DungeonSkill], sized(limits.TRAITS)]
    fortune: Rating


class StorySheet(TypedDict, total=False):
    skills: Annotated[list[StorySkill], sized(limits.TRAITS)]
    gear: Annotated[list[Name], sized(limits.TRAITS)]
    advantages: Annotated[list[Trait], sized(limits.TRAITS)]
    disadvantages: Annotated[list[Trait], sized(limits.TRAITS)]


class StoredPlay(Thrown):
    """A `score` request."""

    house: NotRequired[House]


class StoredResult(TypedDict):
    """A roll's outcome as it was played. Nothing ever scores it again."""

    success: bool
    successes: Amount
    margin: Amount
    verdict: Text
    arithmetic: Text
    against_marks: NotRequired[Marks]
    complications: NotRequired[Amount]
    imposes: NotRequired[Amount]
    marks: Marks


class GiftSource(TypedDict):
    """The roll that a token came from, in brief."""

    dice: Amount
    successes: Amount
