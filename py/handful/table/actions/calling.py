"""Calling for a roll."""

from collections.abc import Sequence
from typing import TypedDict

from handful.core import limits
from handful.core.errors import Refusal
from handful.core.requests import Rules
from handful.core.words import name_key, tidy
from handful.games import read_attempt
from handful.table import calls
from handful.table.actions.characters import find
from handful.table.character import Character
from handful.table.draft import Draft
from handful.table.kinds import Call, CallData, CallEnd


class Called(TypedDict):
    call: str


def _attribute_for(party: Sequence[Character], skill: str) -> str:
    """What a dungeon character throws who lacks the skill: the attribute that the others' sheets tie it to."""
    skills = (each for character in party for each in character.data.get("dungeon", {}).get("skills", ()))
    return next((each["attribute"] for each in skills if name_key(each["name"]) == name_key(skill)), "")


def call(
    draft: Draft,
    rules: Rules,
    task: str = "",
    skill: str = "",
    tn: int = 1,
    circumstances: Sequence[str] = (),
    against: int = 0,
    who: Sequence[str] | None = None,
    caller: str | None = None,
) -> Called:
    """`who` is the whole party by default. `tn` and `circumstances` are for story rules, and `against` for dungeon."""
    table = draft.table
    everyone = [each for each in table.roster.characters if not each.retired]
    characters = (
        [each for each in everyone if each.role == "player"] if who is None else [find(table, id_) for id_ in who]
    )
    if who is not None and not who:
        raise Refusal("who", "Pick who rolls.")
    data: CallData = {
        "scene": table.scene,
        "rules": rules,
        "task": tidy(task, "task", limits.NOTE),
        "skill": tidy(skill, "skill", limits.NAME),
        "who": [each.mention for each in characters],
        "caller": find(table, caller).mention if caller else None,
    }
    if rules == "story":
        named = (tidy(each, "circumstance", limits.NAME) for each in circumstances)
        data |= {"tn": tn, "circumstances": [each for each in named if each]}
    else:
        data["attribute"] = _attribute_for([each for each in everyone if not each.private], data["skill"])
        data |= {"against": against} if against else {}
    event = Call.of(data)
    read_attempt(calls.task_numbers(event) | {"dice": 1})
    # A call for secret foes alone would tell the players what is on their sheets.
    return {"call": draft.write(event, private=bool(characters) and all(each.private for each in characters)).id}


def end_call(draft: Draft, call: str) -> None:
    for event in calls.open_calls(draft.table):
        if event.id == call:
            draft.write(CallEnd.of({"call": call}), event.private)
