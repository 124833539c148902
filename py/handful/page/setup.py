"""The roll that is being set up: what it comes to, and rolling it."""

from typing import TypedDict

from handful.chances import answer
from handful.core.dice import fair_dice
from handful.core.requests import Request
from handful.games import read_attempt
from handful.page import by_name
from handful.page.table import Plan, Stamp, draft_on, table_of, to_save
from handful.table import entry as entering
from handful.table.actions import rolling
from handful.table.entry import Entry, EntryProgress
from handful.table.setup import SetUp, full_request, gear_and_traits, id_of, in_words, skill_of, work_out


class PoolView(TypedDict):
    request: Request  # with tokens and house rules, as for the odds
    pool: Request  # without them, as for a link
    parts: str
    chance: float


class RollPlan(Plan, rolling.Rolled):
    pass


def view(table: str, set_up: SetUp) -> PoolView:
    state = table_of(table)
    pool = work_out(state, set_up)
    request = full_request(state, pool)
    return {
        "request": request,
        "pool": pool.request,
        "parts": in_words(pool.parts, request["rules"] == "story"),
        "chance": answer.success(read_attempt(request)),
    }


def roll(
    table: str,
    stamp: Stamp,
    set_up: SetUp,
    private: bool = False,
    entry: Entry | None = None,
    show_fortune: bool = False,
) -> RollPlan:
    """The pool is worked out in the same step that throws it, so no change to the table can come between."""
    draft = draft_on(table, stamp)
    pool = work_out(draft.table, set_up)
    rolled = rolling.roll(
        draft,
        pool.request,
        roller=id_of(pool.roller),
        against=id_of(pool.foe),
        tokens=pool.tokens,
        label=set_up.get("label", ""),
        skill=skill_of(pool),
        using=gear_and_traits(pool),
        private=private,
        entry=entry,
        show_fortune=show_fortune,
    )
    return {**rolled, **to_save(draft)}


def keypad(table: str, set_up: SetUp, entry: Entry) -> EntryProgress:
    state = table_of(table)
    return entering.progress(full_request(state, work_out(state, set_up)), entry, fair_dice())


OPERATIONS = by_name(view, roll, keypad)
