"""What a dungeon throw is worth.

A throw's faces are the first throw and then the bonus dice, in the order that the tens earned them.
"""

from dataclasses import dataclass

from handful.core.dice import BAR, TEN, Faces
from handful.dungeon.house import House


@dataclass(frozen=True)
class Side:
    """One side of a roll. `called` is a number of successes said aloud in place of dice."""

    faces: Faces = ()
    help: int = 0
    impede: int = 0
    called: int | None = None


@dataclass(frozen=True)
class Play:
    """Dice on the table and all that bears on them. `given` successes have left for the bank."""

    mine: Side
    theirs: Side | None
    house: House
    given: int = 0
    given_by_them: int = 0


def pool_size(faces: Faces) -> int:
    """Every ten brought one more die, so the rest are the pool."""
    return len(faces) - faces.count(TEN)


def hits(faces: Faces) -> int:
    return sum(face >= BAR for face in faces)


def is_blank(faces: Faces) -> bool:
    return hits(faces) == 0


def ones(faces: Faces, house: House) -> int:
    """The ones that take a success away."""
    return (faces if house.bonus_ones_cancel else faces[: pool_size(faces)]).count(1)


def rolled(faces: Faces, house: House) -> int:
    """Dice that cleared the bar, less the ones, and never below zero."""
    return max(0, hits(faces) - ones(faces, house))


def total(side: Side, house: House) -> int:
    """A side's successes with help and impedes."""
    thrown = rolled(side.faces, house) if side.called is None else side.called
    return max(0, thrown + side.help - side.impede)


def givable(play: Play) -> int:
    """Successes that came from the dice and are still here: the ones that can be given."""
    return min(rolled(play.mine.faces, play.house), total(play.mine, play.house)) - play.given


def givable_by_them(play: Play) -> int:
    return givable(Play(play.theirs, None, play.house, play.given_by_them)) if play.theirs else 0


def successes(play: Play) -> int:
    return total(play.mine, play.house) - play.given


def opposition(play: Play) -> int:
    return total(play.theirs, play.house) - play.given_by_them if play.theirs else 0


def margin(play: Play) -> int:
    return max(0, successes(play) - opposition(play))
