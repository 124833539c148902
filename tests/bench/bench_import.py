"""Taking a long campaign in, from a backup or a live table, beside opening the same events from storage, in Chromium.

The campaign is that of bench_table.py. Each figure is one run, on a new phone.

- Opening runs from the moment that Python is ready, after a reload, until the table's first view is drawn.
- Importing runs from choosing the file until the page says what it brought.
- Catching up runs from "Join table" until the page says "Live", from Mosquitto on loopback alone. Every event must
  then be there. Mosquitto 2.0.11 writes to a WebSocket only when something wakes it, or ten times a second, so a
  second client keeps it awake.
- Peak memory is the most that the page's process, with its worker, has had resident, as Linux reports it. The largest
  backup is that of a table at its limit of events.
"""

import re
import tempfile
import threading
import time
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from handful.core import limits
from handful.exchange.backup import write_backup
from handful.table.state import Table
from tests.bench.bench_table import campaign
from tests.browser.live.broker import Broker, Tap
from tests.browser.live.steps import in_step, invitation, try_broker
from tests.browser.playing import button, settings, visit
from tests.browser.support import Host, Phones, launch_chromium, ready
from tests.table.support import TABLE, read_records

EVENTS = 50_000
PATIENCE_MS = 600_000
# The last view is forgotten, so that the characters appear only once the table is open.
STOPWATCH = """
for (const key of Object.keys(localStorage)) if (key.endsWith(".view")) localStorage.removeItem(key);
new MutationObserver((_, observer) => {
  if (!document.querySelector("[aria-label=Characters] li")) return;
  observer.disconnect();
  window.opening = performance.now() - performance.getEntriesByName("engine-ready")[0].startTime;
}).observe(document, { subtree: true, childList: true });
"""


def backup_file(folder, events):
    file = Path(folder, f"{events}.json")
    file.write_text(write_backup(Table(TABLE, read_records(campaign(events)["records"])), 0), encoding="utf-8")
    return file


def new_phone(browser, address, **options):
    page = Phones(browser).new(**options)
    page.context.set_default_timeout(PATIENCE_MS)
    page.goto(address)
    return ready(page)


def timed_import(page, file):
    with page.expect_file_chooser() as chooser:
        button(settings(page), "Import").click()
    start = time.monotonic()
    chooser.value.set_files(file)
    page.get_by_test_id("news").wait_for()
    return time.monotonic() - start


def timed_opening(page):
    page.add_init_script(STOPWATCH)
    page.reload()
    return page.wait_for_function("() => window.opening").json_value() / 1000


@contextmanager
def kept_awake(broker):
    done = threading.Event()

    def nudge(tap):
        while not done.wait(0.002):
            tap.send("$nudge", b"")

    with Tap(broker) as tap:
        thread = threading.Thread(target=nudge, args=[tap])
        thread.start()
        try:
            yield
        finally:
            done.set()
            thread.join()


def timed_catching_up(browser, first, broker):
    try_broker(visit(first, "Table"), broker.address)
    in_step(first)
    link = invitation(first)
    first.context.close()
    page = new_phone(browser, link, allow=[broker.host])
    button(page, "Join table").wait_for()
    start = time.monotonic()
    button(page, "Join table").click()
    page.wait_for_function("() => document.querySelector('[data-testid=live-status]')?.textContent === 'Live'")
    seconds = time.monotonic() - start
    assert page.evaluate("JSON.parse(localStorage['handful.1.view']).view.events") >= EVENTS
    return seconds


def peak_memory(browser):
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    reports = [Path(f"/proc/{each['id']}/status") for each in processes if each["type"] == "renderer"]
    peaks = [int(re.search(r"VmHWM:\s*(\d+)", report.read_text())[1]) for report in reports if report.exists()]
    return f"{max(peaks) * 1024 / 1e6:,.0f} MB" if peaks else "needs Linux"


def main():
    expect.set_options(timeout=PATIENCE_MS)
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright, Host() as host, Broker() as broker:
        usual, largest = backup_file(scratch, EVENTS), backup_file(scratch, limits.EVENTS - 10)
        with launch_chromium(playwright) as browser:
            page = new_phone(browser, f"{host.url}#/table", allow=[broker.host])
            importing, opening = timed_import(page, usual), timed_opening(page)
            with kept_awake(broker):
                catching_up = timed_catching_up(browser, page, broker)
        with launch_chromium(playwright) as browser:
            timed_import(new_phone(browser, f"{host.url}#/table"), largest)
            peak, size = peak_memory(browser), largest.stat().st_size / 1e6

    print(f"| {EVENTS:,} events | Time | Ratio to opening | Target |\n| --- | --- | --- | --- |")
    print(f"| Opening from storage | {opening:.1f} s | | |")
    for what, seconds in (("Importing a backup", importing), ("Catching up live", catching_up)):
        print(f"| {what} | {seconds:.1f} s | {seconds / opening:.1f} | at most 2 |")
    print(f"\nPeak memory while importing a full table's backup, of {size:.0f} MB: {peak} (target: 530 MB).")


if __name__ == "__main__":
    main()
