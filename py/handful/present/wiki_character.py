"""A character's page: a card whose skills roll, and the same as a table of roll links."""

from collections.abc import Iterator, Sequence
from typing import TypedDict
from urllib.parse import quote, urlencode

from handful.chances import answer
from handful.chances.percent import percent
from handful.core import limits
from handful.core.requests import HouseRules, Request, Rules
from handful.core.words import counted, listed
from handful.games import HOUSE_RULES, read_attempt
from handful.notation.writing import house_rules, summary
from handful.present.wiki_blocks import Block, Heading, Link, Rows, Span, Strong, paragraph
from handful.story.scoring import DIFFICULTIES
from handful.table.character import has_fortune
from handful.table.kinds import CharacterData

# The tasks for which a wiki's table gives the chance, by heading.
_TASKS: dict[Rules, dict[str, Request]] = {
    "story": {DIFFICULTIES[tn]: {"rules": "story", "tn": tn} for tn in (1, 2, 3)},
    "dungeon": {
        "Unchallenged": {"rules": "dungeon"},
        "Against 3 dice": {"rules": "dungeon", "against": 3},
        "Against 5 dice": {"rules": "dungeon", "against": 5},
    },
}


class Extra(TypedDict):
    """A piece of gear, an advantage or a disadvantage, which a reader can switch on."""

    name: str
    field: str  # the field of a request that it adds to
    rating: int


class CardRoll(TypedDict):
    name: str
    pool: str
    chance: str
    terms: str  # all that went into the chance
    request: Request


class Card(TypedDict):
    name: str
    rolls: list[CardRoll]
    extras: list[Extra]
    note: str


def _fortune(character: CharacterData) -> int:
    return character.get("dungeon", {}).get("fortune", 0) if has_fortune(character.get("role", "player")) else 0


def _pools(character: CharacterData, rules: Rules) -> Iterator[tuple[str, str, Request]]:
    """Each thing that the character can roll: its name, what its dice are made of, and its request."""
    if rules == "story":
        for skill in character.get("story", {}).get("skills", ()):
            yield skill["name"], f"skill {skill['rating']}", {"rules": rules, "skill": skill["rating"]}
        yield "Untrained", "", {"rules": rules, "skill": 0}
        return
    sheet = character.get("dungeon", {})
    attributes = {each["name"]: each["rating"] for each in sheet.get("attributes", ())}
    base: Request = {"rules": rules, "fortune": _fortune(character)} if _fortune(character) else {"rules": rules}
    for each in sheet.get("skills", ()):
        rating = attributes.get(each["attribute"], 0)
        made_of = f"{each['attribute']} {rating} + " * bool(each["attribute"]) + f"skill {each['rating']}"
        if 0 < rating + each["rating"] <= limits.DICE:
            yield each["name"], made_of, base | {"attribute": rating, "skill": each["rating"]}
    yield from ((name, "", base | {"attribute": rating, "skill": 0}) for name, rating in attributes.items() if rating)


def _pool_in_words(request: Request, made_of: str) -> str:
    dice = counted(answer.size(read_attempt(request)), "die")
    return f"{dice} ({made_of})" if made_of else dice


def _extras(character: CharacterData, rules: Rules) -> list[Extra]:
    sheet = character.get("story", {}) if rules == "story" else {}
    extras = [Extra(name=name, field="gear", rating=1) for name in sheet.get("gear", ())]
    for field, traits in (
        ("advantages", sheet.get("advantages", ())),
        ("disadvantages", sheet.get("disadvantages", ())),
    ):
        extras += [Extra(name=trait["name"], field=field, rating=trait["rating"]) for trait in traits]
    return extras


def _chance(request: Request) -> float:
    return answer.success(read_attempt(request))


def _assumes(character: CharacterData, rules: Rules, house: HouseRules) -> str:
    fortune = f"Chances include Fortune {_fortune(character)}." if rules == "dungeon" and _fortune(character) else ""
    return " ".join(filter(None, (fortune, house_rules({"rules": rules, "house": house}))))


def card(character: CharacterData, task: Request, switched_on: Sequence[int]) -> Card:
    """`task` has the game, the house rules and the difficulty. `switched_on` are positions among the extras."""
    rules, extras = task["rules"], _extras(character, task["rules"])

    def added(field: str) -> int:
        return sum(each["rating"] for at, each in enumerate(extras) if at in switched_on and each["field"] == field)

    if switched_on:
        task = task | {
            "gear": added("gear"),
            "advantages": added("advantages"),
            "disadvantages": added("disadvantages"),
        }
    rolls = [
        CardRoll(
            name=name,
            pool=_pool_in_words(request, made_of + f" + gear {added('gear')}" * bool(made_of and added("gear"))),
            chance=percent(_chance(request)),
            terms=summary(request),
            request=request | {"op": "roll"},
        )
        for name, made_of, pool in _pools(character, rules)
        for request in [pool | task]
    ]
    note = _assumes(character, rules, task.get("house", {}))
    return {"name": character["name"], "rolls": rolls, "extras": extras, "note": note}


def address(site: str, screen: str, request: Request, **more: str) -> str:
    """Only the house rules that differ from the usual are named.

    >>> address("", "roll", {"rules": "story", "skill": 2, "house": {"nine_cancels": True}}, label="A&B")
    '#/roll?rules=story&skill=2&nine_cancels=true&label=A%26B'
    """
    fields = {name: value for name, value in request.items() if name != "house"}
    house = {
        name: str(value).lower() for name, value in request.get("house", {}).items() if value != HOUSE_RULES[name].usual
    }
    return f"{site}#/{screen}?{urlencode(fields | house | more, quote_via=quote)}"


def character_page(character: CharacterData, rules: Rules, house: HouseRules, site: str, card_link: str) -> list[Block]:
    rows: list[list[Span]] = [["Roll", "Pool", *_TASKS[rules]]]
    for name, made_of, pool in _pools(character, rules):
        request = pool | {"house": house}
        link = Link(name, address(site, "roll", request, label=f"{character['name']}: {name}"))
        chances = (percent(_chance(request | task), decimals=0) for task in _TASKS[rules].values())
        rows.append([link, _pool_in_words(request, made_of), *chances])
    blocks: list[Block] = [Heading(character["name"]), *[Rows(rows)] * (len(rows) > 1)]
    extras = _extras(character, rules)
    for field in dict.fromkeys(each["field"] for each in extras):
        names = [each["name"] + f" {each['rating']}" * (field != "gear") for each in extras if each["field"] == field]
        blocks.append(paragraph(Strong(f"{field.capitalize()}:"), listed(names)))
    left_out = "Chances are for the skill alone, with no gear, advantages or disadvantages." * bool(extras)
    opener = Link(f"Open {character['name']}’s card", card_link)
    return [*blocks, paragraph(left_out, _assumes(character, rules, house), opener)]
