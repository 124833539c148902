"""A roll typed at the table, where there are house rules and characters with sheets."""

from typing import TypedDict, cast

from handful.core.errors import Problem, Refusal
from handful.core.fields import Fields
from handful.core.requests import HouseRules, Request, Rules
from handful.dungeon.scoring import is_blank, pool_size
from handful.notation.parsing import Parsed, parse
from handful.notation.writing import reading
from handful.page import by_name
from handful.present.view_types import CharacterView
from handful.table.actions.rolling import MINE, THEIRS, SideFields
from handful.table.roster import has_fortune

_NOT_THE_POOL = ("op", "house", "faces", "against_faces", "counted", "cancel")
_NO_CHECK = " Typed faces get no Fortune check: for one, enter them under Real dice."
_ONE_HOUSE = "House rules are the same for the whole table. Change them on the Table screen."


class TypedRoll(Parsed):
    pool: Request  # for faces, the pool that they were thrown from


class Unread(TypedDict):
    problem: Problem


def _terms(character: CharacterView | None, rules: Rules) -> dict[str, dict[str, int]]:
    if character is None:
        return {}
    if rules == "dungeon":
        attributes = {trait["name"]: trait["rating"] for trait in character["dungeon"].get("attributes", ())}
        terms = {name: {"attribute": rating} for name, rating in attributes.items()}
        for skill in character["dungeon"].get("skills", ()):
            tied = {"attribute": attributes[skill["attribute"]]} if skill.get("attribute") in attributes else {}
            terms[skill["name"]] = {"skill": skill["rating"], **tied}
        return terms
    sheet = character["story"]
    terms = {each["name"]: {"skill": each["rating"]} for each in sheet.get("skills", ())}
    terms |= {name: {"gear": 1} for name in sheet.get("gear", ())}
    terms |= {trait["name"]: {"advantages": trait["rating"]} for trait in sheet.get("advantages", ())}
    return terms | {trait["name"]: {"disadvantages": trait["rating"]} for trait in sheet.get("disadvantages", ())}


def _with_fortune(request: Request, side: SideFields, character: CharacterView | None) -> Request:
    """A character has their sheet's Fortune unless the text says otherwise."""
    request = request.copy()
    if character and request["rules"] == "dungeon" and request["op"] != "score":
        request[side.fortune] = request.get(side.fortune, character["fortune"]) if has_fortune(character["role"]) else 0
    return request


def _pool(request: Request) -> Request:
    pool = cast(Request, {name: value for name, value in request.items() if name not in _NOT_THE_POOL})
    if faces := tuple(request.get("faces", ())):
        pool["dice"] = pool_size(faces) if request["rules"] == "dungeon" else len(faces)
    if "against_faces" in request:
        pool["against"] = pool_size(tuple(request["against_faces"]))
    return pool


def read(
    text: str,
    rules: Rules,
    houses: dict[Rules, HouseRules],
    roller: CharacterView | None = None,
    against: CharacterView | None = None,
) -> TypedRoll | Unread:
    def parse_as(game: Rules) -> Parsed:
        return parse(Fields({"text": text, "rules": game, "house": houses[game], "terms": _terms(roller, game)}))

    try:
        reply = parse_as(rules)
        if reply["request"]["rules"] != rules:
            reply = parse_as(reply["request"]["rules"])
    except Refusal as refusal:
        return {"problem": refusal.reply()["error"]}
    typed = reply["request"]
    if typed.get("house", {}) != houses[typed["rules"]]:
        return {"problem": {"field": "house", "message": _ONE_HOUSE}}
    request = _with_fortune(_with_fortune(typed, MINE, roller), THEIRS, against if typed.get("against") else None)
    words = reply["reading"].replace(reading(typed), reading(request))
    faces = tuple(typed.get("faces", ()))
    if roller and roller["fortune"] and typed["rules"] == "dungeon" and faces and is_blank(faces):
        words += _NO_CHECK
    return {"request": request, "pool": _pool(request), "reading": words}


OPERATIONS = by_name(read)
