"""Which events leave the device: all that aren't private for a live table, and only what is current for a link."""

from collections.abc import Iterable, Sequence

from handful.table.draft import Draft
from handful.table.event import Event, order
from handful.table.kinds import (
    MAX_IDS_PER_EVENT,
    Change,
    CharacterEdit,
    ClosedList,
    Complication,
    Roll,
    SceneEnd,
    SceneName,
    SettingsEdit,
    Token,
    TokenEnd,
    Unite,
)
from handful.table.state import Table


def _is_hidden(table: Table, id_: str) -> bool:
    character = table.roster.each.get(id_)
    return character is not None and character.private


def travels(table: Table, event: Event) -> bool:
    """A character who is private now also holds back the sheets and rolls from before they were."""
    if event.private:
        return False
    if isinstance(event, CharacterEdit):
        return not _is_hidden(table, event.character)
    if isinstance(event, Change | Complication):
        event = table.history.get(event.data["roll"], Roll) or event
    roller = event.data.get("roller") if isinstance(event, Roll) else None
    return not (roller and _is_hidden(table, roller["id"]))


def _with_undo(table: Table, events: Iterable[Event]) -> list[Event]:
    return [each for event in events for each in (event, table.history.last_undo(event.id)) if each]


def _newest(table: Table, versions: Sequence[Event]) -> list[Event]:
    """The version that stands, and the undos of later ones: the reader may hold those, not yet undone."""
    found: list[Event] = []
    for version in reversed(versions):
        if not table.history.is_undone(version.id):
            return found + _with_undo(table, [version])
        found += _with_undo(table, [version])[1:]
    return found


def scene_events(table: Table) -> list[Event]:
    """What says which scene it is."""
    history = table.history
    ends = [end for end in history.of_kind(SceneEnd) if end.data["scene"] >= table.scene - 1]
    names = [name for name in history.of_kind(SceneName) if name.data["scene"] == table.scene]
    return _newest(table, sorted(ends, key=lambda end: end.data["scene"])) + _newest(table, names)


def token_events(table: Table, token_id: str) -> list[Event]:
    """The token if it is here, each of its endings, and the last undo of each."""
    token = table.history.get(token_id, Token)
    return _with_undo(table, [*filter(None, [token]), *table.history.about(token_id, TokenEnd)])


def current(table: Table) -> list[Event]:
    """The settings, the scene, the characters and the open tokens."""
    history = table.history
    events = (
        _newest(table, history.of_kind(SettingsEdit)) + scene_events(table) + _with_undo(table, history.of_kind(Unite))
    )
    for versions in table.roster.versions.values():
        newest = _newest(table, versions)
        if any(isinstance(event, CharacterEdit) and event.data.get("partial") for event in newest):
            whole = _newest(table, [version for version in versions if not version.data.get("partial")])
            newest += [event for event in whole if event not in newest]
        events += newest
    for token in table.bank.open_tokens():
        events += token_events(table, token.id)
    return sorted((event for event in events if travels(table, event)), key=order)


def closed_tokens(table: Table) -> list[str]:
    """The ids of the closed tokens, last closed first. One that merely lapsed with its scene needs no mention."""
    history, closed_at = table.history, dict[str, int]()
    for listing in history.of_kind(ClosedList):
        closed_at.update(dict.fromkeys(listing.data["tokens"], 0))
    for id_ in {token.id for token in history.of_kind(Token)} | {c.data["token"] for c in history.of_kind(TokenEnd)}:
        closed_at[id_] = max(event.clock for event in token_events(table, id_))
    return sorted(filter(table.bank.is_closed, closed_at), key=lambda id_: (closed_at[id_], id_), reverse=True)


def note_closed(draft: Draft, token_ids: Iterable[str]) -> None:
    """Record that a link listed these tokens as closed, even unknown ones: an older link may bring them later."""
    bank, history = draft.table.bank, draft.table.history
    news = [id_ for id_ in dict.fromkeys(token_ids) if not bank.is_closed(id_) and not history.about(id_, ClosedList)]
    for start in range(0, len(news), MAX_IDS_PER_EVENT):
        draft.write(ClosedList.of({"tokens": news[start : start + MAX_IDS_PER_EVENT]}))
