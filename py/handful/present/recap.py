"""One scene, one evening or the whole campaign, told as play. It is made from the events that travel."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from itertools import groupby
from typing import TypedDict

from handful.core.words import counted
from handful.present import log
from handful.present.view_types import LogEntry, LoggedRoll
from handful.present.wiki import dice_thrown
from handful.present.wiki_blocks import Block, Bullets, Heading, Span, Strong, paragraph
from handful.table import travel
from handful.table.event import Event
from handful.table.kinds import Change, SceneEnd, Token, TokenEnd
from handful.table.state import Table

CAMPAIGN = "campaign"
EVENING_ENDS_AT = timedelta(hours=6)  # so that play past midnight belongs to the evening before


class Part(TypedDict):
    id: str
    title: str


class Recap:
    """`minutes_east` is the reader's time zone."""

    def __init__(self, table: Table, minutes_east: int) -> None:
        public = Table(table.id, (event for event in table.history.timeline if travel.travels(table, event)))
        self._name = public.settings.name
        self._offset = timedelta(minutes=minutes_east) - EVENING_ENDS_AT
        self._entries = list(_play(public))[::-1]

    def parts(self) -> list[Part]:
        """What can be told: the campaign, then each evening and each scene in which there was play, newest first."""
        evenings = sorted({self._evening(entry) for entry in self._entries}, reverse=True)
        scenes = {entry["scene"]: _scene_title(entry) for entry in self._entries}
        return [
            Part(id=CAMPAIGN, title="The whole campaign"),
            *(Part(id=evening.isoformat(), title=_in_words(evening)) for evening in evenings),
            *(Part(id=str(number), title=scenes[number]) for number in sorted(scenes, reverse=True)),
        ]

    def blocks(self, part: str) -> list[Block]:
        entries = [e for e in self._entries if part in (CAMPAIGN, str(e["scene"]), self._evening(e).isoformat())]
        return [Heading(self._name, 1), *(list(self._told(entries)) or [paragraph("Nothing has been played yet.")])]

    def _evening(self, entry: LogEntry) -> date:
        return date(1970, 1, 1) + (timedelta(seconds=entry["at"]) + self._offset)

    def _told(self, entries: Sequence[LogEntry]) -> Iterator[Block]:
        last_evening = None
        for title, scene in groupby(entries, _scene_title):
            yield Heading(title)
            for evening, lines in groupby(scene, self._evening):
                if evening != last_evening:
                    yield paragraph(Strong(_in_words(evening)))
                last_evening = evening
                yield Bullets([_line(entry) for entry in lines])


def _is_told(entry: LogEntry, event: Event) -> bool:
    """A roll's line has its final pick and all its help, and a heading marks each new scene."""
    match event:
        case Change():
            is_news = event.data["what"] == "called"
        case TokenEnd():
            is_news = event.data["how"] == "used"
        case SceneEnd():
            is_news = bool(entry["notes"])
        case _:
            is_news = True
    return entry["play"] and is_news and not entry["undone"]


def _play(table: Table) -> Iterator[LogEntry]:
    for entry in log.entries(table):
        event = table.history.by_id[entry["id"]]
        if _is_told(entry, event):
            # How long a token lasts is for the bank to say.
            yield {**entry, "notes": []} if isinstance(event, Token) else entry


def _scene_title(entry: LogEntry) -> str:
    return f"Scene {entry['scene']}: {entry['scene_name']}" if entry["scene_name"] else f"Scene {entry['scene']}"


def _in_words(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B} {day.year}"


def _came_with(played: LoggedRoll) -> Iterator[str]:
    yield from (f"with {each}" for each in played["tokens"])
    if taken := played.get("complications"):
        yield counted(taken, "complication")
    if imposes := played.get("imposes"):
        yield f"may impose {counted(imposes, 'complication')}"
    yield from played["marks"]


def _line(entry: LogEntry) -> list[Span]:
    played = entry["roll"]
    spans: list[Span] = [entry["text"]]
    notes = [*entry["notes"], entry["mark"]]
    if played:
        spans = [f"{entry['text']} · {dice_thrown(played)} →", Strong(played["verdict"])]
        notes = [*_came_with(played), *notes]
    said = "; ".join(filter(None, notes))
    return [*spans, f"({said})"] if said else spans
