"""Putting tokens in the bank and taking them out by hand."""

from typing import TypedDict

from handful.core import limits
from handful.core.errors import Refusal
from handful.core.words import counted, tidy
from handful.games import score
from handful.table import rolls
from handful.table.actions.characters import Who, find_or_add
from handful.table.actions.rolling import write_change
from handful.table.character import Character
from handful.table.draft import Draft
from handful.table.kinds import Token, TokenData, TokenEnd
from handful.table.parts import Lasts, TokenType
from handful.table.state import Table
from handful.table.versions import Version, gifts_of, was_picked


class Banked(TypedDict):
    token: str
    holder: str


def _token(table: Table, type_: TokenType, holder: Character, note: str, lasts: Lasts) -> TokenData:
    if not table.settings.allows(type_):
        what = {"saved": "saving", "impede": "impeding"}[type_] if table.settings.bank else "the bank"
        raise Refusal("type", f"This table plays without {what}. It can be turned on under Table.")
    return {
        "type": type_,
        "holder": holder.mention,
        "lasts": lasts,
        "scene": table.scene if lasts == "scene" else None,
        "note": tidy(note, "note", limits.NOTE),
    }


def gifts_left(table: Table, version: Version) -> int:
    return table.settings.gifts_per_roll - len(gifts_of(version)) if table.settings.bank else 0


def give(
    draft: Draft,
    roll: str,
    type: TokenType,
    holder: Who,
    note: str = "",
    lasts: Lasts = "until_used",
    pay_with: int | None = None,
) -> Banked:
    """Move a success from a roll to the bank. `pay_with` is a further story die to count for it."""
    table = draft.table
    event, version = rolls.changeable(table, roll, draft.writer)
    play, gifts = version.data["play"].copy(), gifts_of(version)
    if table.settings.bank and gifts_left(table, version) <= 0:
        raise Refusal(
            "roll", f"At this table one roll gives up {counted(table.settings.gifts_per_roll, 'success')} at most."
        )
    if pay_with is not None:
        play["counted"] = [*play.get("counted", ()), pay_with]
    before = score(play, len(gifts))
    if before.givable < 1:
        raise Refusal("roll", "Only a success that came from the dice and is still standing can be given.")
    giver = table.roster.resolve(roller) if (roller := event.data.get("roller")) else None
    receiver = find_or_add(draft, holder)
    if (type == "saved") != (giver is not None and giver.id == receiver.id):
        raise Refusal("holder", "A saved success is for the roller; help and impedes are for someone else.")
    data = _token(table, type, receiver, note, lasts) | {"roll": roll}
    # The token travels even when its roll doesn't, so it must not give a private roll or a hidden giver away.
    if giver and giver.secrecy != "hidden":
        data["giver"] = giver.mention
    if not event.private:
        data["summary"] = {"dice": len(play["faces"]), "successes": before.reply["successes"]}
    token = draft.write(Token.of(data))
    picked = pay_with is not None or was_picked(version)
    write_change(draft, event, version, "gift", play, picked=picked, given=[token.id])
    return {"token": token.id, "holder": receiver.id}


def grant(draft: Draft, type: TokenType, holder: Who, note: str = "", lasts: Lasts = "until_used") -> Banked:
    receiver = find_or_add(draft, holder)
    return {"token": draft.write(Token.of(_token(draft.table, type, receiver, note, lasts))).id, "holder": receiver.id}


def remove(draft: Draft, token: str) -> None:
    if not draft.table.bank.is_open(token):
        raise Refusal("token", "That token isn’t in the bank any more.")
    draft.write(TokenEnd.of({"token": token, "how": "removed"}))
