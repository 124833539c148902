"""How fast the odds are, natively and inside Pyodide.

Against icepool: each works out the margin of a challenged roll, and the two must agree on its chance of success and its
mean. icepool explodes to a depth of 12; Handful is timed through `handle`, so reading the request counts. The two take
turns within one process, every cache is emptied before every run, and the figures are medians.

The other rows are medians with cold caches too. "Slowest" is the worst of a few requests at the limits.

Pyodide is the site's own version, run under Node with its whole standard library, which icepool needs.

"A tap" is in the built site in Chromium: from a click on the Dice stepper until the page holds the engine's answer and
has laid it out. It is the median of 36 taps between 3 and 9 dice, with the engine's caches as a player would find them.
"""

import json
import subprocess
from pathlib import Path
from statistics import median

import icepool
from playwright.sync_api import expect, sync_playwright

from tests.bench.odds_timing import measure
from tests.browser.support import PATIENCE_MS, Host, Phones, launch_chromium, ready

ROOT = Path(__file__).parents[2]
AIMS = {7: 20, 30: 100}
IN_PYODIDE = """
import { loadPyodide } from "pyodide";
const pyodide = await loadPyodide();
const folders = JSON.parse(process.argv[1]);
for (const [name, root] of Object.entries(folders)) pyodide.mountNodeFS(`/home/pyodide/${name}`, root);
pyodide.runPython(`
import json, sys
sys.dont_write_bytecode = True
from bench.odds_timing import measure
print(json.dumps(measure()))`);
"""
TAP = """(name) => new Promise((resolve) => {
  const body = document.querySelector(".odds-main"), start = performance.now();
  new MutationObserver((_, observer) => {
    if (body.ariaBusy === "true") return;
    observer.disconnect();
    body.getBoundingClientRect();
    resolve(performance.now() - start);
  }).observe(body, { attributeFilter: ["aria-busy"] });
  document.querySelector(`[aria-label="${name}"]`).click();
})"""


def taps(page, address):
    page.goto(address)
    ready(page).wait_for_selector(".odds-main[aria-busy=false] svg")
    times = []
    for name in (["Dice up"] * 6 + ["Dice down"] * 6) * 3:
        page.wait_for_timeout(100)
        times.append(page.evaluate(TAP, name))
    return median(times)


def in_the_site():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright, launch_chromium(playwright) as browser, Host() as host:
        page = Phones(browser).new()
        pools = {"dungeon": "against=4&fortune=2", "story": "tn=3&advantages=1"}
        return {rules: taps(page, f"{host.url}#/odds?rules={rules}&dice=3&{rest}") for rules, rest in pools.items()}


def in_pyodide():
    folders = {"handful": ROOT / "py/handful", "bench": ROOT / "tests/bench", "icepool": Path(icepool.__file__).parent}
    command = ["node", "--input-type=module", "--eval", IN_PYODIDE, json.dumps(folders, default=str)]
    return json.loads(subprocess.run(command, cwd=ROOT / "web", check=True, stdout=subprocess.PIPE).stdout)


def main():
    runs = {"native": measure(), "Pyodide": in_pyodide()}
    print(f"| Challenged roll | Where | Handful | icepool {runs['native']['icepool']} | Ratio | Aim |")
    print("| --- | --- | --- | --- | --- | --- |")
    for where, run in runs.items():
        for dice, against, ours, theirs in run["races"]:
            times = f"{ours:.3f} ms | {theirs:.1f} ms | {theirs / ours:.0f}×"
            print(f"| {dice} against {against} | {where} | {times} | {AIMS[dice]}× |")
    print("\n| Work | Native | Pyodide |\n| --- | --- | --- |")
    for name, native in runs["native"]["times"].items():
        print(f"| {name} | {native:.1f} ms | {runs['Pyodide']['times'][name]:.1f} ms |")
    for rules, time in in_the_site().items():
        print(f"| A tap on the Odds screen: {rules} | | {time:.1f} ms |")


if __name__ == "__main__":
    main()
