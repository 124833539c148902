"""What to tell a player of the tokens that came from other phones."""

from collections.abc import Sequence

from handful.present.sentences import giver
from handful.present.view_types import Told
from handful.table.event import Event
from handful.table.kinds import Token
from handful.table.parts import TokenType
from handful.table.state import Table

_GIVEN = {"help": "You were given help", "saved": "You were given a saved success", "impede": "You were impeded"}


class Gift(Told):
    type: TokenType


def gifts(table: Table, events: Sequence[Event], character: str) -> list[Gift]:
    """The tokens among the events that the character now holds."""
    new = {event.id for event in events if isinstance(event, Token)}

    def told(token: Token) -> Gift:
        kind, note = token.data["type"], f": {token.data['note']}" if "note" in token.data else ""
        return {"id": token.id, "type": kind, "text": f"{_GIVEN[kind]} by {giver(table, token)}{note}"}

    return [told(token) for token in table.tokens_of(character) if token.id in new] if new else []
