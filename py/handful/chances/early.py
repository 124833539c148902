"""The early table: chances for ordinary pools, which the page looks up until the engine is ready.

A slab is a grid, row by row from 1 die and column by column from 0. `index` finds the slab for a request's other
fields: those that differ from their defaults, as sorted `name=value` pairs joined by `&`.

A cell is 0 for the impossible, `STEPS + 1` for the certain, and otherwise n for a chance from (n − 1) / STEPS up to
n / STEPS. That is fine enough to round rightly both to one decimal and to a whole percent.
"""

from collections.abc import Iterator
from itertools import combinations, product
from typing import TypedDict, cast

from handful.chances.grid import grid
from handful.chances.percent import steps
from handful.core.requests import HouseRules, Request, Rules
from handful.games import GAMES

STEPS = 2000
_DICE = range(1, 13)
_COLUMNS = range(9)


class EarlyTable(TypedDict):
    steps: int
    dice: int
    columns: int
    index: dict[Rules, dict[str, int]]
    slabs: list[list[int]]


def _combined(**choices: range) -> Iterator[dict[str, int]]:
    for values in product(*choices.values()):
        yield {name: value for name, value in zip(choices, values, strict=True) if value}


def _houses(rules: Rules, most: int) -> Iterator[HouseRules]:
    """Each way to turn on from one to `most` of a game's house rules."""
    for count in range(1, most + 1):
        for chosen in combinations(GAMES[rules].HOUSE_RULES.items(), count):
            yield {name: rule.other for name, rule in chosen}


def ordinary() -> Iterator[tuple[Rules, HouseRules, dict[str, int]]]:
    """Each game, with the house rules and other fields that the table covers."""
    for fields in (
        *_combined(fortune=range(7)),
        *_combined(fortune=range(5), help=range(2), impede=range(2)),
        *_combined(fortune=range(4), help=range(2, 3)),
        *_combined(fortune=range(4), against_fortune=range(4)),
    ):
        yield "dungeon", {}, fields
    for house, fields in product(_houses("dungeon", 1), _combined(fortune=range(5))):
        yield "dungeon", house, fields
    for fields in _combined(advantages=range(4), disadvantages=range(4), help=range(3), impede=range(2)):
        yield "story", {}, fields
    for house, fields in product(_houses("story", 2), _combined(advantages=range(3), disadvantages=range(3))):
        yield "story", house, fields


def _cell(chance: float) -> int:
    return round(chance * (STEPS + 1)) if chance in (0, 1) else min(STEPS, steps(chance, STEPS) + 1)


def early_table() -> EarlyTable:
    slabs: dict[tuple[int, ...], int] = {}
    index: dict[Rules, dict[str, int]] = {"dungeon": {}, "story": {}}
    for rules, house, fields in ordinary():
        request = cast(Request, {"rules": rules, "dice": 1, "house": house, **fields})
        chances = grid(request, _DICE, _COLUMNS).chances
        slab = tuple(_cell(chance) for row in chances for chance in row)
        key = "&".join(sorted(f"{name}={value}".lower() for name, value in {**house, **fields}.items()))
        index[rules][key] = slabs.setdefault(slab, len(slabs))
    return {
        "steps": STEPS,
        "dice": len(_DICE),
        "columns": len(_COLUMNS),
        "index": index,
        "slabs": list(map(list, slabs)),
    }
