"""Phones' notes: who has joined, and how a lost delivery comes to light."""

from handful.exchange.live.messages import read_message
from tests.live.network import LivePhone, table_of


def leave_note(phone):
    note = phone.plan()["note"]
    phone.broker.publish(note["name"], note["body"])
    phone.broker.settle()
    return note


def test_a_phone_is_alone_until_it_hears_another_and_what_it_passed_on_itself_is_no_company():
    broker, phone = table_of(1)
    elsewhere = LivePhone(7, broker)
    elsewhere.add("Bella")
    phone.open(elsewhere.link())
    broker.settle()
    leave_note(phone)
    phone.connect()
    broker.settle()
    assert phone.plan()["alone"]

    elsewhere.connect()
    broker.settle()
    leave_note(elsewhere)
    assert not phone.plan()["alone"]


def test_a_note_says_whose_phone_it_is_unless_that_is_secret():
    broker, master, player = table_of(2)
    player.character, master.character = player.add("Bella"), master.add("Spy", secrecy="hidden")
    broker.settle()
    leave_note(player)
    leave_note(master)
    assert master.plan()["joined"] == [{"phone": player.writer, "character": player.character}]
    assert player.plan()["joined"] == [{"phone": master.writer, "character": None}]


def test_a_lost_delivery_is_counted_until_it_is_read_again():
    broker, sender, reader = table_of(2)
    sender.roll(None, 7)
    broker.settle()
    before = sender.plan()["note_version"]
    sender.roll(None, 8)
    sender.roll(None, 9, private=True)
    sender.turn()
    reader.inbox.clear()
    broker.settle()
    assert sender.plan()["note_version"] != before
    note = leave_note(sender)
    assert (reader.plan()["missed"], sender.plan()["missed"]) == (1, 0)
    assert reader.plan()["watched"] == [note["name"]]

    reader.inbox.extend((topic, message, True) for topic, message in broker.retained.items())
    broker.settle()
    assert reader.plan()["missed"] == 0
    assert reader.shared == sender.shared


def test_the_newest_chunk_of_a_phone_that_leaves_no_note_is_watched():
    broker, old, reader = table_of(2)
    old.roll(None, 7)
    broker.settle()
    plan = reader.plan()
    assert (plan["watched"], plan["alone"], plan["joined"]) == ([f"{old.writer}/0/128"], False, [])


def test_a_note_holds_nothing_that_the_first_release_would_act_on():
    _, phone = table_of(1)
    body = phone.plan()["note"]["body"]
    assert body[0] == 1
    assert not read_message(body).keys() & {"moved", "writer"}
