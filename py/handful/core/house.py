"""House rules. Each is declared once, as a field of its game's `House`.

Its check in requests and events, its flag, its typed words, its line in Settings and its lesson all follow from that.
"""

from collections.abc import Callable, Mapping
from dataclasses import field, fields
from typing import NamedTuple, TypeVar

from handful.core.fields import Fields
from handful.core.requests import Request

House = TypeVar("House")
Reading = TypeVar("Reading", bool, str)


class HouseRule(NamedTuple):
    usual: bool | str
    other: bool | str
    title: str  # the other reading, as it would stand in the middle of a sentence
    usually: str  # what happens without it
    example: Request  # a roll whose outcome differs

    @property
    def options(self) -> tuple[bool | str, bool | str]:
        return self.usual, self.other


def house_rule(usual: Reading, other: Reading, *, title: str, usually: str, example: Request) -> Reading:
    return field(default=usual, metadata={"rule": HouseRule(usual, other, title, usually, example)})


def declared_by(house: type) -> dict[str, HouseRule]:
    return {each.name: each.metadata["rule"] for each in fields(house)}


def read_house_as(house: Callable[..., House], rules: Mapping[str, HouseRule], game: str, value: object) -> House:
    """A game's `House`, from the field `house` of a request."""
    given = Fields(value, "house")
    given.only(rules, f"{game} house rule", under="house")

    def reading(name: str, rule: HouseRule) -> bool | str:
        if isinstance(rule.usual, bool):
            return given.flag(name, rule.usual)
        return given.choice(name, (rule.usual, str(rule.other)), rule.usual)

    return house(**{name: reading(name, rules[name]) for name in rules if name in given})
