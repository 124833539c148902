"""Which story dice count: the player's own pick, or the suggested one."""

from collections.abc import Iterator
from dataclasses import dataclass

from handful.core.dice import BAR, Faces
from handful.story.scoring import Outcome, Terms, score

Pick = tuple[int, ...]  # indexes into a throw


@dataclass(frozen=True)
class Play:
    """Dice on the table. With `counted` left out, the suggested pick counts."""

    faces: Faces
    terms: Terms
    counted: Pick | None = None


def score_pick(play: Play, pick: Pick) -> Outcome:
    return score(tuple(play.faces[index] for index in pick), len(play.faces) == 1, play.terms)


def merit(outcome: Outcome) -> tuple[bool, bool, int, int, int]:
    """Pay for gifts made; then succeed, take the fewest complications, the most successes and the most imposes."""
    return outcome.givable >= 0, outcome.success, -outcome.complications, outcome.successes, outcome.imposes


def _candidates(faces: Faces) -> Iterator[Pick]:
    """A few picks, among which is a best one.

    The highest counted die takes the shifts, so each face is tried in that place. Beneath it, a higher die is never
    worse than a lower one and a die under the bar never helps, which leaves only the question of how many to count.
    """
    falling = sorted(range(len(faces)), key=lambda index: -faces[index])
    for start, index in enumerate(falling):
        if start == 0 or faces[index] != faces[falling[start - 1]]:
            yield (index,)
            for end in range(start + 1, len(falling)):
                if faces[falling[end]] >= BAR:
                    yield tuple(falling[start : end + 1])


def suggested(play: Play) -> Pick:
    return tuple(sorted(max(_candidates(play.faces), key=lambda pick: merit(score_pick(play, pick)))))


def counted(play: Play) -> Pick:
    return play.counted or suggested(play)


def givable(play: Play) -> int:
    """Successes that came from the dice and are still here: the ones that can be given."""
    return score_pick(play, counted(play)).givable
