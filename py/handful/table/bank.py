"""Which tokens are open, and which are in dispute.

A token's state comes from the events that name it and from the scene, never from a roll, so the bank can travel alone.
Conflicts between phones are kept and marked: of two uses, the first in order keeps the token.
"""

from enum import Enum

from handful.table.event import Event, order
from handful.table.history import History
from handful.table.kinds import Change, ClosedList, Roll, Token, TokenEnd


class Dispute(Enum):
    USED_TWICE = "was used twice"
    TAKEN_BACK = "was used on one phone and taken back on another"
    UNPAID = "came from a roll that no longer pays for it"


Version = Roll | Change


def version_of(history: History, roll: Roll) -> Version:
    """The roll as it stands: its newest change, or itself."""
    return history.latest(history.about(roll.id, Change)) or roll


def gifts_of(version: Version) -> list[str]:
    """The ids of the tokens that this version of a roll has paid for."""
    return version.data.get("gifts", []) if isinstance(version, Change) else []


def was_picked(version: Version) -> bool:
    """Whether the player chose the dice that count, in place of the suggestion."""
    return isinstance(version, Change) and bool(version.data.get("picked"))


class Bank:
    def __init__(self, history: History) -> None:
        self._history = history
        self._open: dict[str, Token] = {}
        self.disputes: dict[str, Dispute] = {}

    def open_tokens(self) -> list[Token]:
        return sorted(self._open.values(), key=order)

    def is_open(self, token_id: str) -> bool:
        return token_id in self._open

    def endings(self, token_id: str) -> list[TokenEnd]:
        ends = self._history.about(token_id, TokenEnd)
        return self._history.not_undone(end for end in ends if end.data["token"] == token_id)

    def uses(self, token_id: str) -> list[TokenEnd]:
        return [close for close in self.endings(token_id) if close.data["how"] == "used"]

    def was_ever_undone(self, token_id: str) -> bool:
        ids = [token_id, *(close.id for close in self._history.about(token_id, TokenEnd))]
        return any(self._history.last_undo(id_) for id_ in ids)

    def is_closed(self, token_id: str) -> bool:
        """A link's list of closed ids is ignored for a token that was once undone, or whose use was."""
        if self.endings(token_id) or self._history.is_undone(token_id):
            return True
        return bool(self._history.about(token_id, ClosedList)) and not self.was_ever_undone(token_id)

    def touched_by(self, event: Event) -> list[str]:
        """The ids of the tokens whose state this event may change."""
        match subject := self._history.subject(event):
            case Token():
                return [subject.id]
            case TokenEnd():
                return [subject.data["token"]]
            case ClosedList():
                return subject.data["tokens"]
            case Roll():
                return [token.id for token in self._history.about(subject.id, Token)]
            case Change():
                return [token.id for token in self._history.about(subject.data["roll"], Token)]
        return []

    def refresh(self, token_id: str, scene: int) -> None:
        self._open.pop(token_id, None)
        self.disputes.pop(token_id, None)
        token = self._history.get(token_id, Token)
        if token is None:
            return
        if (token.data.get("scene") or scene) >= scene and not self.is_closed(token_id):
            self._open[token_id] = token
        if dispute := self._dispute(token):
            self.disputes[token_id] = dispute

    def _dispute(self, token: Token) -> Dispute | None:
        uses = self.uses(token.id)
        if len(uses) > 1:
            return Dispute.USED_TWICE
        if self._history.is_undone(token.id):
            return Dispute.TAKEN_BACK if uses else None
        return Dispute.UNPAID if (uses or self.is_open(token.id)) and self._is_unpaid(token) else None

    def _is_unpaid(self, token: Token) -> bool:
        history = self._history
        roll = history.get(token.data.get("roll"), Roll)
        if roll is None:
            return False
        if history.is_undone(roll.id):
            return True
        payment_arrived = any(token.id in change.data.get("gifts", ()) for change in history.about(roll.id, Change))
        return payment_arrived and token.id not in gifts_of(version_of(history, roll))

    def mark(self, roll_id: str, token_id: str) -> str | None:
        """What to say on a roll that counted a token which wasn't its to keep. The roll stays as it was played."""
        token, uses = self._history.get(token_id, Token), self.uses(token_id)
        what = "impede" if token and token.data["type"] == "impede" else "help"
        if uses and uses[0].data.get("roll") != roll_id:
            return f"{what} was already used"
        mine = [close for close in self._history.about(token_id, TokenEnd) if close.data.get("roll") == roll_id]
        if self._history.is_undone(token_id) or (mine and not uses):
            return f"{what} was taken back"
        return None
