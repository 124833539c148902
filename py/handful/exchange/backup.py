"""A whole campaign as a JSON file, an event to a line. It holds private events too, and nothing of the device's."""

import json
from itertools import accumulate
from typing import Annotated, NotRequired, TypedDict, cast

from handful.core import limits
from handful.core.errors import Refusal
from handful.core.shapes import check_for, sized
from handful.core.words import quoted
from handful.exchange.envelope import newer, too_large
from handful.exchange.parcel import Parcel
from handful.table.events import read_event, write_event
from handful.table.parts import TableId, Time
from handful.table.state import Table

FORMAT = 1
_MAX_DEPTH = 50
_NOT_SIGNS = bytes(byte for byte in range(256) if byte not in b'[]{}"')
_NOT_A_BACKUP = "This file isn’t a Handful backup. Choose one that “Back up” made: its name ends in .json."


class Backup(TypedDict):
    table: TableId
    events: Annotated[list[object], sized(limits.IMPORT_BYTES)]
    at: NotRequired[Time]


def _line(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def write_backup(table: Table, at: int) -> str:
    head = {"handful": "backup", "format": FORMAT, "table": table.id, "name": table.settings.name, "at": at}
    fields = "".join(f"  {_line(name)}: {_line(value)},\n" for name, value in head.items())
    events = ",\n".join(f"    {_line(write_event(event))}" for event in table.history.timeline)
    return f'{{\n{fields}  "events": [\n{events}\n  ]\n}}\n'


def _too_deep(text: str) -> bool:
    """Asked first, because deep nesting overflows a browser's stack before Python can raise RecursionError.

    >>> _too_deep("[" * 99), _too_deep(json.dumps(['"' + "[" * 99]))
    (True, False)
    """
    signs = text.replace("\\\\", "").replace('\\"', "").encode().translate(None, _NOT_SIGNS)
    brackets = b"".join(signs.replace(b'""', b"").split(b'"')[::2])
    return _MAX_DEPTH in accumulate(1 if bracket in b"[{" else -1 for bracket in brackets)


def _parsed(file: bytes) -> object:
    try:
        text = file.decode(json.detect_encoding(file))
        return None if _too_deep(text) else json.loads(text)
    except UnicodeError:
        raise Refusal("file", "This file isn’t Unicode text. If it is a backup, save it again as UTF-8.") from None
    except json.JSONDecodeError as error:
        if not error.doc.strip():
            raise Refusal("file", "This file is empty.") from None
        if '"handful"' not in error.doc and '"clock"' not in error.doc:
            raise Refusal("file", _NOT_A_BACKUP) from None
        where = f"line {error.lineno}, column {error.colno}"
        what = "was cut short" if error.doc.count("{") > error.doc.count("}") else "is damaged"
        raise Refusal("file", f"This backup {what}: it stops being JSON at {where}.") from None
    except ValueError:
        raise Refusal("file", _NOT_A_BACKUP) from None


def open_backup(file: bytes) -> Backup:
    """The file's fields, with its events still unchecked."""
    if len(file) > limits.IMPORT_BYTES:
        raise too_large("file")
    backup = _parsed(file)
    if type(backup) is not dict or backup.get("handful") != "backup":
        raise Refusal("file", _NOT_A_BACKUP)
    if type(backup.get("format")) is not int or backup["format"] < 1:
        raise Refusal("file", f"This backup is damaged. Its “format” is {quoted(backup.get('format'))}, not {FORMAT}.")
    if backup["format"] > FORMAT:
        raise newer("backup")
    try:
        check_for(Backup)(backup, "backup")
    except Refusal as refusal:
        raise Refusal("file", f"This backup is damaged. {refusal.message}") from None
    return cast(Backup, backup)


def read_backup(file: bytes) -> Parcel:
    backup, events = open_backup(file), []
    for place, value in enumerate(backup["events"], 1):
        try:
            events.append(read_event(value))
        except Refusal as refusal:
            raise Refusal("events", f"This backup is damaged at event {place:,}. {refusal.message}") from None
    return Parcel(backup["table"], backup.get("at", 0), events)
