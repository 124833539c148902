"""How soon the Roll screen answers a tap, and whether the dice's animation holds it up, in Chromium.

A tap is timed from its click until the new chance is in the page and laid out. It is the median of 36, 100 ms apart.
A stepper's chance is looked up by the page. A skill's chip has Python work out the pool.

The animation is 20 rolls of 10 dice against 6, each watched from the tap until nothing moves. A long task is one of
50 ms or more on the main thread.
"""

from statistics import median

from playwright.sync_api import expect, sync_playwright

from tests.browser.evenings import stored
from tests.browser.playing import play_as
from tests.browser.stored import open_stored
from tests.browser.support import PATIENCE_MS, Host, Phones, launch_chromium, ready
from tests.table.support import Phone
from tests.table.test_dots import ODA

TAP = """(name) => new Promise((resolve) => {
  const chance = () => document.querySelector("[data-testid=chance]")?.textContent;
  const button = [...document.querySelectorAll("button")].find((it) => (it.ariaLabel ?? it.textContent).includes(name));
  const [before, start] = [chance(), performance.now()];
  new MutationObserver((_, observer) => {
    if (!chance() || chance() === before) return;
    observer.disconnect();
    document.body.getBoundingClientRect();
    resolve(performance.now() - start);
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
  button.click();
})"""
ANIMATE = """async () => {
  const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));
  const result = () => document.querySelector("[data-testid=result]");
  const longTasks = [];
  new PerformanceObserver((list) => longTasks.push(...list.getEntries())).observe({ type: "longtask" });
  for (let roll = 0; roll < 20; roll++) {
    const last = result();
    document.querySelector(".roll-button").click();
    while (result() === last) await pause(20);
    await Promise.allSettled(result().getAnimations({ subtree: true }).map((it) => it.finished));
    await pause(400);
  }
  return longTasks.length;
}"""


def taps(page, names):
    expect(page.get_by_test_id("chance")).to_be_visible()
    times = []
    for name in names:
        page.wait_for_timeout(100)
        times.append(page.evaluate(TAP, name))
    return median(times)


def main():
    expect.set_options(timeout=PATIENCE_MS)
    table = Phone()
    table.add("Oda", dungeon=ODA)
    with sync_playwright() as playwright, launch_chromium(playwright) as browser, Host() as host:
        page = Phones(browser).new()
        page.goto(f"{host.url}#/roll?rules=dungeon&dice=3&against=4")
        stepper = taps(ready(page), (["Dice up"] * 6 + ["Dice down"] * 6) * 3)
        page.goto(f"{host.url}#/roll?rules=dungeon&dice=10&against=6")
        long_tasks = page.evaluate(ANIMATE)
        page.context.close()
        page = open_stored(Phones(browser).new(), host.url, stored(table), "#/roll?rules=dungeon")
        play_as(page, "Oda")
        chip = taps(page, ["Climb", "Melee"] * 18)
    print("| Measure | Handful | Target |\n| --- | --- | --- |")
    print(f"| A tap on a stepper, until the new chance is drawn | {stepper:.0f} ms | 16 ms |")
    print(f"| A tap on a skill's chip, until the new chance is drawn | {chip:.0f} ms | 16 ms |")
    print(f"| Long tasks while 10 dice land against 6 | {long_tasks} | 0 |")


if __name__ == "__main__":
    main()
