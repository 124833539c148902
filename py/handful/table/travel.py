"""Which events leave the device: all that give no secret away for a live table, and only what is current for a link."""

from collections.abc import Iterable, Mapping, Sequence

from handful.table import calls, closing
from handful.table.draft import Draft
from handful.table.edits import E, Merged, writer_and_counter
from handful.table.event import Event, order
from handful.table.kinds import (
    MAX_IDS_PER_EVENT,
    CallEnd,
    Change,
    CharacterEdit,
    ClosedList,
    Complication,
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
)
from handful.table.parts import Mention
from handful.table.state import Table


def _gives_away(table: Table, who: Mention, is_roll: bool) -> bool:
    """Whether a mention is from before the character became as secret as they are now."""
    character = table.roster.each.get(who["id"])
    if character is None or not character.private or who.get("secrecy") in ("hidden", character.secrecy):
        return False
    return is_roll or character.secrecy == "hidden"


def travels(table: Table, event: Event) -> bool:
    """A character who is secret now also holds back what was written of them before they were."""
    if event.private:
        return False
    if isinstance(event, CharacterEdit):
        character = table.roster.each.get(event.character)
        is_open = character is None or not character.private
        return is_open or (character is not None and character.secrecy != "hidden" and "secret_sheet" in event.data)
    if isinstance(event, Change) and event.data["what"] in ("gift", "help"):
        return True  # it names nobody, and its token travels: the roll may have left before it was held back
    if isinstance(event, Change | Complication | Suggestion | SettledAloud):
        roll = table.history.get(event.data["roll"], Roll)
        if roll and not travels(table, roll):
            return False
    return not any(who and _gives_away(table, who, isinstance(event, Roll)) for who in event.people())


def _with_undo(table: Table, events: Iterable[Event]) -> list[Event]:
    return [each for event in events for each in (event, table.history.last_undo(event.id)) if each]


def _undos(table: Table, events: Iterable[Event]) -> list[Event]:
    """The reader may hold these events, not yet undone."""
    return [undo for event in events if (undo := table.history.last_undo(event.id)) and undo.data["undone"]]


def _heads(table: Table, edits: Sequence[E]) -> list[Event]:
    """All that is needed to merge a sheet or the settings."""
    shared = [edit for edit in edits if travels(table, edit)]
    merged = Merged(table.history.not_undone(shared))
    return _with_undo(table, merged.heads) + _undos(table, (edit for edit in shared if not merged.replaces(edit)))


def settings_events(table: Table) -> list[Event]:
    return _heads(table, table.history.of_kind(SettingsEdit))


def scene_events(table: Table) -> list[Event]:
    """What says which scene it is, and whether it is dark."""
    history = table.history
    ends = [end for end in history.of_kind(SceneEnd) if end.data["scene"] >= table.scene - 1]
    names = [name for name in history.of_kind(SceneName) if name.data["scene"] == table.scene]
    darkness = table.scenes.darkness
    standing = filter(None, [table.scenes.start, history.latest(names), history.latest(darkness)])
    return _with_undo(table, standing) + _undos(table, [*ends, *names, *darkness])


def call_events(table: Table) -> list[Event]:
    """The open calls, and what closed the scene's others."""
    recent = calls.recent_calls(table)
    ends = [end for call in recent for end in table.history.about(call.id, CallEnd)]
    return _with_undo(table, [*calls.open_calls(table), *ends]) + _undos(table, recent)


def ending_events(table: Table, id_: str) -> list[Event]:
    """Each ending of a token or a complication, and the last undo of it and of each of those."""
    return [*filter(None, [table.history.last_undo(id_)]), *_with_undo(table, closing.ends(table.history, id_))]


def current(table: Table) -> list[Event]:
    """The settings, the scene, the characters, and the open calls, tokens and complications."""
    events = settings_events(table) + scene_events(table) + _with_undo(table, table.history.of_kind(Unite))
    events += call_events(table)
    for edits in table.roster.edits.values():
        events += _heads(table, edits)
    still_open: list[Event] = [*table.bank.open_tokens(), *table.complications.values()]
    for each in still_open:
        events += [each, *ending_events(table, each.id)]
    return sorted((event for event in events if travels(table, event)), key=order)


def closed_ids(table: Table) -> list[str]:
    """The closed tokens and complications, last closed first. A token that lapsed with its scene needs no mention."""
    history, closed_at = table.history, dict[str, int]()
    for listing in history.of_kind(ClosedList):
        closed_at.update(dict.fromkeys(listing.data["tokens"], 0))
    for event in (event for kind in (Token, TokenEnd, Complication, Tick) for event in history.of_kind(kind)):
        for id_ in () if event.private else closing.touched_by(history, event):
            closed_at[id_] = max((each.clock for each in ending_events(table, id_)), default=event.clock)
    closed = (id_ for id_ in closed_at if closing.is_closed(history, id_))
    return sorted(closed, key=lambda id_: (closed_at[id_], id_), reverse=True)


def proof_of(table: Table, id_: str) -> str | None:
    """The ending that a link must name for a closed id, where the bare id would be ignored."""
    history = table.history
    needs_one = closing.was_ever_undone(history, id_) or closing.listed_endings(history, id_)
    return closing.ending_of(history, id_) if needs_one else None


def unheard_undos(table: Table) -> list[Event]:
    """Undos that a reader can't work out from what is current or closed, newest first.

    They are those of another phone's play, which that phone must hear of, and those that follow a redo.
    """
    history, found = table.history, list[Event]()
    for undo in reversed(history.of_kind(Undo)):
        target = undo.data["target"]
        is_of_play = isinstance(history.subject(undo), Roll | Change | Token | TokenEnd | Complication | Tick | Undo)
        if is_of_play and not undo.private and undo is history.last_undo(target):
            is_again = len(history.about(target, Undo)) > 1 and not isinstance(history.subject(undo), Roll | Change)
            if is_again or writer_and_counter(target)[0] != undo.writer:
                found.append(undo)
    return found


def note_closed(draft: Draft, ids: Iterable[str], proofs: Mapping[str, str]) -> None:
    """Record that a link listed these as closed, even unknown ones: an older link may bring them later."""
    history, step = draft.table.history, MAX_IDS_PER_EVENT

    def is_listed(id_: str) -> bool:
        return any("by" not in listing.data for listing in history.about(id_, ClosedList))

    bare = [
        id_ for id_ in dict.fromkeys(ids) if not (id_ in proofs or closing.is_closed(history, id_) or is_listed(id_))
    ]
    proven = [
        id_ for id_, by in proofs.items() if by not in history.by_id and by not in closing.listed_endings(history, id_)
    ]
    for start in range(0, len(bare), step):
        draft.write(ClosedList.of({"tokens": bare[start : start + step]}))
    for start in range(0, len(proven), step):
        some = proven[start : start + step]
        draft.write(ClosedList.of({"tokens": some, "by": [proofs[id_] for id_ in some]}))
