"""What would help most: the chance with one more of something, and the smallest pool for a chance."""

from collections.abc import Iterator
from dataclasses import replace

from handful.chances import answer
from handful.core import limits
from handful.dungeon.rolling import Attempt as DungeonAttempt
from handful.games import Attempt

AIMS = (50, 75, 90)  # percent


def _with_one_more(attempt: Attempt) -> Iterator[tuple[str, Attempt]]:
    if answer.size(attempt) < limits.DICE:
        yield "One more die", answer.with_dice(attempt, answer.size(attempt) + 1)
    if isinstance(attempt, DungeonAttempt):
        mine = attempt.mine
        if mine.help < limits.RATING:
            yield "One more help", replace(attempt, mine=replace(mine, help=mine.help + 1))
        if mine.fortune < limits.RATING:
            yield "One more Fortune", replace(attempt, mine=replace(mine, fortune=mine.fortune + 1))
    elif min(attempt.terms.help, attempt.terms.advantages) < limits.RATING:
        yield "One help or advantage", replace(attempt, terms=replace(attempt.terms, help=attempt.terms.help + 1))


def improvements(attempt: Attempt) -> list[tuple[str, float]]:
    """Each thing that there is room for one more of, with the chance of success that it brings."""
    return [(what, answer.success(better)) for what, better in _with_one_more(attempt)]


def smallest_pools(attempt: Attempt) -> dict[int, int | None]:
    """For each aim, the fewest dice that reach it, or None if no pool within the limit does."""
    smallest: dict[int, int | None] = dict.fromkeys(AIMS)
    for dice in range(1, limits.DICE + 1):
        chance = answer.success(answer.with_dice(attempt, dice))
        smallest |= {aim: dice for aim in AIMS if smallest[aim] is None and chance >= aim / 100 - 1e-13}
        if smallest[AIMS[-1]]:
            break
    return smallest
