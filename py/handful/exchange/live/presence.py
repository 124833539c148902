"""The other phones at a live table, by the notes they leave on the broker, and whether this one has missed anything.

A note counts each writer's events as the broker held them once its phone had sent. Whoever has fewer missed a delivery.
"""

from collections import Counter

from handful.exchange.live.messages import SPAN, Note, chunk_at, note_name
from handful.table.state import Table

MAX_WATCHED = 20
_EVENING = 12 * 3600
_NEAR = SPAN // 8


class Company:
    def __init__(self) -> None:
        self.notes: dict[str, Note] = {}
        self.senders: set[str] = set()  # every phone that was heard, with a note or without

    def note(self, note: Note) -> None:
        self.notes[note["here"]] = note
        self.senders.add(note["here"])

    def missed(self, have: Counter[str]) -> int:
        """How many events, at least, the broker was said to hold that aren't here."""
        said: Counter[str] = Counter()
        for note in self.notes.values():
            said |= Counter({each["writer"]: each["events"] for each in note["holds"]})
        return (said - have).total()

    def watched(self, table: Table, writer: str, now: int) -> list[str]:
        """The names of the topics to read again now and then, in case their last delivery was lost.

        A phone on the first release leaves no note, so if it has played this evening its newest chunks are read.
        """
        newest = table.history.newest_by
        recent = sorted(self.notes.keys() - {writer}, key=lambda each: -newest[each].clock if each in newest else 0)
        chunks = {
            chunk_at(each, max(event.counter + step, 0)).name
            for each, event in newest.items()
            if each in self.senders and each != writer and each not in self.notes and now - event.at < _EVENING
            for step in (-_NEAR, _NEAR)
        }
        return [*map(note_name, recent[:MAX_WATCHED]), *sorted(chunks)[:MAX_WATCHED]]
