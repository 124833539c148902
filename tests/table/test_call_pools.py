"""Each character's pool for a call or a defence, through the page's own operations."""

import pytest

from tests.exchange.phones import SITE, TABLE, Phone
from tests.exchange.two_phones import TwoPhones, shown, view

STEALTH = {"skills": [{"name": "Stealth", "rating": 2}], "gear": ["Soft boots"]}


def fighter(might, **skills):
    lines = [{"name": name, "rating": rating, "attribute": "Might"} for name, rating in skills.items()]
    return {"attributes": [{"name": "Might", "rating": might}], "skills": lines}


def chances(phone):
    return {place["name"]: place["chance"] for place in view(phone)["calls"][0]["places"]}


def set_up(roller, skill, foe=None, **more):
    return {"numbers": {"rules": "dungeon"}, "roller": roller, "skill": skill, "foe": foe, **more}


def test_a_card_has_each_chance_with_the_gear_last_used_and_the_caller_can_roll_for_several():
    phone = Phone(1)
    bella, jack = phone.add("Bella", story=STEALTH), phone.add("Jack", story={"gear": ["Rope"]})
    phone.add("Oda")
    boots = {
        "numbers": {"rules": "story"},
        "roller": bella,
        "skill": "Stealth",
        "traits": [{"kind": "gear", "name": "Soft boots"}],
    }
    phone.commit("setup.roll", set_up=boots)
    call = phone.act("call", rules="story", task="The yard", skill="stealth", tn=1, circumstances=["gravel"])["call"]
    assert chances(phone) == {"Bella": pytest.approx(11 / 16), "Jack": pytest.approx(0.1), "Oda": None}
    assert list(view(phone)["asks"][0]["skills"].values()) == ["Stealth", "", None]
    for _ in range(2):
        phone.commit("calls.roll_for", call=call, characters=[bella, jack])
    rolls = [place["roll"] for place in view(phone)["calls"][0]["places"]]
    assert [roll and (roll["label"], len(roll["dice"])) for roll in rolls] == [("The yard", 4), ("The yard", 1), None]
    assert len(phone.table.history.about(call, type(phone.table.last_roll(bella)))) == 2
    assert phone.ask("calls.earlier", table=TABLE, rules="story")[0]["circumstances"] == ["gravel"]


def test_a_dungeon_character_without_the_skill_throws_its_attribute():
    phone = Phone(1)
    phone.add("Oda", dungeon=fighter(2, Climb=2))
    phone.add("Brand", dungeon=fighter(1))
    phone.act("call", rules="dungeon", skill="Climb")
    assert list(view(phone)["asks"][0]["skills"].values()) == ["Might", "Climb"]
    assert chances(phone)["Brand"] == pytest.approx(0.49)


def test_a_call_travels_in_a_code_and_its_end_in_a_link():
    two = TwoPhones("link")
    call = two.master.act("call", rules="story", task="Cross the gravel yard", skill="Stealth", circumstances=["rain"])
    link = two.master.ask("share.call_link", table=TABLE, site=SITE, at=two.master.now)["link"]
    two.player.open(link)
    assert (len(link) < 500, [ask["label"] for ask in view(two.player)["asks"]]) == (True, ["Cross the gravel yard"])
    two.master.act("end_call", **{"call": call["call"]})
    two.swap()
    assert view(two.player)["asks"] == []


def test_a_dark_scene_takes_a_die_from_each_side_that_cannot_see():
    phone = Phone(1)
    oda, wolf = phone.add("Oda", dungeon=fighter(2, Melee=2)), phone.add("Wolf", dungeon=fighter(2, Dodge=1))
    phone.act("set_darkness", dark=True)

    def dice():
        reply = shown(phone, phone.commit("setup.roll", set_up=set_up(oda, "Melee", wolf, foe_skill="Dodge"))["roll"])[
            "reply"
        ]
        return [sum(face != 10 for face in reply[side]) for side in ("faces", "against_faces")]

    assert dice() == [3, 2]
    phone.act("save_character", character=wolf, sees_in_dark=True)
    assert dice() == [3, 3]


def test_a_secret_sheet_is_defended_on_its_own_phone():
    two = TwoPhones("live")
    ogre = two.master.add("Ogre", secrecy="secret_sheet", dungeon=fighter(1, Maul=4, Dodge=1))
    two.player.act("save_character", character=two.bella, dungeon=fighter(2, Melee=1))
    two.swap()
    attack = set_up(two.bella, "Melee", ogre, numbers={"rules": "dungeon", "against": 3})
    assert two.player.ask("setup.view", table=TABLE, set_up=attack)["chance"] is None
    roll = two.player.commit("setup.roll", set_up=attack, entry={"keys": [7, 8, 2], "checks": {}})["roll"]
    two.swap()
    (ask,) = view(two.master)["asks"]
    assert (ask["label"], ask["terms"], ask["skills"]) == (
        "Bella attacks Ogre",
        "2 successes to match",
        {ogre: "Dodge"},
    )
    defence = set_up(ogre, "Dodge", answers=roll)
    assert 0.2 < two.master.ask("setup.view", table=TABLE, set_up=defence)["chance"] < 0.4
    two.master.commit("setup.roll", set_up=defence, entry={"keys": [9, 3], "checks": {}})
    assert "Dodge" not in two.all_that_was_sent()
    assert (shown(two.player, roll)["reply"]["verdict"], view(two.master)["asks"]) == ("Won by 1", [])


@pytest.mark.parametrize(
    ("holds_help", "is_away", "awaits"), [(True, True, True), (True, False, False), (False, True, False)]
)
def test_a_player_on_another_phone_who_holds_help_defends_there(holds_help, is_away, awaits):
    phone = Phone(1)
    oda, wolf = phone.add("Oda", dungeon=fighter(2, Dodge=2)), phone.add("Wolf", dungeon=fighter(2, Bite=1))
    if holds_help:
        phone.grant(oda)
    attack = set_up(wolf, "Bite", oda, foe_skill="Dodge", foe_is_away=is_away)
    roll = shown(phone, phone.commit("setup.roll", set_up=attack)["roll"])
    assert (roll["awaits"], not roll["reply"]["against_faces"]) == (awaits, awaits)
