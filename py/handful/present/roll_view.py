"""One roll, explained in full, with what can still be done to it. Its result is always the stored one."""

from handful.core.errors import Refusal
from handful.core.requests import ScoreRequest
from handful.dungeon.scoring import is_blank
from handful.games import Scored, score
from handful.present.sentences import sentence
from handful.present.view_types import GiftOption, GiftOptions, PaidGiftOption, RollView
from handful.present.views import complication_view, named, token_view
from handful.table import rolls
from handful.table.actions.tokens import gifts_left
from handful.table.kinds import Complication, Roll, Token
from handful.table.state import Table
from handful.table.versions import as_played, explained, gifts_of, version_of, was_picked


def _gift_options(now: Scored, given: int) -> GiftOptions | None:
    """What giving a success would leave: as the dice lie, and with the best further story die counted."""

    def after(play: ScoreRequest) -> GiftOption | None:
        try:
            reply = score(play, given + 1).reply
        except Refusal:
            return None
        return {
            "verdict": reply["verdict"],
            "fails": now.reply["success"] and not reply["success"],
            "successes": reply["successes"],
            "complications": reply.get("complications", 0) - now.reply.get("complications", 0),
        }

    plain, pick = after(now.play), now.play.get("counted")
    spare = {face: index for index, face in enumerate(now.play["faces"]) if pick and index not in pick}
    paid: list[PaidGiftOption] = [
        {**option, "die": index, "face": face}
        for face, index in spare.items()
        if (option := after(now.play | {"counted": [*now.play["counted"], index]}))
        and option["successes"] >= now.reply["successes"]
    ]
    best = min(paid, key=lambda option: (option["complications"], -option["face"]), default=None)
    return {"plain": plain, "paid": best} if plain or best else None


def _topic(play: ScoreRequest, used_the_bank: bool) -> str:
    """The part of the rules screen that best explains a roll's arithmetic."""
    if used_the_bank or "help" in play or ("impede" in play and play["rules"] == "dungeon"):
        return "bank"
    if play["rules"] == "story":
        return "story-shifts" if play.keys() & {"advantages", "disadvantages", "impede"} else "story-counting"
    if is_blank(tuple(play["faces"])):
        return "dungeon-fortune"
    return "dungeon-challenge" if "against_faces" in play or "against_successes" in play else "dungeon-scoring"


def roll_view(table: Table, roll_id: str, writer: str) -> RollView | None:
    history = table.history
    roll = history.get(roll_id, Roll)
    if roll is None or history.is_undone(roll_id):
        return None
    version = version_of(history, roll)
    play, given, today = version.data["play"], gifts_of(version), explained(version)
    can_change = today is not None and rolls.why_fixed(table, roll, writer) is None
    can_give = can_change and gifts_left(table, version) > 0
    used = [token for id_ in version.data.get("tokens", ()) if (token := history.get(id_, Token))]
    gifts = [token for id_ in given if (token := history.get(id_, Token))]
    noted = history.not_undone(history.about(roll_id, Complication))
    view: RollView = {
        "id": roll_id,
        "label": roll.data.get("label", ""),
        "skill": roll.data.get("skill", ""),
        "using": roll.data.get("using", []),
        "private": roll.private,
        "play": play,
        "reply": today.reply if today else as_played(version),
        "topic": _topic(play, bool(used or gifts)),
        "can_change": can_change,
        "picked": was_picked(version),
        "used": [token_view(table, token) for token in used],
        "gifts": [{"id": token.id, "text": sentence(table, token) or ""} for token in gifts],
        "late_help": [token_view(table, token) for _, token in rolls.late_help(table, roll).values() if can_change],
        "gift": _gift_options(today, len(given)) if today and can_give else None,
        "complications": [complication_view(table, event) for event in noted],
        "marks": rolls.marks_on(table, roll),
    }
    if roller := roll.data.get("roller"):
        view["roller"] = named(table, roller)
    if against := roll.data.get("against"):
        view["against"] = named(table, against)
    return view
