"""Events as the page stores them: `<format>:<CRC-32 in hex>:<a JSON list of events>`.

Events are checked once, on their way in. The checksum then stands for that check, which is what lets a long campaign
open quickly.
"""

import json
from binascii import crc32
from collections.abc import Iterable, Sequence

from handful.core.errors import Refusal
from handful.table.event import Event
from handful.table.events import FORMAT, trusted_event, write_event

PER_RECORD = 100  # bounds what one damaged record can take with it


class NewerFormat(Refusal):
    """A sound record, written by a later version."""


def _checksum(body: str) -> str:
    return f"{crc32(body.encode(errors='replace')):08x}"


def write_records(events: Sequence[Event]) -> list[str]:
    batches = ([write_event(e) for e in events[i : i + PER_RECORD]] for i in range(0, len(events), PER_RECORD))
    bodies = (json.dumps(batch, separators=(",", ":")) for batch in batches)
    return [f"{FORMAT}:{_checksum(body)}:{body}" for body in bodies]


def body_of(record: object) -> str:
    parts = record.split(":", 2) if isinstance(record, str) else []
    if len(parts) == 3 and parts[1] == _checksum(parts[2]):
        if parts[0] == str(FORMAT):
            return parts[2]
        if parts[0].isascii() and parts[0].isdigit() and int(parts[0]) > FORMAT:
            raise NewerFormat("record", "This record was saved by a newer version of Handful.")
    raise Refusal("record", "This record is damaged.")


def read_bodies(bodies: Iterable[str]) -> list[list[Event]]:
    """The events of each. They are parsed as one text, which is quicker and lets all of them share their keys."""
    return [[*map(trusted_event, values)] for values in json.loads(f"[{','.join(bodies)}]")]
