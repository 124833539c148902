"""Ten-sided dice. Whatever throws them is passed in, so that tests can script it."""

from typing import Protocol

Faces = tuple[int, ...]

BAR = 6
TEN = 10
_LEAST_CHANCE = 1e-300
_GREATEST_CHANCE = 1 - 2**-53


class Dice(Protocol):
    """A source of throws: `random.SystemRandom()` in real use."""

    def randint(self, a: int, b: int, /) -> int: ...


def throw(count: int, dice: Dice) -> Faces:
    return tuple(dice.randint(1, TEN) for _ in range(count))


def fair_dice() -> Dice:
    """The system's own randomness. A seeded generator would be frozen into the page's start-up snapshot."""
    from random import SystemRandom

    return SystemRandom()


class Begun:
    """Dice whose first throws have already been made."""

    def __init__(self, faces: Faces, then: Dice) -> None:
        self._faces, self._then = iter(faces), then

    def randint(self, a: int, b: int, /) -> int:
        return next(self._faces, 0) or self._then.randint(a, b)


def uncertain(chance: float) -> float:
    """The chance of something that may or may not happen, kept from rounding to 0 or 1."""
    return _LEAST_CHANCE if chance < _LEAST_CHANCE else _GREATEST_CHANCE if chance > _GREATEST_CHANCE else chance
