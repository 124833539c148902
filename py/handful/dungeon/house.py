"""The dungeon game's house rules."""

from dataclasses import dataclass

from handful.core.house import declared_by, house_rule, read_house_as


@dataclass(frozen=True)
class House:
    bonus_ones_cancel: bool = house_rule(
        True,
        False,
        title="a 1 on a bonus die does nothing",
        usually="Usually it takes a success away.",
        example={"op": "score", "rules": "dungeon", "faces": [10, 4, 1]},
    )
    fortune_check: str = house_rule(
        "pool",
        "one_die",
        title="Fortune is checked on one die",
        usually="It passes at or under Fortune. Usually Fortune is thrown as a pool.",
        example={"op": "odds", "rules": "dungeon", "dice": 2, "fortune": 3},
    )


HOUSE_RULES = declared_by(House)


def read_house(value: object) -> House:
    return read_house_as(House, HOUSE_RULES, "dungeon", value)
