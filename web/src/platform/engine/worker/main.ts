/**
 * The worker. It either starts Python and answers calls, or makes a snapshot and stops.
 * One worker never does both, so nothing of a table can get into a snapshot.
 */

import type { PyodideAPI } from "pyodide";
import type { Runtime } from "../assets";
import { type Boot, type FromWorker, inPlainWords, type Records, type Start, type ToWorker } from "../messages";
import { toWire, type Wire } from "../wire";
import { getFiles } from "./downloads";
import { type Dispatch, installWheel, mountWheel, openPackage, startPython, wakeFromSnapshot } from "./python";
import { readSnapshot, writeSnapshot } from "./snapshots";

/** Filled in by the build. */
declare const RUNTIME: Runtime;

const PROGRESS_EVERY_MS = 80;

let pyodide: PyodideAPI;
let dispatch: Dispatch;
let onPermission: (allowed: boolean) => void;
let lastProgress = -Infinity;

const tell = (message: FromWorker) => postMessage(message);

function tellProgress(loaded: number, total: number): void {
  if (loaded < total && performance.now() - lastProgress < PROGRESS_EVERY_MS) return;
  lastProgress = performance.now();
  tell({ kind: "progress", loaded, total });
}

/** The page first writes down that a restore has begun, in case it takes the whole tab with it. */
function mayRestore(): Promise<boolean> {
  return new Promise((resolve) => {
    onPermission = resolve;
    tell({ kind: "found-snapshot" });
  });
}

async function start({ site, refetch, snapshot }: Start): Promise<Boot> {
  const [files, memory] = await Promise.all([
    getFiles(site, RUNTIME.files, refetch, tellProgress),
    snapshot && readSnapshot(site, snapshot),
  ]);
  if (memory && (await mayRestore())) {
    pyodide = await startPython(site, RUNTIME, files, { _loadSnapshot: memory });
    dispatch = wakeFromSnapshot(pyodide);
    return "snapshot";
  }
  pyodide = await startPython(site, RUNTIME, files);
  if (files.wheelIsNew) await installWheel(pyodide, RUNTIME);
  else mountWheel(pyodide, RUNTIME);
  dispatch = openPackage(pyodide);
  await files.kept;
  return files.wheelIsNew ? "installed" : "stored";
}

async function makeSnapshot(site: string, name: string): Promise<void> {
  const files = await getFiles(site, RUNTIME.files, false, () => {});
  pyodide = await startPython(site, RUNTIME, files, { _makeSnapshot: true });
  mountWheel(pyodide, RUNTIME);
  openPackage(pyodide);
  await writeSnapshot(site, name, pyodide.makeMemorySnapshot());
}

function answer(op: string, args: Wire, records?: Records): Wire {
  try {
    return dispatch(op, args, records);
  } catch (error) {
    // Python survives its own exceptions. After anything else it cannot be trusted, and the page starts another.
    if (!(error instanceof pyodide.ffi.PythonError)) throw error;
    console.error(error);
    const message = `Handful couldn’t do that, through a fault of its own (${error.type}).`;
    return toWire({ error: { field: "", message } });
  }
}

async function receive(message: ToWorker): Promise<void> {
  // Pyodide leaves out code that crashes iOS 18. An iPad says that it is a Mac, and Pyodide tells them apart by this.
  if ("touchPoints" in message) Object.defineProperty(navigator, "maxTouchPoints", { value: message.touchPoints });
  switch (message.kind) {
    case "start":
      return tell({ kind: "ready", boot: await start(message) });
    case "may-restore":
      return onPermission(message.allowed);
    case "make-snapshot":
      await makeSnapshot(message.site, message.snapshot);
      return tell({ kind: "snapshot-made" });
    case "call": {
      const { id, op, args, blobs, records } = message;
      tell({ kind: "heard", id });
      return tell({ kind: "reply", id, ...answer(op, { json: args, blobs }, records) });
    }
  }
}

self.onmessage = ({ data }: MessageEvent<ToWorker>) =>
  receive(data).catch((error) => {
    console.warn(error);
    tell({ kind: "failed", message: inPlainWords(error) });
  });
