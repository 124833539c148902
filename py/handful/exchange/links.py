"""Links to a table, a token and a result: what goes in each, within the room that chat apps and cameras leave."""

from bisect import bisect_left
from collections.abc import Sequence

from handful.core.errors import Refusal
from handful.exchange import envelope
from handful.exchange.packing import pack, unpack
from handful.exchange.parcel import Parcel, compact, expand
from handful.table import travel
from handful.table.bank import version_of
from handful.table.event import Event
from handful.table.kinds import Roll, SceneName, SettingsEdit
from handful.table.state import Table

KINDS = ("table", "token", "result")
CHAT_ROOM = 1800  # characters: Discord cuts a message at 2,000
CODE_ROOM = 499  # bytes of a QR code that one phone still reads from another's screen

MAX_ENDINGS = 8  # tokens for which a link says how they were closed
MIN_CLOSED_IDS = 40  # more than an evening's worth
MAX_CLOSED_IDS = 5000


def write_link(site: str, kind: str, parcel: Parcel) -> str:
    return f"{site}#/open?{envelope.seal(kind, pack(compact(parcel)))}"


def read_link(link: str) -> tuple[str, Parcel]:
    kind, body = envelope.unseal(link, KINDS)
    parcel = expand(unpack(body))
    if kind != "table" and subject(kind, parcel) is None:
        raise envelope.altered()
    return kind, parcel


def subject(kind: str, parcel: Parcel) -> Event | None:
    """The token or the roll that a link is about."""
    wanted = {"token": "token", "result": "roll"}.get(kind)
    return next((event for event in parcel.events if event.kind == wanted), None)


def _endings(table: Table, closed: Sequence[str]) -> dict[str, list[Event]]:
    """How the last few tokens were closed, which lets the reader see that it spent one of them too.

    Those with an undo in their past come first: a reader who saw that undo ignores the list of closed ids for them.
    """
    endings = {}
    for id_ in sorted(closed[: 5 * MIN_CLOSED_IDS], key=lambda id_: not table.bank.was_ever_undone(id_)):
        if events := [event for event in travel.token_events(table, id_) if event.id != id_ and not event.private]:
            endings[id_] = events
    latest = [id_ for id_ in closed[: MAX_ENDINGS // 2] if id_ in endings]
    return {id_: endings[id_] for id_ in list(dict.fromkeys([*latest, *endings]))[:MAX_ENDINGS]}


def table_link(table: Table, site: str, at: int) -> str:
    """All that is current, and as many of the closed tokens as there is room for, newest first."""
    current, closed = travel.current(table), travel.closed_tokens(table)[:MAX_CLOSED_IDS]
    endings = _endings(table, closed)

    def link(told: int, named: int) -> str:
        ids = list(endings)[:told]
        events = current + [event for id_ in ids for event in endings[id_]]
        return write_link(site, "table", Parcel(table.id, at, events, [i for i in closed[:named] if i not in ids]))

    def too_long(told: int, named: int) -> bool:
        return len(link(told, named)) > CHAT_ROOM

    whole = link(MAX_ENDINGS, len(closed))
    if len(whole) <= CHAT_ROOM or too_long(0, MIN_CLOSED_IDS):
        return whole
    told = next(count for count in range(MAX_ENDINGS, -1, -1) if not too_long(count, MIN_CLOSED_IDS))
    counts = range(MIN_CLOSED_IDS + 1, len(closed) + 1)
    return link(told, MIN_CLOSED_IDS + bisect_left(counts, True, key=lambda named: too_long(told, named)))


def token_link(table: Table, token_id: str, site: str, at: int) -> str:
    """The token, the scene and the settings. The names of the scene and the table give way to a long note."""
    if not table.bank.is_open(token_id):
        raise Refusal("token", "That token isn’t in the bank any more.")
    events = travel.token_events(table, token_id) + travel.scene_events(table)
    events += _about(table, travel.current(table), SettingsEdit)
    tries = []
    for left_out in ((), (SceneName,), (SceneName, SettingsEdit)):
        spare = _about(table, events, *left_out)
        tries.append(write_link(site, "token", Parcel(table.id, at, [each for each in events if each not in spare])))
    return next((link for link in tries if len(link.encode()) <= CODE_ROOM), tries[0])


def _about(table: Table, events: Sequence[Event], *kinds: type[Event]) -> list[Event]:
    """Those of the events that are of these kinds, or that undo one."""
    return [each for each in events if isinstance(table.history.subject(each), kinds)]


def shown_roll(table: Table, roll_id: str) -> Roll:
    """A roll as it stands, with only what the others at the table saw of it. It is for showing, never for merging."""
    roll = table.history.get(roll_id, Roll)
    if roll is None or table.history.is_undone(roll_id):
        raise Refusal("roll", "That roll was undone.")
    if not travel.travels(table, roll):
        raise Refusal("roll", "That roll is private, so it stays on this phone.")
    seen = {
        name: roll.data.get(name) for name in ("scene", "roller", "against", "label", "by_hand") if name in roll.data
    }
    version = version_of(table.history, roll).data
    return roll._replace(data=seen | {"play": version["play"], "result": version["result"]})


def result_link(roll: Roll, site: str) -> str:
    """It names no table, so whoever sees it learns nothing else."""
    return write_link(site, "result", Parcel("0" * 16, roll.at, [roll]))
