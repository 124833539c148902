"""How a challenged roll came out, in plain speech."""


def challenge_verdict(mine: int, theirs: int) -> str:
    """
    >>> challenge_verdict(4, 1), challenge_verdict(1, 2), challenge_verdict(2, 2)
    ('Won by 3', 'Lost by 1', 'Failure, a tie')
    """
    if mine != theirs:
        return f"{'Won' if mine > theirs else 'Lost'} by {abs(mine - theirs)}"
    return "Failure, a tie" if mine else "Failure"


def defence_verdict(margin: int) -> str:
    """The same roll, for the side that was challenged."""
    return f"Took {margin}" if margin else "Held"
