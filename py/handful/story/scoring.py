"""What a pick of story dice is worth."""

from dataclasses import dataclass, field
from typing import NamedTuple

from handful.core.dice import BAR, TEN, Faces
from handful.story.house import House

DIFFICULTIES = ("Easy", "Average", "Challenging", "Hard", "Severe", "Extreme", "Legendary")


class Worth(NamedTuple):
    successes: int
    complications: int
    imposes: int


IN_A_POOL = {
    10: Worth(1, 0, 1),
    9: Worth(1, 0, 1),
    8: Worth(1, 0, 0),
    7: Worth(1, 1, 0),
    6: Worth(1, 1, 0),
    5: Worth(0, 1, 0),
    4: Worth(0, 0, 0),
    3: Worth(0, 1, 0),
    2: Worth(0, 1, 0),
    1: Worth(0, 3, 0),
}
ALONE = IN_A_POOL | {10: Worth(2, 0, 0), 5: Worth(1, 1, 0)}
ONE_RUNG_DOWN = {10: 8, 9: 8, 8: 7, 7: 4, 6: 4, 5: 3, 4: 3, 3: 1, 2: 1, 1: 1}
SPENT_SUCCESS = 4  # the rung that a die starts from once its success has been removed
CANCELLABLE = (6, 7)


@dataclass(frozen=True)
class Terms:
    """All that bears on a roll but its dice. `given` successes have left for the bank."""

    tn: int = 1
    advantages: int = 0
    disadvantages: int = 0
    help: int = 0
    impede: int = 0
    cancel: bool = True
    house: House = field(default_factory=House)
    given: int = 0

    @property
    def net(self) -> int:
        """Additions and removals offset one another first."""
        return self.advantages + self.help - self.disadvantages - self.impede


@dataclass(frozen=True)
class Outcome:
    """`rolled` is what the counted dice showed. `givable` of those can still be given; below 0, a gift is unpaid."""

    rolled: int
    givable: int
    successes: int
    success: bool
    complications: int
    imposes: int
    cancels: int
    shifts: int
    highest_reads: int


def shifted(face: int, shifts: int) -> int:
    for _ in range(shifts):
        face = ONE_RUNG_DOWN[face]
    return face


def cancellers(house: House) -> Faces:
    return (TEN, 9) if house.nine_cancels else (TEN,)


def _after_removals(rolled: int, highest: int, terms: Terms) -> tuple[int, int, int]:
    """The successes left, the shifts, and how the highest counted die then reads."""
    floor = 1 if terms.house.last_success_shifts and rolled else 0
    successes = max(floor, rolled + terms.net)
    shifts = successes - (rolled + terms.net)
    if not shifts:
        return successes, 0, highest
    reads = shifted(SPENT_SUCCESS if rolled and not floor else highest, shifts)
    return (successes if reads >= BAR else 0), shifts, reads


def score(picked: Faces, alone: bool, terms: Terms) -> Outcome:
    """Score the counted faces. `alone` means that the pool is one die, not that one die was counted."""
    worth = ALONE if alone else IN_A_POOL
    *others, highest = sorted(picked)
    rolled = sum(worth[face].successes for face in picked)
    successes, shifts, highest_reads = _after_removals(rolled, highest, terms)
    read = [*others, highest_reads]
    can_cancel = sum(map(read.count, cancellers(terms.house))) if terms.cancel else 0
    cancels = min(can_cancel, sum(map(read.count, CANCELLABLE)))
    return Outcome(
        rolled=rolled,
        givable=min(rolled, successes) - terms.given,
        successes=successes - terms.given,
        success=successes - terms.given >= terms.tn,
        complications=sum(worth[face].complications for face in read) - cancels,
        imposes=sum(worth[face].imposes for face in read) - cancels,
        cancels=cancels,
        shifts=shifts,
        highest_reads=highest_reads,
    )
