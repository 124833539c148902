import pytest

from handful.present.markup import FORMATS
from tests.exchange.phones import SITE, TABLE, Phone

HOSTILE = "<b>[[x]] | **y** [url]"


@pytest.fixture
def phone():
    return Phone(1)


def bank(phone):
    return phone.ask("share.wiki_bank", table=TABLE, when="Friday")


def log(phone):
    return phone.ask("share.log_markdown", table=TABLE, minutes_east=60)


def test_the_bank_says_who_holds_what_and_as_of_when(phone):
    phone.give(phone.add("Bart"), phone.add("Bella"), note="bound his sword", lasts="scene")
    assert bank(phone)["Markdown"] == (
        "## My table: the bank\n\n"
        "| Holder | Token | From | Note | Lasts |\n"
        "| --- | --- | --- | --- | --- |\n"
        "| Bella | Help | Bart | bound his sword | this scene |\n\n"
        "As of Friday, in scene 1.\n"
    )


def test_the_odds_table_has_the_grid_and_a_link(phone):
    pages = phone.ask("share.wiki_odds", request={"rules": "story", "dice": 4}, title="Odds", link=f"{SITE}#/odds")
    assert list(pages) == ["Markdown", "MediaWiki", "DokuWiki", "BBCode", "HTML"]
    assert "| 4 | 100% | 94% | 69% | 31% | 6% | 0% | 0% |" in pages["Markdown"]
    assert all(f"{SITE}#/odds" in page for page in pages.values())


def test_the_odds_table_says_what_it_assumes(phone):
    request = {"rules": "dungeon", "dice": 4, "fortune": 2, "house": {"bonus_ones_cancel": False}}
    page = phone.ask("share.wiki_odds", request=request, title="", link=SITE)["Markdown"]
    assert page.startswith("## Odds under the dungeon rules")
    assert "Fortune 2" in page
    assert "bonus die" in page


def test_names_and_notes_are_escaped_everywhere(phone):
    phone.act("set_settings", name=HOSTILE)
    phone.act("name_scene", name=HOSTILE)
    phone.give(phone.add(HOSTILE), phone.add(f"{HOSTILE}2"), note=HOSTILE)
    for markup in FORMATS.values():
        page = bank(phone)[markup.name]
        assert page.count(markup.text(HOSTILE).removesuffix("</nowiki>")) >= 3
        assert HOSTILE not in page or markup.name == "DokuWiki"  # which fences text instead of changing it
    assert log(phone).count(FORMATS["markdown"].text(HOSTILE)) == 10
    assert "<b>" not in log(phone).replace("\\<b\\>", "")


def test_nothing_private_is_exported(phone):
    bella, spy = phone.add("Bella"), phone.add("Spy", private=True)
    phone.give(spy, bella)
    phone.roll(bella, 6, private=True, label="Poison")
    for page in (log(phone), *bank(phone).values()):
        assert "Bella" in page
        assert "Spy" not in page
        assert "Poison" not in page


def test_the_log_reads_from_the_start_by_scene(phone):
    bella = phone.add("Bella")
    phone.roll(bella, 7, 2, tokens=[phone.grant(bella)])
    phone.act("end_scene", scene=1)
    phone.act("name_scene", name="The ferry")
    phone.act("undo", action=phone.roll(bella, 2))
    lines = [line[8:] if line.startswith("- ") else line for line in log(phone).splitlines() if line]
    assert lines == [
        "# My table",
        "## Scene 1",
        "*2026-09-21*",
        "Bella joined the table",
        "The game master granted Bella help",
        "Bella threw 2 real dice · 7 2 → 2 successes (1 success + 1 help \\= 2); with the game master’s help",
        "Scene 1 ended",
        "## Scene 2: The ferry",
        "*2026-09-21*",
        "Scene 2 was named: The ferry",
        "~~Bella threw 1 real die · 2 → Failure (a blank: no die shows 6 or more)~~ (undone)",
    ]
