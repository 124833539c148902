"""The page's operations for a live table. Messages are in clear on this side.

`connection` names one connection to the broker. The page makes a new one whenever the worker is replaced, so what is
kept here between calls is never needed again once it is lost.
"""

from dataclasses import asdict
from typing import TypedDict, cast

from handful.exchange.live import messages
from handful.exchange.live.broker import read_broker
from handful.exchange.live.invitation import Invitation, read_invitation, write_invitation
from handful.exchange.live.mirror import Heard, Mirror
from handful.exchange.parcel import Parcel, receive
from handful.page import by_name
from handful.page.table import Plan, Stamp, draft_on, table_of, to_save
from handful.present import feed


class Delivery(TypedDict):
    topic: str
    body: bytes  # empty if it couldn't be decrypted
    retained: bool


class HeardReply(Plan):
    others: list[str]
    refused: int


class Outgoing(TypedDict):
    name: str
    body: bytes


class Origin(Plan):
    elsewhere: bool


class Joined(TypedDict):
    phone: str
    character: str | None


class LivePlan(Plan):
    """`note` is sent whenever `note_version` changes. `missed` counts the events that this phone knows it lacks."""

    outbox: list[Outgoing]
    in_step: bool
    missed: int
    note: Outgoing | None
    note_version: str
    watched: list[str]
    alone: bool
    joined: list[Joined]
    waiting: int
    sent: dict[str, int]
    gifts: list[feed.Gift]


class BrokerView(TypedDict):
    address: str
    login: str
    password: str


class InvitationView(TypedDict):
    table: str
    name: str
    broker: str
    key: str
    serial: int
    needs_login: bool


_mirrors: dict[str, Mirror] = {}  # by connection, and never more than one


def _mirror(table: str, connection: str) -> Mirror:
    mirror = next(iter(_mirrors.values()), None)
    if mirror is None or mirror.table is not table_of(table):
        mirror = Mirror(table_of(table))
    elif connection not in _mirrors:
        mirror.forget()
    _mirrors.clear()
    return _mirrors.setdefault(connection, mirror)


def hear(table: str, stamp: Stamp, connection: str, inbox: list[Delivery]) -> HeardReply:
    mirror, heard, draft = _mirror(table, connection), Heard(), draft_on(table, stamp)
    for message in inbox:
        mirror.hear(message["topic"], message["body"], message["retained"], heard)
    arrived = receive(draft, Parcel(table, stamp["at"], list(heard.arrived.values())))
    return {
        "others": sorted(other.value for other in heard.others),
        "refused": heard.refused,
        **to_save(draft, arrived),
    }


def _note(mirror: Mirror, writer: str, character: str | None) -> Outgoing:
    """It names no character that the other phones don't know of."""
    note = messages.Note(here=writer, holds=mirror.holds())
    own = mirror.table.roster.each.get(character or "")
    if own and not own.private:
        note["character"] = own.id
    return {"name": messages.note_name(writer), "body": messages.write_note(note)}


def plan(
    table: str, stamp: Stamp, connection: str, may_send: bool, sent: dict[str, int], character: str | None
) -> LivePlan:
    """What to send and to show now. `sent` is from the last reply, even an earlier visit's. Nothing is written."""
    mirror, writer = _mirror(table, connection), stamp["writer"]
    theirs = [event for event in mirror.look() if event.writer != writer]
    company = mirror.company
    outbox = list(mirror.to_send(writer)) if may_send else []
    waiting = mirror.waiting(writer, sent.get(writer, 0))
    newest = mirror.table.history.newest_by.get(writer)
    reached = min((event.counter - 1 for event in waiting), default=newest.counter if newest else 0)
    return {
        "outbox": [{"name": chunk.name, "body": body} for chunk, body in outbox],
        "in_step": may_send and mirror.in_step,
        "missed": company.missed(mirror.have),
        "note": _note(mirror, writer, character) if may_send and mirror.in_step else None,
        "note_version": f"{mirror.messages_sent} {character}",
        "watched": company.watched(mirror.table, writer, stamp["at"]),
        "alone": company.senders <= {writer},
        "joined": [
            {"phone": phone, "character": note.get("character")}
            for phone, note in sorted(company.notes.items())
            if phone != writer
        ],
        "waiting": len({event.clock for event in waiting}),
        "sent": {writer: reached},
        "gifts": feed.gifts(mirror.table, theirs, character) if character else [],
        **to_save(draft_on(table, stamp)),
    }


def began_elsewhere(table: str, stamp: Stamp) -> Origin:
    """Whether another phone started this table, and so may have made it live already."""
    first = table_of(table).history.timeline[:1]
    return {"elsewhere": any(event.writer != stamp["writer"] for event in first), **to_save(draft_on(table, stamp))}


def moved() -> bytes:
    return messages.write_moved()


def broker(typed: str) -> BrokerView:
    return cast(BrokerView, asdict(read_broker(typed)))


def invite(table: str, site: str, broker: str, key: str, serial: int, needs_login: bool) -> str:
    return write_invitation(Invitation(table, table_of(table).settings.name, broker, key, serial, needs_login), site)


def look(link: str) -> InvitationView:
    return cast(InvitationView, asdict(read_invitation(link)))


OPERATIONS = by_name(hear, plan, began_elsewhere, moved, broker, invite, look)
