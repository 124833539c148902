"""What a test does to a page of the built site. Unless it says otherwise, each takes a frame as well."""

import json

from playwright.sync_api import expect

from tests.browser.support.host import ROOT

AXE = ROOT / "web/node_modules/axe-core/axe.min.js"

# The page numbers its own calls from 1, and ignores replies to any other number.
# These go one at a time, so that the page's own are still heard between them.
CALL = """
async ([op, calls]) => {
  const worker = engineWorker;
  const replies = [];
  for (const args of calls) {
    const id = (window.lastTestCall = (window.lastTestCall ?? 0) - 1);
    replies.push(await new Promise((resolve, reject) => {
      worker.onstopped = () => reject(new Error("The page stopped its worker before it answered."));
      worker.addEventListener("message", function listen({ data }) {
        if (data.kind !== "reply" || data.id !== id) return;
        worker.removeEventListener("message", listen);
        resolve(data.json);
      });
      worker.postMessage({ kind: "call", id, op, json: args });
    }));
  }
  return replies;
}
"""

# SystemRandom draws a d10 from the top four bits of one random byte.
SCRIPT_DICE = """
(faces) => {
  crypto.getRandomValues = (bytes) =>
    bytes.byteLength === 1 && faces.length
      ? bytes.fill((faces.shift() - 1) << 4)
      : Crypto.prototype.getRandomValues.call(crypto, bytes);
}
"""


def ready(page):
    """Waits until Python can answer, and returns the page."""
    html = page.locator("html")
    expect(html).not_to_have_attribute("data-engine", "loading")
    assert html.get_attribute("data-engine") == "ready", page.get_by_role("alert").all_inner_texts()
    return page


def axe(page):
    """Fails if axe finds anything in the page as it stands, once its animations have ended."""
    page.evaluate(f"() => {{ if (!window.axe) {{ {AXE.read_text()} }} }}")
    violations = page.evaluate("""async () => {
      const passing = document.getAnimations().filter((it) => it.effect.getComputedTiming().endTime < Infinity);
      await Promise.allSettled(passing.map((it) => it.finished));
      const options = { iframes: false, preload: false, rules: { "target-size": { enabled: true } } };
      // What a sheet half covers is inert, but axe would measure it as a target that is too small.
      const covered = [document.body, ...document.querySelectorAll("dialog")].slice(0, -1);
      for (const each of covered) each.style.visibility = "hidden";
      const { violations } = await axe.run({ ...options, resultTypes: ["violations"] });
      for (const each of covered) each.style.visibility = "";
      return violations;
    }""")
    found = [f"{rule['id']}: {node['html']}\n{node['failureSummary']}" for rule in violations for node in rule["nodes"]]
    assert not found, "\n\n".join(found)


def engine_calls(page, op, many_args):
    """Runs each in the page's own worker. Returns what `dispatch` did: `{"ok": …}` or `{"error": …}` for each."""
    replies = ready(page).evaluate(CALL, [op, [json.dumps(args) for args in many_args]])
    return [json.loads(reply) for reply in replies]


def engine_call(page, op, args):
    return engine_calls(page, op, [args])[0]


def engine_worker(page):
    """The Playwright worker that runs Python now. For a frame's worker, pass the page that holds the frame."""
    return next(worker for worker in reversed(page.workers) if worker.evaluate("self.name") == "start")


def script_dice(page, faces):
    """Makes the next dice show these faces, in the order thrown. After them, and after a reload, dice are fair."""
    engine_worker(ready(page)).evaluate(SCRIPT_DICE, [face or 10 for face in faces])
