/**
 * Takes out of Pyodide's script the work that its dynamic linker does at every start for libraries that might be
 * loaded later. Handful loads none: it has only Python, and the worker can fetch nothing. The wasm is not touched.
 *
 * With a new Pyodide the build stops here. Check that each reason below still holds, then update `REVIEWED`.
 */
import { fingerprint } from "./files";

const REVIEWED = "d5959d10b654";

const SKIPPED: [stock: string, ours: string][] = [
  // Gives each of the wasm's 8,560 exports an address for other libraries to import. The wasm imports none of them.
  ["updateGOT(origExports);", ""],
  // Indexes the whole function table, so that no function is added twice. All that are still added are new to it.
  ["updateTableMap(0,wasmTable.length)", ""],
  // Compiles a wrapper for each of 274 OpenGL and OpenAL functions, whose addresses only such libraries ask for.
  ["if(entry.value==-1){", "if(/^emscripten_[ga]l/.test(symName))entry.value=0;if(entry.value==-1){"],
];

export function withoutIdleLinking(script: string, wasm: Uint8Array): string {
  const found = fingerprint(script, wasm);
  if (found !== REVIEWED) {
    throw new Error(`Pyodide has changed (it is now ${found}), so web/build/linker.ts must be checked against it.`);
  }
  return SKIPPED.reduce((text, [stock, ours]) => {
    const parts = text.split(stock);
    if (parts.length !== 2) throw new Error(`Pyodide's script has "${stock}" ${parts.length - 1} times, not once.`);
    return parts.join(ours);
  }, script);
}
