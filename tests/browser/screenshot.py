"""Makes the README's picture, by playing the built site at a live table with scripted dice."""

import base64

from playwright.sync_api import expect, sync_playwright

from tests.browser.live.broker import Broker
from tests.browser.live.evening import sit_down
from tests.browser.live.test_together import place, seat, sneaks, vault
from tests.browser.playing import button, result, roll
from tests.browser.support import ROOT, Host, Phones, launch_chromium, script_dice

PICTURE = ROOT / "docs/screens.png"
LOOK = {"color_scheme": "dark", "device_scale_factor": 1.5, "viewport": {"width": 360, "height": 730}}
STYLE = """<style>
  body { display: flex; gap: 32px; width: max-content; margin: 0; padding: 32px; background: #0b0a0d }
  img { border-radius: 36px; outline: 2px solid #35313d }
</style>"""


def picture_of(page):
    # Where one is installed, these are nearer to a phone's typeface than a Linux desktop's default.
    page.evaluate("document.body.style.fontFamily = 'Inter, Roboto, system-ui, sans-serif'")
    page.mouse.move(0, 0)
    return page.screenshot(animations="disabled")


def sneak(new_phone, site, broker):
    master, bella, bart = sit_down(new_phone, site, broker, sneaks(), "Bella", "Bart")
    button(master, "Call for a roll").click()
    master.get_by_role("textbox", name="Task").fill("Cross the gravel yard")
    for name in ("Stealth", "Challenging", "Send call"):
        button(master, name).click()
    for page, dice in ((bart, [8, 4, 4]), (bella, [8, 8, 7, 2])):
        expect(page.get_by_test_id("call")).to_be_visible()
        roll(page, dice)
    expect(place(master, "Bella")).to_contain_text("Success")
    expect(result(bella)).to_contain_text("Give Bart 1")
    yield picture_of(master)
    yield picture_of(bella)


def fight(new_phone, site, broker):
    master, oda = sit_down(new_phone, site, broker, vault(), "Oda")
    seat(oda, "Ogre").click()
    roll(oda, [10, 8, 6, 1, 9])
    script_dice(master, [9, 3])
    button(master, "Defend").click()
    expect(result(oda)).to_contain_text("Won by")
    yield picture_of(oda)
    oda.goto(f"{site}#/odds?rules=dungeon&dice=6&against=4&fortune=2")
    oda.get_by_role("img", name="Bar chart").wait_for()
    expect(oda.get_by_role("region", name="Chance of success")).to_contain_text("Fortune 2")
    yield picture_of(oda)


def main():
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright, launch_chromium(playwright) as browser, Host() as host, Broker() as broker:
        phones = Phones(browser)
        pictures = [
            picture
            for play in (sneak, fight)
            for picture in play(lambda **options: phones.new(**LOOK, **options), host.url, broker)
        ]
        assert not phones.problems, phones.problems
        sheet = browser.new_page()
        images = (f'<img src="data:image/png;base64,{base64.b64encode(each).decode()}">' for each in pictures)
        sheet.set_content(f"<!doctype html>{STYLE}{''.join(images)}")
        sheet.locator("body").screenshot(path=PICTURE)
    print(f"Wrote {PICTURE.relative_to(ROOT)}")


if __name__ == "__main__":
    main()
