from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from handful.core.errors import Refusal
from handful.exchange import envelope
from handful.exchange.envelope import seal, unseal

BODY = bytes(range(100))
FIELD = seal("table", BODY)
LINK = f"https://example.org/dice/#/open?{FIELD}"


def lines(text, width, between):
    return between.join(text[start : start + width] for start in range(0, len(text), width))


UNTIDY = {
    "angle brackets": f"<{LINK}>",
    "a full stop": f"{LINK}.",
    "in a sentence": f"Here is the table=ours: {LINK} see you on Friday! #dice",
    "markdown": f"[our table]({LINK})",
    "curly quotes": f"“{LINK}”",
    "broken across lines": lines(LINK, 30, "\r\n"),
    "quoted in a reply": "> " + lines(LINK, 28, "\n> "),
    "hyphenated": lines(LINK, 50, "-\n"),
    "zero-width spaces": lines(LINK, 7, "\u200b"),
    "breaks that a browser encoded": lines(LINK, 50, "%0D%0A%20"),
    "percent-encoded": quote(LINK, safe=""),
    "percent-encoded twice": quote(quote(LINK, safe=""), safe=""),
    "behind a redirect": f"https://l.example.com/l.php?u={quote(LINK, safe='')}&h=AT0",
    "&amp;": LINK.replace("?", "?embed=1&amp;") + "&amp;theme=dark",
    "a tracker before": LINK.replace("#", "?token=abc&utm_source=chat#"),
    "a tracker after": f"{LINK}?fbclid=IwAR0-x_y",
    "the field alone": FIELD,
}


@pytest.mark.parametrize("text", UNTIDY.values(), ids=UNTIDY)
def test_an_untidy_link_opens_as_the_clean_one(text):
    assert unseal(text, ["token", "table"]) == ("table", BODY)


@settings(derandomize=True)
@given(st.binary(max_size=200))
def test_any_bytes_come_back_from_letters_and_digits(body):
    field = seal("table", body)
    assert field.removeprefix("table=").isalnum()
    assert unseal(field, ["table"]) == ("table", body)


def test_a_link_cut_anywhere_says_so():
    for end in range(len(LINK)):
        with pytest.raises(Refusal, match="cut short"):
            unseal(LINK[:end], ["table"])


def test_any_one_altered_character_is_noticed():
    start = LINK.index("=") + 1
    for place in range(start, len(LINK)):
        in_length = 0 < place - start < 5
        with pytest.raises(Refusal, match="altered|cut short" if in_length else "altered"):
            unseal(LINK[:place] + ("A" if LINK[place] != "A" else "B") + LINK[place + 1 :], ["table"])


def test_one_kind_cannot_pass_for_another():
    with pytest.raises(Refusal, match="altered"):
        unseal(LINK.replace("table=", "token="), ["table", "token"])


def test_a_newer_format_or_kind_says_so(monkeypatch):
    with pytest.raises(Refusal, match="newer version"):
        unseal(f"#/open?{seal('map', BODY)}", ["table"])
    with monkeypatch.context() as later:
        later.setattr(envelope, "FORMAT", "2")
        field = seal("table", BODY)
    with pytest.raises(Refusal, match=r"^This link was made by a newer version"):
        unseal(field, ["table"])


@settings(derandomize=True)
@given(st.text() | st.from_regex(r"#/open\?table=[0-9A-z%&#]{0,30}"))
def test_any_other_text_is_refused(text):
    with pytest.raises(Refusal):
        unseal(text, ["table"])
