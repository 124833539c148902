"""The odds grid: a request's chance of success for other pools, by difficulty or by the other side's dice."""

from collections.abc import Sequence
from dataclasses import dataclass

from handful.chances import answer
from handful.chances.percent import percent
from handful.core import limits
from handful.core.requests import Request
from handful.dungeon.rolling import Attempt as DungeonAttempt
from handful.games import read_attempt
from handful.story.scoring import DIFFICULTIES

MISPRINTS = (
    "The game’s printed table has two misprints, both at TN 3 with nothing added or removed: "
    "6 dice is 66% (printed 67%) and 7 dice is 77% (printed 87%)."
)
_ROWS = {"dungeon": 10, "story": 7}
_COLUMNS = 7


@dataclass(frozen=True)
class Grid:
    """`chances[row][column]` is for a pool of `dice[row]`, with the request's field `across` at `columns[column]`."""

    across: str
    dice: Sequence[int]
    columns: Sequence[int]
    chances: list[list[float]]


def _window(first: int, length: int, including: int, last: int) -> range:
    """The usual range if it holds a value, and otherwise one around that value."""
    start = first if including < first + length else min(including - length // 2, last - length + 1)
    return range(start, start + length)


def grid(request: Request, dice: Sequence[int] | None = None, columns: Sequence[int] | None = None) -> Grid:
    """All else in the request (Fortune, help, house rules) holds in every cell. By default it has the request's own."""
    attempt = read_attempt(request)
    if not isinstance(attempt, DungeonAttempt):
        across, own, last = "tn", attempt.terms.tn, limits.RATING
    elif attempt.theirs and attempt.theirs.called is not None:
        across, own, last = "against_successes", attempt.theirs.called, limits.SUCCESSES
    else:
        across, own, last = "against", attempt.theirs.dice if attempt.theirs else 0, limits.DICE
    dice = dice or _window(1, _ROWS[request["rules"]], answer.size(attempt), limits.DICE)
    columns = columns or _window(0, _COLUMNS, own, last)
    rest = {name: value for name, value in request.items() if name not in ("difficulty", "circumstances")}
    tasks = [read_attempt({**rest, across: column}) for column in columns]
    chances = [[answer.success(answer.with_dice(task, size)) for task in tasks] for size in dice]
    return Grid(across, dice, columns, chances)


def _heading(across: str, column: int) -> str:
    if across == "tn":
        return f"{DIFFICULTIES[column]} {column}" if column < len(DIFFICULTIES) else f"TN {column}"
    if across == "against":
        return f"Against {column}" if column else "Unchallenged"
    return f"They got {column}"


def text_rows(request: Request) -> list[list[str]]:
    """The grid as a head row and then a row for each pool, in whole percents.

    >>> text_rows({"rules": "story", "dice": 4})[4]
    ['4', '100%', '94%', '69%', '31%', '6%', '0%', '0%']
    """
    odds = grid(request)
    rows = zip(odds.dice, odds.chances, strict=True)
    return [
        ["Dice", *(_heading(odds.across, column) for column in odds.columns)],
        *([str(dice), *(percent(chance, decimals=0) for chance in chances)] for dice, chances in rows),
    ]
