"""The page's operations for wikis. `site` is the app's address, and `when` today's date in the reader's words."""

from handful.core.requests import Request, Rules
from handful.page import by_name
from handful.page.table import table_of
from handful.present import wiki
from handful.present.markup import FORMATS, Format
from handful.present.recap import Part, Recap
from handful.present.wiki_rules import rules_in_brief


def roll(format: Format, title: str, link: str) -> str:
    return FORMATS[format].link(title, link)


def odds(format: Format, request: Request, title: str, link: str) -> str:
    return FORMATS[format].page(wiki.odds_table(request, title, link))


def bank(table: str, format: Format, when: str) -> str:
    state = table_of(table)
    return FORMATS[format].page(wiki.bank_table(state, f"{state.settings.name}: the bank", when))


def rules(table: str, format: Format, rules: Rules, site: str) -> str:
    return FORMATS[format].page(rules_in_brief(table_of(table).settings, rules, site))


def recap_parts(table: str, minutes_east: int) -> list[Part]:
    return Recap(table_of(table), minutes_east).parts()


def recap(table: str, format: Format, part: str, minutes_east: int) -> str:
    return FORMATS[format].page(Recap(table_of(table), minutes_east).blocks(part))


OPERATIONS = by_name(roll, odds, bank, rules, recap_parts, recap)
