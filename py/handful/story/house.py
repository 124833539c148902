"""The story game's house rules."""

from dataclasses import dataclass

from handful.core.house import declared_by, house_rule, read_house_as


@dataclass(frozen=True)
class House:
    nine_cancels: bool = house_rule(
        False,
        True,
        title="a 9 can cancel too",
        usually="Usually only a 10 cancels a 6’s or 7’s complication.",
        example={"op": "score", "rules": "story", "faces": [9, 6, 2], "tn": 2},
    )
    last_success_shifts: bool = house_rule(
        False,
        True,
        title="the last success shifts",
        usually="Usually a disadvantage removes it.",
        example={"op": "score", "rules": "story", "faces": [9, 2], "disadvantages": 1},
    )


HOUSE_RULES = declared_by(House)


def read_house(value: object) -> House:
    return read_house_as(House, HOUSE_RULES, "story", value)
