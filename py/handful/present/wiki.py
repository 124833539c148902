"""Text for wikis and chats. A table is first cut down to what travels, so nothing private can reach a sentence."""

from datetime import UTC, datetime, timedelta
from itertools import groupby

from handful.chances.grid import text_rows
from handful.core.requests import DieDetail, Reply, Request
from handful.notation.writing import house_rules, summary
from handful.present import log
from handful.present.markup import FORMATS, Link, Markup
from handful.present.sentences import sentence
from handful.present.view_types import LogEntry, SharedResult, TokenView
from handful.present.views import token_view
from handful.table import travel
from handful.table.kinds import Roll
from handful.table.state import Table


def _page(*blocks: str) -> str:
    return "\n\n".join(filter(None, blocks)) + "\n"


def odds_table(markup: Markup, request: Request, title: str, link: str) -> str:
    table = markup.table(text_rows(request))
    terms = f"The chance of success, with all else as in this roll: {summary(request)}. {house_rules(request)}"
    return _page(
        markup.heading(title or f"Odds under the {request['rules']} rules"),
        table,
        markup.paragraph(terms, Link("Open in Handful", link)),
    )


def public_bank(table: Table) -> Table:
    """The table as a reader of its link sees it."""
    return Table(table.id, travel.current(table))


def open_tokens(table: Table) -> list[TokenView]:
    views = [token_view(table, token) for token in table.bank.open_tokens()]
    return sorted((view for view in views if view["in_play"]), key=lambda view: view["holder_name"].casefold())


def bank_table(markup: Markup, table: Table, when: str) -> str:
    public = public_bank(table)
    rows = [
        [token["holder_name"], token["type"].capitalize(), token["giver"], token["note"] or "–", token["lasts"]]
        for token in open_tokens(public)
    ]
    head = ["Holder", "Token", "From", "Note", "Lasts"]
    return _page(
        markup.heading(f"{public.settings.name}: the bank"),
        markup.table([head, *rows]) if rows else markup.paragraph("Nobody holds a token."),
        markup.paragraph(f"As of {when}, in scene {public.scene}."),
    )


def _faces(dice: list[DieDetail]) -> str:
    """A story die that wasn't counted is in brackets."""
    return " ".join(f"({die['face']})" if die["effect"] == "left" else str(die["face"]) for die in dice)


def _outcome(played: Reply) -> str:
    dice = " against ".join(_faces(side) for side in (played["detail"], played.get("against_detail")) if side)
    arithmetic = played["arithmetic"][0].lower() + played["arithmetic"][1:]
    parts = [f"{dice} → {played['verdict']} ({arithmetic})", played.get("consequences")]
    return ". ".join(filter(None, parts))


def result_view(roll: Roll) -> SharedResult:
    """A roll that is shown on its own, and the same as one line for a chat."""
    table = Table("", [roll])
    played, text = log.logged_roll(table, roll), sentence(table, roll) or ""
    return {"text": text, "at": roll.at, "roll": played, "line": f"{text} · {_outcome(played)}."}


def _log_line(entry: LogEntry, offset: timedelta) -> str:
    played = entry["roll"]
    text = f"{entry['text']} · {_outcome(played)}" if played else entry["text"]
    notes: list[str | None] = (
        [*(f"with {each}" for each in played["tokens"]), *played["marks"]] if played else [entry["mark"]]
    )
    text = FORMATS["markdown"].text("; ".join([text, *filter(None, notes)]))
    return f"- {_moment(entry, offset):%H:%M} " + (f"~~{text}~~ (undone)" if entry["undone"] else text)


def _moment(entry: LogEntry, offset: timedelta) -> datetime:
    return datetime(1970, 1, 1, tzinfo=UTC) + timedelta(seconds=entry["at"]) + offset


def log_markdown(table: Table, minutes_east: int = 0) -> str:
    """The log from its first line on, by scene and by day, with times in the reader's zone."""
    markdown, offset = FORMATS["markdown"], timedelta(minutes=minutes_east)
    public = Table(table.id, (event for event in table.history.timeline if travel.travels(table, event)))
    blocks = [f"# {markdown.text(public.settings.name)}"]
    entries = reversed(list(log.entries(public)))
    for (number, name), scene in groupby(entries, lambda entry: (entry["scene"], entry["scene_name"])):
        blocks.append(markdown.heading(f"Scene {number}: {name}" if name else f"Scene {number}"))
        for day, lines in groupby(scene, lambda entry: _moment(entry, offset).date()):
            blocks += [f"*{day.isoformat()}*", "\n".join(_log_line(entry, offset) for entry in lines)]
    return _page(*blocks)
