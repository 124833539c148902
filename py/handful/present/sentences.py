"""Events in plain words. A sentence uses each character's name as it is today."""

from typing import assert_never

from handful.core.words import capitalized, counted, listed
from handful.dungeon.scoring import pool_size
from handful.present.changes import character_sentence, settings_sentence
from handful.story.explain import difficulty
from handful.table.calls import task_numbers
from handful.table.character import SOMEONE
from handful.table.event import Event
from handful.table.kinds import (
    Call,
    CallEnd,
    Change,
    CharacterEdit,
    ClosedList,
    Complication,
    Darkness,
    Known,
    Narration,
    Roll,
    SceneEnd,
    SceneName,
    SettingsEdit,
    SettledAloud,
    Suggestion,
    Tick,
    Token,
    TokenEnd,
    Undo,
    Unite,
    is_known,
)
from handful.table.outcomes import attack_answered_by, with_other_side
from handful.table.parts import Mention
from handful.table.state import Table
from handful.table.versions import as_played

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
    is_theirs = roll and any(
        token.id in each.data.get("against_gifts", ()) for each in table.history.about(roll.id, Change)
    )
    thrower = roll and (roll.data.get("against") if is_theirs else roll.data.get("roller"))
    return _name(table, token.data.get("giver") or thrower, "someone")


def token_phrase(table: Table, token_id: str) -> str:
    token = table.history.get(token_id, Token)
    if token is None:
        return "a token"
    if token.data["type"] == "saved":
        return "a saved success"
    return f"{giver(table, token)}’s {token.data['type']}"


def name_of_author(table: Table, mention: Mention | None) -> str:
    """Whoever writes with no character is the game master."""
    return _name(table, mention, "the game master")


def call_terms(call: Call) -> str:
    """What a call asks for, as in "Hard, needs 3"."""
    numbers = task_numbers(call)
    if numbers["rules"] == "dungeon":
        return f"Against {counted(numbers['against'], 'die')}" if "against" in numbers else ""
    tn = numbers["tn"] + numbers["circumstances"]
    return f"{difficulty(tn)}, needs {tn}"


def _call(table: Table, event: Call) -> str:
    data = event.data
    who = [_name(table, each) for each in data.get("who", ())]
    whom = f" on {listed(who) if len(who) <= 6 else counted(len(who), 'character')}" if who else ""
    terms = "; ".join(filter(None, (call_terms(event), listed(data.get("circumstances", ())))))
    text = f"{_name(table, data.get('caller'), 'The game master')} called{whom} for {data.get('skill', 'a roll')}"
    return _noted(text + (f" ({terms})" if terms else ""), data.get("task"))


def _roller_of(table: Table, roll_id: str) -> str:
    roll = table.history.get(roll_id, Roll)
    return _name(table, roll.data.get("roller") if roll else None, "the roller")


def _roll(table: Table, event: Roll) -> str:
    data, play = event.data, event.data["play"]
    size = pool_size(tuple(play["faces"])) if play["rules"] == "dungeon" else len(play["faces"])
    verb = "threw" if data.get("by_hand") else "rolled"
    verb = "defended with" if attack_answered_by(table.history, event) else verb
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
    reply = with_other_side(table.history, roll, as_played(event)) if roll else data["result"]
    return f"{what}: {reply['verdict']}"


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
    return capitalized(text) if text and text.startswith(SOMEONE.name) and not isinstance(event, Narration) else text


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
        case Call():
            return _call(table, event)
        case CallEnd():
            call = table.history.get(event.data["call"], Call)
            return _noted("A call was ended", call.data.get("task") if call else None)
        case Suggestion():
            by, whom = _name(table, event.data.get("by"), "The game master"), _roller_of(table, event.data["roll"])
            return _noted(f"{by} suggested a complication for {whom}", event.data["text"])
        case SettledAloud():
            whose = f"{_roller_of(table, event.data['roll'])}’s"
            return f"Settled aloud: {counted(event.data['count'], 'complication')} of {whose} roll"
        case Darkness():
            return "The scene went dark" if event.data["dark"] else "The scene is no longer dark"
        case Narration():
            author = event.data.get("by")
            return _noted(_name(table, author), event.data["text"]) if author else event.data["text"]
        case ClosedList() | Undo():
            return None
        case _:
            assert_never(event)
