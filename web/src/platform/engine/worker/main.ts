/**
 * The worker. It either starts Python and answers calls, or makes a snapshot and stops.
 * One worker never does both, so nothing of a table can get into a snapshot.
 */

import type { PyodideAPI } from "pyodide";
import type { Runtime } from "../assets";
import { type Boot, type FromWorker, inPlainWords, type Start, type ToWorker } from "../messages";
import type { Unread, Wire } from "../wire";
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

const refusal = (field: string, message: string): Wire => ({ json: JSON.stringify({ error: { field, message } }) });
const read = async (blob: Unread) => (blob instanceof Blob ? new Uint8Array(await blob.arrayBuffer()) : blob);

async function answer(op: string, args: Wire<Unread>): Promise<Wire> {
  const blobs = await Promise.all((args.blobs ?? []).map(read)).catch(() => undefined);
  if (!blobs) return refusal("file", "That file couldn’t be read. Choose it again.");
  try {
    return dispatch(op, { ...args, blobs });
  } catch (error) {
    // Python survives its own exceptions. After anything else it cannot be trusted, and the page starts another.
    if (!(error instanceof pyodide.ffi.PythonError)) throw error;
    console.error(error);
    return refusal("", `Handful couldn’t do that, through a fault of its own (${error.type}).`);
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
      const { id, op } = message;
      tell({ kind: "heard", id });
      return tell({ kind: "reply", id, ...(await answer(op, message)) });
    }
  }
}

self.onmessage = ({ data }: MessageEvent<ToWorker>) =>
  receive(data).catch((error) => {
    console.warn(error);
    tell({ kind: "failed", message: inPlainWords(error) });
  });
