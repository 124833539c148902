// The start that Pyodide's own manual describes, as the yardstick for Handful's.
import { loadPyodide } from "./pyodide.mjs";

const wheel = (name) => new URL(new URLSearchParams(location.search).get(name), location.href).href;

const pyodide = await loadPyodide();
await pyodide.loadPackage(wheel("micropip"));
await pyodide.pyimport("micropip").install(wheel("handful"));
const reply = pyodide.pyimport("handful.page").dispatch("handle", '{"op": "roll", "rules": "dungeon", "dice": 6}');
if (JSON.parse(reply.get(0)).ok.faces.length >= 6) postMessage("rolled");
