"""Chances as players read them. Halves round up, and only the impossible reads 0% or the certain 100%."""

_SLACK = 1e-13  # a true half, such as 0.4355, may be stored as the float just beneath it


def steps(chance: float, per_whole: int) -> int:
    """How many whole steps of 1 / `per_whole` a chance holds."""
    return int((chance + _SLACK) * per_whole)


def _figure(chance: float, decimals: int) -> str:
    scale = 10**decimals
    rounded = (steps(chance, 200 * scale) + 1) // 2
    shown = min(max(rounded, chance > 0), 100 * scale - (chance < 1))
    return f"{'<' if shown > rounded else '>' if shown < rounded else ''}{shown / scale:.{decimals}f}"


def percent(chance: float, decimals: int = 1) -> str:
    """
    >>> percent(0.8125), percent(0.0004), percent(0.9996), percent(1.0), percent(0.125, decimals=0)
    ('81.3%', '<0.1%', '>99.9%', '100.0%', '13%')
    """
    return _figure(chance, decimals) + "%"


def points(gain: float) -> str:
    """A difference between two chances, in percentage points.

    >>> points(0.125), points(-0.02), points(0.0001), points(0)
    ('+12.5', '−2.0', '+<0.1', '+0.0')
    """
    return ("−" if gain < 0 else "+") + _figure(abs(gain), 1)
