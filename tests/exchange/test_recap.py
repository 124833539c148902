import pytest

from tests.exchange.phones import TABLE, Phone

HOUR = 3600


@pytest.fixture
def phone():
    return Phone(1)


def told(phone, part="campaign", minutes_east=60):
    text = phone.ask("wiki.recap", table=TABLE, format="markdown", part=part, minutes_east=minutes_east)
    return [line for line in text.splitlines() if line]


def parts(phone, minutes_east=60):
    return {part["title"]: part["id"] for part in phone.ask("wiki.recap_parts", table=TABLE, minutes_east=minutes_east)}


def test_one_scene_or_one_evening_can_be_told_alone(phone):
    bella = phone.add("Bella")
    phone.roll(bella, 7, label="At the gate")
    phone.act("end_scene", scene=1)
    phone.act("name_scene", name="The ferry")
    phone.now += 10 * HOUR  # a quarter past one in the morning
    phone.roll(bella, 7, label="Past midnight")
    phone.now += 7 * 24 * HOUR - 6 * HOUR
    phone.roll(bella, 7, label="A week on")

    def labels(part):
        return [line.split(": ")[1].split(" ·")[0] for line in told(phone, part) if "→" in line]

    assert {title: labels(part) for title, part in parts(phone).items()} == {
        "The whole campaign": ["At the gate", "Past midnight", "A week on"],
        "Monday 28 September 2026": ["A week on"],
        "Monday 21 September 2026": ["At the gate", "Past midnight"],
        "Scene 2: The ferry": ["Past midnight", "A week on"],
        "Scene 1": ["At the gate"],
    }
    assert "Tuesday 22 September 2026" in parts(phone, minutes_east=9 * 60)


def test_a_table_with_no_play_says_so(phone):
    assert told(phone) == ["# My table", "Nothing has been played yet."]
    assert list(parts(phone)) == ["The whole campaign"]
