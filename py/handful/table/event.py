"""What all events have. An event's id is its writer and counter; those of one action share a writer and a clock."""

from collections.abc import Mapping, Sequence
from operator import attrgetter
from typing import Generic, NamedTuple, Self, TypeVar, get_args

from handful.table.parts import Mention

Data = TypeVar("Data", bound=Mapping[str, object])


class Event(NamedTuple):
    """`at` is seconds since 1970, for display only. A private event stays on its device and in its backup.

    Each kind that this version knows is a subclass. A plain `Event` is of a later kind: it is kept and never read.
    """

    clock: int
    writer: str
    counter: int
    id: str
    at: int
    kind: str
    data: Mapping[str, object]
    private: bool = False

    def targets(self) -> Sequence[str | None]:
        """The ids of the events that this one is about."""
        return ()

    def people(self) -> Sequence[Mention | None]:
        """The characters that it mentions."""
        return ()


class Kind(Event, Generic[Data]):
    """An event of a known kind. A subclass gives its data's type, and declares `kind` as a Literal."""

    __slots__ = ()
    data: Data

    @classmethod
    def tag(cls) -> str:
        return str(get_args(cls.__annotations__["kind"])[0])

    @classmethod
    def data_type(cls) -> object:
        return get_args(vars(cls)["__orig_bases__"][0])[0]

    @classmethod
    def of(cls, data: Data) -> Self:
        """An event for `Draft.write` to stamp. Fields that are None or empty are left out."""
        kept = {name: value for name, value in data.items() if value not in (None, "", [], {})}
        return cls(0, "", 0, "", 0, cls.tag(), kept)


order = attrgetter("clock", "writer", "counter")
