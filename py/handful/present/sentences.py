"""Events in plain words. A sentence uses each character's name as it is today."""

from typing import assert_never

from handful.core.words import capitalized, counted, listed
from handful.dungeon.scoring import pool_size
from handful.present.changes import character_sentence, settings_sentence
from handful.table.character import SOMEONE
from handful.table.event import Event
from handful.table.kinds import (
    Change,
    CharacterEdit,
    ClosedList,
    Complication,
    Known,
    Roll,
    SceneEnd,
    SceneName,
    SettingsEdit,
    Tick,
    Token,
    TokenEnd,
    Undo,
    Unite,
    is_known,
)
from handful.table.parts import Mention
from handful.table.state import Table

LASTS = {"next_roll": "next roll only", "scene": "this scene", "until_used": "until used"}


def _name(table: Table, mention: Mention | None, otherwise: str = "Someone") -> str:
    return table.roster.resolve(mention).name if mention else otherwise


def _noted(sentence: str, note: str | None) -> str:
    return f"{sentence}: {note}" if note else sentence


def giver(table: Table, token: Token) -> str:
    """A private giver's name is only on their roll, which only their own phone holds."""
    if "roll" not in token.data:
        return "the game master"
    roll = table.history.get(token.data["roll"], Roll)
    return _name(table, token.data.get("giver") or (roll.data.get("roller") if roll else None), "someone")


def token_phrase(table: Table, token_id: str) -> str:
    token = table.history.get(token_id, Token)
    if token is None:
        return "a token"
    if token.data["type"] == "saved":
        return "a saved success"
    return f"{giver(table, token)}’s {token.data['type']}"


def how_long(token: Token) -> str:
    if token.data["type"] == "impede":
        return "For their next roll" + (" this scene" if token.data["lasts"] == "scene" else "")
    return {"next_roll": "For their next roll only", "scene": "For this scene", "until_used": "Until used"}[
        token.data["lasts"]
    ]


def lapse(table: Table, token: Token) -> str:
    return f"Lapsed: {token_phrase(table, token.id)} for {_name(table, token.data['holder'])}"


def _roll(table: Table, event: Roll) -> str:
    data, play = event.data, event.data["play"]
    size = pool_size(tuple(play["faces"])) if play["rules"] == "dungeon" else len(play["faces"])
    verb = "threw" if data.get("by_hand") else "rolled"
    dice = counted(size, "real die" if data.get("by_hand") else "die")
    sentence = f"{_name(table, data['roller'])} {verb} {dice}" if "roller" in data else f"{verb.capitalize()} {dice}"
    if "against" in data or "against_faces" in play:
        sentence += (
            f" against {_name(table, data.get('against'), str(pool_size(tuple(play.get('against_faces', ())))))}"
        )
    using = listed(data.get("using", ()))
    if parts := " with ".join(filter(None, (data.get("skill"), using))):
        sentence += f" ({parts})"
    return _noted(sentence, data.get("label"))


def _change(table: Table, event: Change) -> str:
    data, play = event.data, event.data["play"]
    roll = table.history.get(data["roll"], Roll)
    who = _name(table, roll.data.get("roller") if roll else None, "The roller")
    if data["what"] == "help" and data.get("tokens"):
        token = table.history.get(data["tokens"][-1], Token)
        what = f"{_name(table, token.data['holder']) if token else who} used {token_phrase(table, data['tokens'][-1])}"
    elif data["what"] == "called":
        what = f"The other side got {play.get('against_successes', 0)}"
    elif faces := [str(face) for index, face in enumerate(play["faces"]) if index in play.get("counted", ())]:
        what = f"{who} counted {listed(faces)}" + ("" if play.get("cancel", True) else " without cancelling")
    else:
        what = f"{who} changed a roll"
    return f"{what}: {data['result']['verdict']}"


def _token(table: Table, event: Token) -> str:
    data = event.data
    holder, who = _name(table, data["holder"]), giver(table, event)
    if "roll" not in data:
        what = {"help": "help", "saved": "a saved success", "impede": "an impede"}[data["type"]]
        return _noted(f"The game master granted {holder} {what}", data.get("note"))
    deed = {"help": f"{who} gave {holder} a success", "saved": f"{holder} saved a success"}
    return _noted(deed.get(data["type"], f"{who} impeded {holder}"), data.get("note"))


def _token_end(table: Table, event: TokenEnd) -> str:
    token = table.history.get(event.data["token"], Token)
    holder, what = _name(table, token.data["holder"] if token else None), token_phrase(table, event.data["token"])
    if event.data["how"] == "removed":
        return f"The game master removed {what} from {holder}"
    if event.data["how"] == "lapsed":
        return f"{holder} let {what} lapse"
    return f"{holder} {'suffered' if token and token.data['type'] == 'impede' else 'used'} {what}"


def _unite(table: Table, event: Unite) -> str:
    character = table.roster.get(event.data["characters"][0])
    called = f" called {character.name}" if character else ""
    return f"The two characters{called} are {'one and the same' if event.data['same'] else 'not the same'}"


def _complication(table: Table, event: Complication) -> str:
    data = event.data
    sentence = f"{_name(table, data.get('roller'))} {'imposed' if data['imposed'] else 'took'} a complication"
    return _noted(sentence + (f" on {_name(table, data['target'])}" if "target" in data else ""), data["text"])


def _tick(table: Table, event: Tick) -> str:
    complication = table.history.get(event.data["complication"], Complication)
    return _noted("A complication was ticked off", complication.data["text"] if complication else None)


def sentence(table: Table, event: Event) -> str | None:
    """None for book-keeping, and for a kind that this version doesn't know."""
    text = _sentence(table, event) if is_known(event) else None
    return capitalized(text) if text and text.startswith(SOMEONE.name) else text


def _sentence(table: Table, event: Known) -> str | None:
    match event:
        case Roll():
            return _roll(table, event)
        case Change():
            return _change(table, event)
        case Token():
            return _token(table, event)
        case TokenEnd():
            return _token_end(table, event)
        case CharacterEdit():
            return character_sentence(table, event)
        case Unite():
            return _unite(table, event)
        case Complication():
            return _complication(table, event)
        case Tick():
            return _tick(table, event)
        case SettingsEdit():
            return settings_sentence(table, event)
        case SceneEnd():
            return f"Scene {event.data['scene']} ended"
        case SceneName():
            return _noted(f"Scene {event.data['scene']} was named", event.data.get("name"))
        case ClosedList() | Undo():
            return None
        case _:
            assert_never(event)
