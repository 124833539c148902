"""The link that lets a phone into a live table. It is the only link that holds the key, and it holds no password."""

from dataclasses import dataclass
from struct import Struct

from handful.core import limits
from handful.core.errors import Refusal
from handful.core.words import tidy
from handful.exchange import envelope
from handful.exchange.links import CODE_ROOM
from handful.exchange.live.broker import read_broker

FORMAT = 1
KIND = "invite"
LAST_SERIAL = 2**52  # the page counts in floats

# The format, the table, the key, its serial, whether the broker wants a login, and the length of the broker's address.
_HEAD = Struct(">B8s32sQ?B")


@dataclass(frozen=True)
class Invitation:
    """`table` and `key` are in hex. Of two keys to one table, the one with the higher `serial` is the newer."""

    table: str
    name: str
    broker: str
    key: str
    serial: int
    needs_login: bool


def write_invitation(invitation: Invitation, site: str) -> str:
    """A long name is cut short to fit one QR code. The whole of it arrives with the table."""
    table, key, broker = bytes.fromhex(invitation.table), bytes.fromhex(invitation.key), invitation.broker.encode()
    head = _HEAD.pack(FORMAT, table, key, min(invitation.serial, LAST_SERIAL), invitation.needs_login, len(broker))
    names = [invitation.name, *(invitation.name[:size] + "…" for size in range(len(invitation.name) - 1, 0, -1))]
    links = [f"{site}#/live?{envelope.seal(KIND, head + broker + name.encode())}" for name in names]
    return next((link for link in links if len(link.encode()) <= CODE_ROOM), links[0])


def read_invitation(link: str) -> Invitation:
    _, body = envelope.unseal(link, [KIND])
    if body and body[0] > FORMAT:
        raise envelope.newer("invitation")
    if len(body) < _HEAD.size:
        raise envelope.altered()
    version, table, key, serial, needs_login, size = _HEAD.unpack_from(body)
    rest = body[_HEAD.size :]
    try:
        broker, name = rest[:size].decode(), tidy(rest[size:].decode(), "name", limits.NAME, needed=True)
        sound = version == FORMAT and serial <= LAST_SERIAL and read_broker(broker).address == broker
    except (UnicodeError, Refusal):
        sound = False
    if not sound:
        raise envelope.altered()
    return Invitation(table.hex(), name, broker, key.hex(), serial, needs_login)
