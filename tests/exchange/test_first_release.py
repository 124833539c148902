"""A phone on the first release stays at the table: it opens what is sent today, and passes on what it doesn't know."""

import pytest

from tests.exchange.evening import play
from tests.exchange.first_release import old_phone, unpack_release
from tests.exchange.phones import TABLE, Phone
from tests.exchange.two_phones import TwoPhones, sheet, view
from tests.live.network import Broker, newcomer


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    return unpack_release(tmp_path_factory.mktemp("first-release"))


@pytest.fixture
def old(release):
    with old_phone(release) as phone:
        yield phone


@pytest.mark.parametrize("seed", range(3))
def test_it_reads_a_whole_live_evening_and_refills_a_broker_with_every_event(old, seed):
    evening, forgetful = play(seed, steps=80), Broker()
    assert old.visit(evening.broker) == []
    assert old.ask("table.log_page", table=TABLE, size=500)["entries"]
    old.visit(forgetful)
    assert newcomer(forgetful).table.history.timeline == evening.players[0].table.history.timeline


def test_it_opens_todays_links_and_its_own_link_carries_the_merge_on(old):
    two = TwoPhones("link")
    two.master.act("set_settings", name="The Vault")
    two.master.act("save_character", character=two.bella, story={"gear": ["Rope"]})
    two.master.add("Ogre", secrecy="secret_sheet", story={"gear": ["Venom"]})
    spent, token = (two.master.grant(two.jack) for _ in range(2))
    two.master.act("undo", action=two.master.roll(two.jack, 7, tokens=[spent]))
    two.master.roll(two.jack, 7, tokens=[spent])
    for link in (two.master.token_link(token), two.master.link()):
        old.open(link)
    seen = old.view()
    assert (seen["settings"]["name"], [each["id"] for each in seen["tokens"]]) == ("The Vault", [token])
    assert [(each["name"], each["role"], each["story"]) for each in seen["characters"]] == [
        ("Bella", "player", {"gear": ["Rope"]}),
        ("Jack", "player", {}),
        ("Ogre", "npc", {}),
    ]
    two.player.act("save_character", character=two.bella, dungeon={"fortune": 2})
    two.player.open(old.link())
    assert sheet(two.player, two.bella) == {"name": "Bella", "story": {"gear": ["Rope"]}, "dungeon": {"fortune": 2}}


def test_its_edits_stand_beside_a_new_phones(old):
    new = Phone(1)
    bella = new.add("Bella")
    new.act("save_character", character=bella, story={"gear": ["Rope", "Lamp"]})
    new.act("set_settings", saving=False)
    old.open(new.link())
    old.act("set_settings", saving=True, name="The Crypt")
    old.act("save_character", character=bella, story={"gear": ["Lamp", "Key"]})
    new.act("save_character", character=bella, dungeon={"fortune": 2})
    new.open(old.link())
    assert sheet(new, bella) == {"name": "Bella", "story": {"gear": ["Lamp", "Key"]}, "dungeon": {"fortune": 2}}
    assert (new.table.settings.saving, new.table.settings.name, view(new)["clashes"]) == (True, "The Crypt", [])


def test_what_it_stored_opens_as_it_left_it(old):
    ids = [old.add(name, private=True, story={"gear": [name]}) for name in ("Lurker", "Spy")]
    old.act("save_character", character=ids[1], private=False)
    old.act("save_character", character=ids[1], story={"gear": ["Cloak"]}, role="npc")
    old.act("grant", type="help", holder={"id": ids[0]})
    new = Phone(1)
    new.restore(old.backup().encode())
    for was, now in zip(old.view()["characters"], view(new)["characters"], strict=True):
        assert all(now[name] == was[name] for name in ("id", "name", "role", "private", "story"))
    assert [each["secrecy"] for each in view(new)["characters"]] == ["hidden", "open"]
    assert "Lurker" not in str(Phone(2).open(new.link()))
