"""The odds of a request of either game."""

from dataclasses import replace

from handful.core.requests import OddsReply
from handful.dungeon import odds as dungeon_odds
from handful.dungeon.rolling import Attempt as DungeonAttempt
from handful.games import Attempt
from handful.story import odds as story_odds


def reply(attempt: Attempt) -> OddsReply:
    return dungeon_odds.reply(attempt) if isinstance(attempt, DungeonAttempt) else story_odds.reply(attempt)


def success(attempt: Attempt) -> float:
    return dungeon_odds.success(attempt) if isinstance(attempt, DungeonAttempt) else story_odds.success(attempt)


def size(attempt: Attempt) -> int:
    return attempt.mine.dice if isinstance(attempt, DungeonAttempt) else attempt.dice


def with_dice(attempt: Attempt, dice: int) -> Attempt:
    if isinstance(attempt, DungeonAttempt):
        return replace(attempt, mine=replace(attempt.mine, dice=dice))
    return replace(attempt, dice=dice)
