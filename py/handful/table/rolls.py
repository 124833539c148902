"""A roll at the table: how it is stored, and what can still be done with it."""

from typing import Literal

from handful.core.errors import Refusal
from handful.core.fields import without_blanks
from handful.core.requests import DieDetail, Effect, Reply
from handful.games import Scored, score
from handful.story.explain import consequences
from handful.table.bank import Version, gifts_of, version_of
from handful.table.event import order
from handful.table.kinds import Played, Roll, Token, TokenEnd
from handful.table.parts import StoredResult
from handful.table.state import Table, threw_dice

# A stored result has one letter for what each die did.
MARKS: dict[Effect, str] = {"success": "s", "nothing": "n", "cancels": "c", "cancelled": "x", "left": "l", "harms": "h"}
_EFFECTS = {mark: effect for effect, mark in MARKS.items()}

HelpField = Literal["help", "against_help"]


def _marks(dice: list[DieDetail]) -> str:
    return "".join(MARKS[die["effect"]] for die in dice)


def stored(scored: Scored) -> Played:
    """An event's `play` and `result`."""
    reply = scored.reply
    result: StoredResult = {
        "success": reply["success"],
        "successes": reply["successes"],
        "margin": reply["margin"],
        "verdict": reply["verdict"],
        "arithmetic": reply["arithmetic"],
        "against_marks": _marks(reply.get("against_detail", [])),
        "complications": reply.get("complications", 0),
        "imposes": reply.get("imposes", 0),
        "marks": _marks(reply["detail"]),
    }
    return {"play": scored.play, "result": without_blanks(result, keep=StoredResult.__required_keys__)}


def _dice(faces: list[int], marks: str) -> list[DieDetail]:
    return [{"face": face, "effect": _EFFECTS.get(marks[i : i + 1], "nothing")} for i, face in enumerate(faces)]


def as_played(version: Version) -> Reply:
    """The stored result alone, with no rule applied."""
    play, result = version.data["play"], version.data["result"]
    reply: Reply = {
        "success": result["success"],
        "successes": result["successes"],
        "margin": result["margin"],
        "faces": play["faces"],
        "verdict": result["verdict"],
        "arithmetic": result["arithmetic"],
        "detail": _dice(play["faces"], result["marks"]),
        "against_detail": _dice(play.get("against_faces", []), result.get("against_marks", "")),
    }
    if play["rules"] == "story":
        taken, imposes = result.get("complications", 0), result.get("imposes", 0)
        reply |= {"complications": taken, "imposes": imposes, "consequences": consequences(taken, imposes)}
    return reply


def explained(version: Version) -> Scored | None:
    """The stored result with today's notes on each die, or None if today's rules wouldn't arrive at that result."""
    try:
        today = score(version.data["play"], len(gifts_of(version)))
    except Refusal:
        return None
    result = version.data["result"]
    today.reply.update({"verdict": result["verdict"], "arithmetic": result["arithmetic"]})
    return today if stored(today)["result"].items() <= result.items() else None


def why_fixed(table: Table, roll: Roll, writer: str) -> str | None:
    """Why a roll can't be changed any more, if it can't."""
    if table.history.is_undone(roll.id):
        return "That roll was undone."
    if roll.writer != writer:
        return "That roll was made on another phone, and can only be changed there."
    if roll.data["scene"] != table.scene:
        return "That roll’s scene has ended."
    if table.last_roll(threw_dice(roll)[0]) != roll:
        return "A roll can’t be changed once its character has rolled again."
    return None


def changeable(table: Table, roll_id: str, writer: str) -> tuple[Roll, Version]:
    """The roll and its newest version."""
    roll = table.history.get(roll_id, Roll)
    if roll is None:
        raise Refusal("roll", "That roll isn’t at this table.")
    if reason := why_fixed(table, roll, writer):
        raise Refusal("roll", reason)
    version = version_of(table.history, roll)
    if explained(version) is None:
        raise Refusal("roll", "That roll was scored by another version of Handful, and stays as it was played.")
    return roll, version


def late_help(table: Table, roll: Roll) -> dict[str, tuple[HelpField, Token]]:
    """The help that can still join a roll, by token id, each with the request field that it adds to.

    Help for the next roll only lapsed with this one, but its holder may still spend it after seeing the dice.
    Such help that was given since is for the roll after this one, and so is a success that was saved since.
    """
    history, bank = table.history, table.bank
    lapsed_here = [
        token
        for close in history.about(roll.id, TokenEnd)
        if close.data["how"] == "lapsed" and bank.endings(close.data["token"]) == [close]
        if (token := history.get(close.data["token"], Token)) and not history.is_undone(token.id)
    ]
    found = {}
    fields: tuple[HelpField, ...] = ("help", "against_help")
    for field, id_ in zip(fields, threw_dice(roll), strict=False):
        held = [token for token in lapsed_here if token.data["holder"]["id"] in table.roster.ids(id_)]
        for token in held + table.tokens_of(id_):
            usable = token.data["type"] != "impede" and table.settings.allows(token.data["type"])
            looks_ahead = token.data["lasts"] == "next_roll" or token.data["type"] == "saved"
            if usable and token.data.get("roll") != roll.id and not (looks_ahead and order(token) > order(roll)):
                found[token.id] = field, token
    return found


def marks_on(table: Table, roll: Roll) -> list[str]:
    tokens = version_of(table.history, roll).data.get("tokens", ())
    if table.history.is_undone(roll.id):
        return []
    return sorted({mark for token_id in tokens if (mark := table.bank.mark(roll.id, token_id))})
