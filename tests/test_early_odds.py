"""The page shows ordinary odds before Python arrives. Its look-up, run here in Node, must read as the engine does."""

import json
import subprocess
from pathlib import Path

from handful.chances.early import ordinary
from handful.chances.percent import percent
from tests.exchange.phones import through_the_door

WEB = Path(__file__).parent.parent / "web"
SCRIPT = """
import { earlyGrid } from "./src/model/odds/early";
import { percent } from "./src/model/odds/percent";
const [requests, { dice, columns }, edges] = %s;
const chances = requests.flatMap((request) =>
  dice.flatMap((size) => columns.map((column) => earlyGrid(request)(size, column))));
console.log(JSON.stringify([...chances, ...edges].map((it) => [percent(it), percent(it, 0)])));
"""


def in_node(script):
    for command in ([WEB / "node_modules/.bin/esbuild", "--bundle"], ["node"]):
        script = subprocess.run(command, input=script, cwd=WEB, text=True, capture_output=True, check=True).stdout
    return json.loads(script)


def test_the_early_table_and_the_pages_percent_read_as_the_engine_does():
    requests = [{"rules": rules, "dice": 1, "house": house, **fields} for rules, house, fields in ordinary()]
    window = {"dice": list(range(1, 13)), "columns": list(range(9))}
    views = [through_the_door("odds.view", {"request": request, **window}) for request in requests]
    exact = [cell for view in views for row in view["ok"]["grid"] for cell in row]
    edges = [*(step / 4000 for step in range(4001)), 1e-300, 1 - 2**-53]
    shown = in_node(SCRIPT % json.dumps([requests, window, edges]))
    assert shown == [[percent(it), percent(it, 0)] for it in exact + edges]
