"""The kinds of event, and what each one's data must hold. This is format 1: it may gain kinds and optional fields."""

from typing import Annotated, Literal, NotRequired, Required, TypedDict, TypeGuard, cast, get_args

from handful.core import limits
from handful.core.requests import Amount, Rating, Rules
from handful.core.shapes import number, sized
from handful.table.event import Event, Kind
from handful.table.parts import (
    DungeonSheet,
    Ending,
    FacesField,
    GiftSource,
    House,
    Id,
    Ids,
    Lasts,
    Mention,
    Name,
    Note,
    Provenance,
    Role,
    Scene,
    StoredPlay,
    StoredResult,
    StorySheet,
    Text,
    TokenType,
)

MAX_IDS_PER_EVENT = 1000  # keeps a list of closed tokens small enough to send live


class SettingsFields(TypedDict, total=False):
    name: Name
    rules: Rules
    house: House
    bank: bool
    saving: bool
    impeding: bool
    gifts_per_roll: Annotated[int, number(1, limits.RATING)]


class SettingsData(SettingsFields, Provenance):
    pass


class SettingsEdit(Kind[SettingsData]):
    __slots__ = ()
    kind: Literal["settings"]


class CharacterData(Provenance, total=False):
    name: Required[Name]
    character: Id
    role: Role
    retired: bool
    sees_in_dark: bool
    revealed: bool
    partial: bool
    secret_sheet: bool
    dungeon: DungeonSheet
    story: StorySheet


class CharacterEdit(Kind[CharacterData]):
    """Adds a character, whose id is this event's, or edits the one that it names."""

    __slots__ = ()
    kind: Literal["character"]

    @property
    def character(self) -> str:
        return self.data.get("character", self.id)


class UniteData(TypedDict):
    characters: Annotated[list[Id], sized(2, least=2)]
    same: bool


class Unite(Kind[UniteData]):
    __slots__ = ()
    kind: Literal["unite"]


class SceneEndData(TypedDict):
    scene: Scene


class SceneEnd(Kind[SceneEndData]):
    __slots__ = ()
    kind: Literal["scene_end"]


class SceneNameData(SceneEndData, total=False):
    name: Name


class SceneName(Kind[SceneNameData]):
    __slots__ = ()
    kind: Literal["scene_name"]


class Played(TypedDict):
    play: StoredPlay
    result: StoredResult


class RollData(Played, total=False):
    scene: Required[Scene]
    roller: Mention | None
    against: Mention | None
    label: Note
    skill: Note
    using: Annotated[list[Name], sized(3 * limits.TRAITS)]
    by_hand: bool | None
    fair: Annotated[list[FacesField], sized(2)]
    tokens: Ids
    answers: Id | None  # a call, or the attack that this is a defence to
    awaits: bool | None  # the target throws their own defence
    defend_with: Name


class Roll(Kind[RollData]):
    __slots__ = ()
    kind: Literal["roll"]

    def targets(self) -> list[str | None]:
        return [self.data.get("answers")]

    def people(self) -> list[Mention | None]:
        return [self.data.get("roller"), self.data.get("against")]


class ChangeData(Played, total=False):
    roll: Required[Id]
    after: Required[Id]
    what: Required[Name]
    picked: bool | None
    tokens: Ids
    gifts: Ids
    against_gifts: Ids


class Change(Kind[ChangeData]):
    """A later version of a roll."""

    __slots__ = ()
    kind: Literal["change"]

    def targets(self) -> list[str]:
        return [self.data["roll"]]


class TokenData(TypedDict, total=False):
    type: Required[TokenType]
    holder: Required[Mention]
    lasts: Required[Lasts]
    scene: Scene | None
    note: Note
    roll: Id | None
    giver: Mention | None
    summary: GiftSource | None


class Token(Kind[TokenData]):
    __slots__ = ()
    kind: Literal["token"]

    def targets(self) -> list[str | None]:
        return [self.data.get("roll")]

    def people(self) -> list[Mention | None]:
        return [self.data["holder"], self.data.get("giver")]


class TokenEndData(TypedDict, total=False):
    token: Required[Id]
    how: Required[Ending]
    roll: Id


class TokenEnd(Kind[TokenEndData]):
    __slots__ = ()
    kind: Literal["close"]

    def targets(self) -> list[str | None]:
        return [self.data["token"], self.data.get("roll")]


class ClosedListData(TypedDict):
    tokens: Annotated[list[Id], sized(MAX_IDS_PER_EVENT)]
    by: NotRequired[Annotated[list[Id], sized(MAX_IDS_PER_EVENT)]]


class ClosedList(Kind[ClosedListData]):
    """A link said that these tokens or complications are closed. See closing.py."""

    __slots__ = ()
    kind: Literal["closed"]

    def targets(self) -> list[str]:
        return self.data["tokens"] + self.data.get("by", [])


class ComplicationData(TypedDict, total=False):
    roll: Required[Id]
    imposed: Required[bool]
    text: Required[Note]
    roller: Mention | None
    target: Mention | None
    suggestion: Id | None


class Complication(Kind[ComplicationData]):
    __slots__ = ()
    kind: Literal["complication"]

    def targets(self) -> list[str]:
        return [self.data["roll"]]

    def people(self) -> list[Mention | None]:
        return [self.data.get("roller"), self.data.get("target")]


class SuggestionData(TypedDict, total=False):
    roll: Required[Id]
    imposed: Required[bool]
    text: Required[Note]
    by: Mention | None


class Suggestion(Kind[SuggestionData]):
    """What a complication might be."""

    __slots__ = ()
    kind: Literal["suggestion"]

    def targets(self) -> list[str]:
        return [self.data["roll"]]

    def people(self) -> list[Mention | None]:
        return [self.data.get("by")]


class SettledAloudData(TypedDict):
    roll: Id
    imposed: bool
    count: Amount


class SettledAloud(Kind[SettledAloudData]):
    __slots__ = ()
    kind: Literal["settled_aloud"]

    def targets(self) -> list[str]:
        return [self.data["roll"]]


class TickData(TypedDict):
    complication: Id


class Tick(Kind[TickData]):
    __slots__ = ()
    kind: Literal["tick"]

    def targets(self) -> list[str]:
        return [self.data["complication"]]


class CallData(TypedDict, total=False):
    scene: Required[Scene]
    rules: Required[Rules]
    task: Note
    skill: Name
    attribute: Name
    tn: Rating
    circumstances: Annotated[list[Name], sized(limits.RATING)]
    against: Annotated[int, number(1, limits.DICE)]
    who: Annotated[list[Mention], sized(limits.CHARACTERS)]
    caller: Mention | None


class Call(Kind[CallData]):
    __slots__ = ()
    kind: Literal["call"]

    def people(self) -> list[Mention | None]:
        return [*self.data.get("who", ()), self.data.get("caller")]


class CallEndData(TypedDict):
    call: Id


class CallEnd(Kind[CallEndData]):
    __slots__ = ()
    kind: Literal["call_end"]

    def targets(self) -> list[str]:
        return [self.data["call"]]


class DarknessData(SceneEndData):
    dark: bool


class Darkness(Kind[DarknessData]):
    __slots__ = ()
    kind: Literal["darkness"]


class NarrationData(TypedDict, total=False):
    text: Required[Text]
    by: Mention | None


class Narration(Kind[NarrationData]):
    """A line of story."""

    __slots__ = ()
    kind: Literal["narration"]

    def people(self) -> list[Mention | None]:
        return [self.data.get("by")]


class UndoData(TypedDict):
    target: Id
    undone: bool


class Undo(Kind[UndoData]):
    __slots__ = ()
    kind: Literal["undo"]

    def targets(self) -> list[str]:
        return [self.data["target"]]


Known = (
    SettingsEdit
    | CharacterEdit
    | Unite
    | SceneEnd
    | SceneName
    | Roll
    | Change
    | Token
    | TokenEnd
    | ClosedList
    | Complication
    | Suggestion
    | SettledAloud
    | Tick
    | Call
    | CallEnd
    | Darkness
    | Narration
    | Undo
)
KINDS: dict[str, type[Known]] = {kind.tag(): kind for kind in get_args(Known)}


def is_known(event: Event) -> TypeGuard[Known]:
    return event.kind in KINDS


def roll_named_by(event: Event) -> str | None:
    """The id of the roll that an event came from or adds to."""
    is_of_a_roll = isinstance(event, Change | Token | TokenEnd | Complication | Suggestion | SettledAloud)
    return cast(str | None, event.data.get("roll")) if is_of_a_roll else None
