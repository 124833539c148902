"""Running the evening: settings, scenes and complications."""

from dataclasses import replace
from typing import Unpack

from handful.core import limits
from handful.core.errors import Refusal
from handful.core.fields import Fields
from handful.core.words import tidy
from handful.games import HOUSE_RULES
from handful.table.actions.characters import Who, find_or_add
from handful.table.actions.editing import still_lost, write_settings_edit
from handful.table.draft import Draft
from handful.table.flat import SETTINGS, flatten, with_changes
from handful.table.kinds import (
    Complication,
    ComplicationData,
    Roll,
    SceneEnd,
    SceneName,
    SettingsFields,
    Tick,
)
from handful.table.settings import write_settings


def set_settings(draft: Draft, **changes: Unpack[SettingsFields]) -> None:
    table = draft.table
    if "name" in changes:
        changes["name"] = tidy(changes["name"], "name", limits.NAME, needed=True)
    Fields(changes.get("house", {})).only(HOUSE_RULES, "house rule")
    changes["house"] = table.settings.house | changes.get("house", {})
    merged = table.settings_edits
    before, after = (
        flatten(write_settings(each), SETTINGS) for each in (table.settings, replace(table.settings, **changes))
    )
    if before != after:
        write_settings_edit(
            draft, with_changes(merged.values, before, after), still_lost(merged.overruled, before, after)
        )


def end_scene(draft: Draft, scene: int) -> None:
    """It names the scene, so that a double tap, or two phones at once, end only that one."""
    if scene == draft.table.scene:
        draft.write(SceneEnd.of({"scene": scene}))


def name_scene(draft: Draft, name: str) -> None:
    draft.write(SceneName.of({"scene": draft.table.scene, "name": tidy(name, "name", limits.NAME)}))


def complicate(draft: Draft, roll: str, imposed: bool, text: str, target: Who | None = None) -> None:
    """Put words to a complication that a roll took or may impose."""
    event = draft.table.history.get(roll, Roll)
    if event is None or draft.table.history.is_undone(roll):
        raise Refusal("roll", "That roll was undone.")
    line = tidy(text, "note", limits.NOTE, needed=True)
    whom = find_or_add(draft, target) if target else None
    data: ComplicationData = {
        "roll": roll,
        "imposed": imposed,
        "text": line,
        "roller": draft.table.roster.resolve(roller).mention if (roller := event.data.get("roller")) else None,
        "target": whom.mention if whom else None,
    }
    draft.write(Complication.of(data), event.private)


def tick(draft: Draft, complication: str) -> None:
    if event := draft.table.complications.get(complication):
        draft.write(Tick.of({"complication": complication}), event.private)
