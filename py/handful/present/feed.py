"""What to tell a player of the actions that came from other phones."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import TypedDict

from handful.present.sentences import giver, sentence
from handful.present.view_types import Told
from handful.table.event import Event, order
from handful.table.kinds import Change, Roll, Token, TokenEnd, Undo
from handful.table.outcomes import outcome
from handful.table.parts import TokenType
from handful.table.state import Table

MAX_LINES = 5
_GIVEN = {"help": "You were given help", "saved": "You were given a saved success", "impede": "You were impeded"}


class FeedLine(Told):
    clock: int


class Gift(TypedDict):
    type: TokenType
    text: str


def _line(table: Table, event: Event) -> str | None:
    if isinstance(event, Undo):
        target = table.history.by_id.get(event.data["target"])
        told = target and not isinstance(target, Undo) and _line(table, target)
        return f"{'Undone' if event.data['undone'] else 'Redone'}: {told}" if told else None
    if (isinstance(event, TokenEnd) and "roll" in event.data) or (
        isinstance(event, Change) and event.data["what"] == "gift"
    ):
        return None  # the roll or the token tells it
    if isinstance(event, Roll):
        # The verdict comes early, since a narrow screen cuts the line short.
        verdict, roller = outcome(table.history, event)["verdict"], event.data.get("roller")
        label = f" ({event.data['label']})" if "label" in event.data else ""
        return f"{table.roster.resolve(roller).name if roller else 'Someone'} rolled: {verdict}{label}"
    return sentence(table, event)


def lines(table: Table, events: Sequence[Event]) -> list[FeedLine]:
    """The last few actions, newest first."""

    def told() -> Iterator[FeedLine]:
        for event in sorted(events, key=order, reverse=True):
            if not table.history.is_undone(event.id) and (text := _line(table, event)):
                yield {"id": event.id, "clock": event.clock, "text": text}

    return list(islice(told(), MAX_LINES))


def gifts(table: Table, events: Sequence[Event], character: str) -> list[Gift]:
    """The tokens among the events that the character now holds."""
    new = {event.id for event in events if isinstance(event, Token)}

    def told(token: Token) -> Gift:
        note = f": {token.data['note']}" if "note" in token.data else ""
        return {"type": token.data["type"], "text": f"{_GIVEN[token.data['type']]} by {giver(table, token)}{note}"}

    return [told(token) for token in table.tokens_of(character) if token.id in new] if new else []
