"""site.json as a keeper leaves it: edited, broken, missing or slow."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import result, roll_button
from tests.browser.support import ready


def question(page):
    return page.get_by_text("Which game?")


def test_a_site_for_one_game_never_asks(phone, new_host):
    host = new_host(pages={"site.json": '{"rules": "story", "relays": []}'})
    for address in ("", "#/roll?embed=1"):
        phone.goto("about:blank")
        phone.goto(host.url + address)
        expect(phone.get_by_role("button", name="Target up")).to_be_visible()
        expect(question(phone)).to_have_count(0)


@pytest.mark.parametrize("fault", ["missing", "damaged", "wait"])
def test_a_bad_file_does_no_harm(phone, new_host, fault):
    host = new_host(pages={"site.json": '{"relays": [],     "rules": "story"   }'}, faults={"site.json": fault})
    phone.goto(host.url)
    if fault != "wait":
        expect(question(phone)).to_be_visible()
    roll_button(ready(phone)).click()
    expect(result(phone)).to_be_visible()
    expect(phone.get_by_role("alert")).to_have_count(0)
