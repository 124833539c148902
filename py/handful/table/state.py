"""A table: its events, and the state that follows from them.

The state depends on the set alone, never on the order of arrival. Adding events revisits only what they touch, so an
action costs the same in the last evening of a campaign as in the first.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from handful.table.bank import Bank
from handful.table.event import Event, order
from handful.table.history import History, Insert
from handful.table.kinds import CharacterEdit, Complication, Roll, SceneEnd, SceneName, SettingsEdit, Tick, Token, Unite
from handful.table.roster import Roster
from handful.table.settings import Settings, read_settings


def threw_dice(roll: Roll) -> list[str]:
    """The ids of the characters whose dice these are. With no character, the phone stands in for one."""
    roller, against = roll.data.get("roller"), roll.data.get("against")
    first = roller["id"] if roller else roll.writer
    return [first, against["id"]] if against and "against_faces" in roll.data["play"] else [first]


class Table:
    def __init__(self, id_: str, events: Iterable[Event] = ()) -> None:
        self.id = id_
        self.history = History()
        self.bank = Bank(self.history)
        self.roster = Roster(self.history, {})
        self.settings = Settings()
        self.scene = 1
        self.scene_names: dict[int, str] = {}
        self.complications: dict[str, Complication] = {}  # those not yet ticked off
        self._rolls: defaultdict[str, list[Roll]] = defaultdict(list)
        self._mentions: dict[str, tuple[Event, str]] = {}
        self.add(events)

    def add(self, events: Iterable[Event]) -> list[Event]:
        """Merge events in, and return those that were new."""
        history, new = self.history, self.history.missing(events)
        insert, was_empty = history.insert_for(new), not history.timeline
        history.add(new, insert)
        roster_changed = self._note_people(new, insert)
        subjects = [history.subject(event) for event in new]
        kinds = {type(subject) for subject in subjects}
        if roster_changed or kinds & {CharacterEdit, Unite}:
            self.roster = Roster(history, {id_: name for id_, (_, name) in self._mentions.items()})
        if SettingsEdit in kinds:
            latest = history.latest(history.of_kind(SettingsEdit))
            self.settings = read_settings(latest.data if latest else {})
        touching = history.of_kind(Token) if was_empty else new
        tokens = {token_id for event in touching for token_id in self.bank.touched_by(event)}
        if kinds & {SceneEnd, SceneName}:
            self._find_scene()
            tokens.update(token.id for token in history.of_kind(Token) if "scene" in token.data)
        for token_id in tokens:
            self.bank.refresh(token_id, self.scene)
        for subject in subjects:
            if isinstance(subject, Complication | Tick):
                self._refresh_complication(subject.data["complication"] if isinstance(subject, Tick) else subject.id)
        return new

    def _note_people(self, new: Sequence[Event], insert: Insert) -> bool:
        """Index who the events mention. True if that brings a name which the roster must learn."""
        newest: dict[str, tuple[Event, str]] = {}
        for event in new:
            if isinstance(event, Roll):
                for id_ in threw_dice(event):
                    insert(self._rolls[id_], event)
            for who in event.people():
                if who:
                    newest[who["id"]] = event, who["name"]
        news = False
        for id_, (event, name) in newest.items():
            known = self._mentions.get(id_)
            if known is None or order(known[0]) < order(event):
                self._mentions[id_] = event, name
                news |= known is None or known[1] != name
        return news

    def _find_scene(self) -> None:
        history = self.history
        ends, names = history.not_undone(history.of_kind(SceneEnd)), history.not_undone(history.of_kind(SceneName))
        self.scene = 1 + max((end.data["scene"] for end in ends), default=0)
        self.scene_names = {event.data["scene"]: event.data.get("name", "") for event in names}

    def _refresh_complication(self, id_: str) -> None:
        history = self.history
        self.complications.pop(id_, None)
        event = history.get(id_, Complication)
        if event and not history.is_undone(id_) and not history.not_undone(history.about(id_, Tick)):
            self.complications[id_] = event

    def last_roll(self, id_: str) -> Roll | None:
        """The newest roll that isn't undone, of a character or of a writer who rolled with none."""
        latest = (self.history.latest(self._rolls.get(each, ())) for each in self.roster.ids(id_))
        return max(filter(None, latest), key=order, default=None)

    def tokens_of(self, id_: str) -> list[Token]:
        """A character's open tokens, of the types that this table plays with."""
        ids = self.roster.ids(id_)
        tokens = self.bank.open_tokens()
        return [
            token for token in tokens if token.data["holder"]["id"] in ids and self.settings.allows(token.data["type"])
        ]
