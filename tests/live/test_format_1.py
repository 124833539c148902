"""An invitation and messages in format 1, which every version must read. Never write the fixture again."""

from base64 import b64decode

from handful.exchange.live.invitation import Invitation, read_invitation
from handful.exchange.live.messages import Other, read_message
from handful.present import log
from tests.exchange.phones import TABLE
from tests.live.network import FORMAT_1, Broker, LivePhone


def test_the_invitation():
    broker, key = "wss://broker.example.org/mqtt", bytes(range(32)).hex()
    expected = Invitation(TABLE, "The Drowned Crown", broker, key, 1_790_000_000, needs_login=False)
    assert read_invitation(FORMAT_1["invitation"]) == expected


def test_the_messages():
    broker = Broker()
    phone = LivePhone(9, broker).connect()
    for name, message in FORMAT_1["chunks"].items():
        assert read_message(b64decode(message["clear"]))[0].name == name
        broker.publish(name, b64decode(message["clear"]))
    broker.settle()
    gift, *rolls = list(log.entries(phone.table))[:3]
    assert gift["text"] == "Bella gave Bartholomew a success: bound his sword"
    told = [(entry["text"].split()[0], entry["roll"]["verdict"]) for entry in rolls]
    assert told == [("Bartholomew", "Success"), ("Bella", "Success")]
    assert len(broker.published) == len(FORMAT_1["chunks"])
    assert read_message(b64decode(FORMAT_1["moved"]["clear"])) is Other.MOVED
