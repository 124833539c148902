"""Spares a test phone the slow first start of Python.

The site makes its memory snapshot once for each build, as it does on any first visit. A copy then goes into each new
phone's cache, where the site finds it as on a return visit. A snapshot holds no table, so phones still share nothing.
"""

import json

from tests.browser.delivery.visits import visit, wait_for_snapshot
from tests.browser.support.host import DIST, ROOT, Host
from tests.browser.support.phones import Phones
from tests.browser.support.programs import exclusively

FOLDER = ROOT / ".cache/snapshots"
BUILDS_KEPT = 10

SAVE = """
async (site) => {
  const cache = (await caches.keys()).find((name) => name.endsWith(":snapshot"));
  const [request] = await (await caches.open(cache)).keys();
  const response = await caches.match(request);
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement("a"), { href, download: "" }).click();
  return { cache, path: request.url.slice(site.length), headers: Object.fromEntries(response.headers) };
}
"""
PLANT = """
async ({ cache, path, headers, source }) => {
  const snapshot = await (await fetch(source)).blob();
  await (await caches.open(cache)).put(path, new Response(snapshot, { headers }));
}
"""


def saved_snapshot(browser, site):
    """The file that holds this build's snapshot. Beside it, a JSON file says where in the cache it goes."""
    scripts = next(DIST.glob("app/classic-*.js")).read_text()
    with exclusively("snapshot"):
        saved = sorted(FOLDER.glob("*.json"), key=lambda file: -file.stat().st_mtime)
        for entry in saved:
            build, _, version = entry.stem.partition("-")
            if version == browser.version and build in scripts:
                entry.touch()
                return entry.with_suffix(".bin")
        for entry in saved[BUILDS_KEPT:]:
            entry.unlink()
            entry.with_suffix(".bin").unlink()
        return make_snapshot(browser, site)


def make_snapshot(browser, site):
    phones = Phones(browser)
    page = phones.new(snapshots=True)
    visit(page, site)
    wait_for_snapshot(page)
    with page.expect_download() as download:
        entry = page.evaluate(SAVE, site)
    build = entry["path"].partition("?")[2].partition("%20")[0]
    file = FOLDER / f"{build}-{browser.version}.bin"
    download.value.save_as(file)
    file.with_suffix(".json").write_text(json.dumps(entry))
    phones.close()
    return file


class WarmStart(Host):
    """Serves the saved snapshot to the phones that `plant` is given."""

    def __init__(self, browser, site):
        super().__init__(FOLDER, cors=True)
        file = saved_snapshot(browser, site)
        self.site = site
        self.entry = json.loads(file.with_suffix(".json").read_text()) | {"source": self.url + file.name}

    def plant(self, page):
        page.goto(self.site + "manifest.webmanifest")
        page.evaluate(PLANT, self.entry)
        page.goto("about:blank")
