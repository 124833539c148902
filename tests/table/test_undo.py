import pytest

from handful.core.errors import Refusal
from tests.table.support import Phone
from tests.table.test_replicas import bank_events


def without_the_log(phone):
    return {name: value for name, value in phone.view().items() if name not in ("events", "last_action")}


ACTIONS = {
    "roll": lambda phone, cast, roll: phone.roll(cast.jack, [7]),
    "give": lambda phone, cast, roll: phone.give(roll, cast.jack),
    "pick": lambda phone, cast, roll: phone.do("pick", roll=roll, toggle=1),
    "spend": lambda phone, cast, roll: phone.do("spend", roll=roll, token=phone.tokens()[0]),
    "grant": lambda phone, cast, roll: phone.grant(cast.guard),
    "remove": lambda phone, cast, roll: phone.do("remove", token=phone.tokens()[0]),
    "add": lambda phone, cast, roll: phone.add("Oda"),
    "rename": lambda phone, cast, roll: phone.add("Belle", character=cast.bella),
    "unite": lambda phone, cast, roll: phone.do("unite", characters=[cast.bella, cast.jack], same=True),
    "settings": lambda phone, cast, roll: phone.do("set_settings", house={"nine_cancels": True}),
    "end scene": lambda phone, cast, roll: phone.do("end_scene", scene=1),
    "name scene": lambda phone, cast, roll: phone.do("name_scene", name="the tavern"),
    "complicate": lambda phone, cast, roll: phone.do("complicate", roll=roll, imposed=False, text="slips"),
}


@pytest.mark.parametrize("name", ACTIONS)
def test_any_action_can_be_undone_and_redone(phone, cast, name):
    phone.grant(cast.bella, lasts="scene")
    phone.grant(cast.jack, "impede")
    roll = phone.roll(cast.bella, [8, 7, 2], "story")
    before = without_the_log(phone)
    ACTIONS[name](phone, cast, roll)
    after = without_the_log(phone)
    assert after != before
    for verb, expected in [("undo", before), ("redo", after)] * 2:
        phone.do(verb, action=phone.view()["last_action"]["id"])
        assert without_the_log(phone) == expected


def test_undoing_a_roll_puts_the_bank_right_even_where_only_the_bank_is_held(phone, cast):
    used, lapsed = phone.grant(cast.bella), phone.grant(cast.bella, lasts="next_roll")
    roll = phone.roll(cast.bella, [8, 9], tokens=[used])
    gift = phone.give(roll, cast.jack)
    other = Phone()
    for verb, expected in [("undo", [used, lapsed]), ("redo", [gift])]:
        phone.do(verb, action=roll)
        other.receive(bank_events(phone))
        assert phone.tokens() == other.tokens() == expected
    with pytest.raises(Refusal, match="another phone"):
        other.do("undo", action=gift)


def test_an_undone_roll_stays_in_the_log(phone, cast):
    roll = phone.roll(cast.bella, [8, 9])
    phone.do("undo", action=roll)
    entry = phone.log()[0]
    assert (entry["id"], entry["undone"], entry["roll"]["verdict"]) == (roll, True, "2 successes")


def test_a_roll_whose_gift_was_used_says_why_it_stays(phone, cast):
    roll = phone.roll(cast.bella, [8, 9])
    jacks = phone.roll(cast.jack, [2], tokens=[phone.give(roll, cast.jack)])
    with pytest.raises(Refusal, match="Undo Jack’s roll first"):
        phone.do("undo", action=roll)
    phone.do("undo", action=jacks)
    phone.do("undo", action=roll)
    with pytest.raises(Refusal, match="taken back"):
        phone.do("redo", action=jacks)


def test_a_gift_undone_earlier_stays_undone_when_its_roll_comes_back(phone, cast):
    roll = phone.roll(cast.bella, [8, 9])
    gift = phone.give(roll, cast.jack)
    for verb, action in [("undo", gift), ("undo", roll), ("redo", roll)]:
        phone.do(verb, action=action)
    assert (phone.tokens(), phone.shown(roll)["reply"]["successes"]) == ([], 2)
    phone.give(roll, cast.guard)
    with pytest.raises(Refusal, match="changed in another way"):
        phone.do("redo", action=gift)


def test_the_undo_button_covers_only_this_device(phone, cast):
    other = Phone()
    other.sync(phone)
    other.roll(cast.jack, [7])
    other.sync(phone)
    assert phone.view()["last_action"]["text"] == "Guard joined the table"
