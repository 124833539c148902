import re
from urllib.parse import parse_qsl

import pytest

from handful.api import handle
from handful.core.errors import Refusal
from handful.present.markup import FORMATS
from tests.exchange.phones import SITE, TABLE, Phone

BELLA = {
    "skills": [{"name": "Stealth", "rating": 2}],
    "gear": ["Soft boots"],
    "advantages": [{"name": "Silent", "rating": 1}],
    "disadvantages": [{"name": "Limp", "rating": 2}],
}
ODA = {
    "attributes": [{"name": "Might", "rating": 3}],
    "skills": [{"name": "Melee", "rating": 2, "attribute": "Might"}],
    "fortune": 2,
}


@pytest.fixture
def phone():
    return Phone(1)


def card(phone, link, who=0, difficulty=None, switched_on=()):
    fields = dict(parse_qsl(link.partition("?")[2]))
    return phone.ask("wiki.card", fields=fields, who=who, difficulty=difficulty, switched_on=switched_on)


def link_to(phone, character):
    return phone.ask("wiki.card_link", table=TABLE, character=character, site=SITE)


def whole_page(phone, name="markdown"):
    return phone.ask("wiki.whole_page", table=TABLE, format=name, site=SITE, when="Friday")


def test_a_card_adds_what_is_switched_on_and_says_so(phone):
    link = link_to(phone, phone.add("Bella", story=BELLA))
    rolls = card(phone, link)["card"]["rolls"]
    assert [(roll["name"], roll["dice"], roll["chance"]) for roll in rolls] == [
        ("Stealth", "3 dice", "87.5%"),
        ("Untrained", "1 die", "60.0%"),
    ]
    shown = card(phone, link, difficulty=3, switched_on=[0, 1])["card"]
    assert (shown["rolls"][0]["dice"], shown["rolls"][0]["chance"]) == ("4 dice", "68.8%")
    assert shown["note"] == "Chances to succeed at Hard, with Soft boots and Silent."
    assert len(phone.ask("wiki.card_roll", request=shown["rolls"][0]["request"])["faces"]) == 4


def test_a_card_has_the_tables_house_rules_and_a_monster_has_no_fortune(phone):
    phone.act("set_settings", house={"bonus_ones_cancel": False})
    note = card(phone, link_to(phone, phone.add("Oda", dungeon=ODA)), difficulty=3)["card"]["note"]
    assert note == "Chances to succeed against 3 dice, with Fortune 2. House rule: a 1 on a bonus die does nothing."
    ogre = card(phone, link_to(phone, phone.add("Ogre", role="monster", dungeon=ODA)))["card"]
    assert "fortune" not in ogre["rolls"][0]["request"]


def test_wiki_text_has_each_skills_pool_chances_and_roll_link(phone):
    page = phone.ask(
        "wiki.character", table=TABLE, format="markdown", character=phone.add("Oda", dungeon=ODA), site=SITE
    )
    pool = {"op": "odds", "rules": "dungeon", "dice": 5, "fortune": 2}
    chances = " | ".join(f"{handle(pool | {'against': dice})['success']:.0%}" for dice in (0, 3, 5))
    link = f"{SITE}#/roll?rules=dungeon&fortune=2&attribute=3&skill=2&label=Oda%3A%20Melee"
    assert f"| [Melee]({link}) | 5 dice (Might 3 + skill 2) | {chances} |" in page
    assert "Chances include Fortune 2." in page


@pytest.mark.parametrize(
    ("query", "reason"),
    [
        ("rules=story", "no character"),
        ("rules=chess&sheet=Bella: Stealth 2", "rules"),
        ("rules=story&sheet=Bella: Stealth 2; gear: Rope & hook=1", "write & as %26"),
        ("rules=story&sheet=Bella: Stealth 2&nine_cancels=perhaps", "“false” or “true”"),
    ],
)
def test_a_bad_address_names_its_cause(phone, query, reason):
    with pytest.raises(Refusal, match=reason):
        card(phone, f"?{query}")


def test_what_a_card_could_not_read_is_reported(phone):
    page = card(phone, "?rules=story&sheet=Bella: Stealth 2, Riding 9")
    assert ["Riding" in line["text"] for line in page["unread"]] == [True]


@pytest.mark.parametrize("secrecy", ["secret_sheet", "hidden"])
def test_a_secret_sheet_is_never_offered(phone, secrecy):
    phone.add("Oda", dungeon=ODA)
    sheet = {"attributes": [{"name": "Venom", "rating": 7}]}
    once_open = phone.add("Spy", dungeon=sheet)
    phone.act("save_character", character=once_open, secrecy=secrecy)
    for foe in (once_open, phone.add("Dragon", dungeon=sheet, secrecy=secrecy)):
        with pytest.raises(Refusal, match="secret"):
            link_to(phone, foe)
        with pytest.raises(Refusal, match="secret"):
            phone.ask("wiki.character", table=TABLE, format="html", character=foe, site=SITE)
    for name in FORMATS:
        assert "Melee" in whole_page(phone, name)
        assert not re.search("Venom|Spy|Dragon", whole_page(phone, name))


def test_the_whole_page_follows_the_tables_settings(phone):
    phone.act("set_settings", rules="story", house={"nine_cancels": True}, impeding=False)
    phone.grant(phone.add("Bella", story=BELLA), note="the high ground")
    phone.add("Ferryman", role="npc", story=BELLA)
    page = whole_page(phone)
    headings = ["## The story rules in brief", "## The odds", "## The party", "### Bella", "## The bank"]
    assert re.findall("^#.*", page, re.MULTILINE) == headings
    for text in ("A counted 9 or 10", "House rule: a 9 can cancel too", "| 4 | 100% | 94% |", "the high ground"):
        assert text in page
    assert ("Saving" in page, "Impeding" in page) == (True, False)
