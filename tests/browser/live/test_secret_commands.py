"""A pasted secret command makes a roll that never leaves the phone."""

from playwright.sync_api import expect

from tests.browser.live.steps import accept, host_table
from tests.browser.playing import reload, result, roll, rolls_logged, visit
from tests.browser.test_pasting import paste


def test_a_gmroll_stays_on_its_phone_and_the_next_roll_travels(live_phone, site, broker):
    master = live_phone()
    player = accept(live_phone(), host_table(master, site, broker, "Bellamy", "Jennifer"), "Jennifer")
    paste(visit(master, "Roll"), "/gmroll 4d10 The ambush").press("Enter")
    expect(result(master)).to_contain_text("The ambush")
    expect(result(master)).to_contain_text("private", ignore_case=True)
    roll(master, [7, 8, 3, 4])

    expect(rolls_logged(player)).to_have_count(1)
    expect(rolls_logged(reload(master))).to_have_count(2)
    expect(rolls_logged(reload(player))).to_have_count(1)
    expect(player.locator("body")).not_to_contain_text("ambush")
