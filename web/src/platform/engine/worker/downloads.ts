/** Gets the runtime's files, all at once, from the device where it can. Nothing is used or kept unless it is whole. */
import type { PyodideAPI } from "pyodide";
import { type Asset, isWhole, openCache, type Runtime, storedCopy, storeName } from "../assets";
import { StartFailure } from "../messages";

const CANNOT_COMPILE =
  "This browser can’t run the rules. Handful needs Safari 16.4, Chrome 112, Firefox 115 or newer, " +
  "with WebAssembly switched on.";

const BROKEN_DOWNLOAD = "The download of the rules broke off. Check your connection.";

const missingFile = (path: string, status: number) =>
  new StartFailure(`The site didn’t send ${path} (error ${status}). If Retry doesn’t help, reload the page.`);

const damagedFile = (path: string) => new StartFailure(`The file ${path} arrived damaged.`);

interface PyodideScript {
  loadPyodide(options: object): Promise<PyodideAPI>;
  createPyodideModule: unknown;
}

export interface Files {
  wasm: WebAssembly.Module;
  script: PyodideScript;
  stdlib: ArrayBuffer;
  wheel: ArrayBuffer;
  wheelIsNew: boolean;
  /** Settles once the downloads are in the cache, or have failed to get there. */
  kept: Promise<unknown>;
}

type OnChunk = (chunk: Uint8Array) => void;

function brokenOff(): never {
  throw new StartFailure(BROKEN_DOWNLOAD);
}

async function download(site: string, asset: Asset, refetch: boolean, onChunk: OnChunk): Promise<ArrayBuffer> {
  // A file's name holds its fingerprint, so any copy that the browser has is current.
  const response = await fetch(site + asset.path, { cache: refetch ? "reload" : "force-cache" }).catch(brokenOff);
  if (!response.ok || !response.body) throw missingFile(asset.path, response.status);
  const reader = response.body.getReader();
  const bytes = new Uint8Array(asset.size);
  let filled = 0;
  for (;;) {
    const { value: chunk } = await reader.read().catch(brokenOff);
    if (!chunk) break;
    if (filled + chunk.length > asset.size) throw damagedFile(asset.path);
    bytes.set(chunk, filled);
    filled += chunk.length;
    onChunk(chunk);
  }
  if (filled < asset.size || !(await isWhole(asset, bytes))) throw damagedFile(asset.path);
  return bytes.buffer;
}

/** Compiles wasm as its chunks arrive, under the right MIME type whatever the host called it. */
function streamingCompiler() {
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
  const writer = writable.getWriter();
  const headers = { "Content-Type": "application/wasm" };
  const compiled = WebAssembly.compileStreaming(new Response(readable, { headers })).catch(() => undefined);
  return {
    add: (chunk: Uint8Array) => void writer.write(chunk).catch(() => {}),
    finish() {
      writer.close().catch(() => {});
      return compiled;
    },
  };
}

async function importScript(bytes: ArrayBuffer, address: string): Promise<PyodideScript> {
  const blob = URL.createObjectURL(new Blob([bytes], { type: "text/javascript" }));
  // In a sandboxed frame WebKit counts even the worker's own blob as foreign, so there the address is imported.
  return import(blob).catch(() => import(address)).finally(() => URL.revokeObjectURL(blob));
}

const inflate = (bytes: ArrayBuffer) =>
  new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();

export async function getFiles(
  site: string,
  assets: Runtime["files"],
  refetch: boolean,
  onProgress: (loaded: number, total: number) => void,
): Promise<Files> {
  const cache = await openCache(storeName(site, "runtime"));
  const total = Object.values(assets).reduce((sum, asset) => sum + asset.size, 0);
  const downloaded = new Map<Asset, Promise<unknown> | undefined>();
  let loaded = 0;

  function count(bytes: number) {
    loaded += bytes;
    onProgress(loaded, total);
  }

  async function get(asset: Asset, onChunk?: OnChunk): Promise<ArrayBuffer> {
    const copy = await storedCopy(cache, site, asset);
    if (copy) {
      count(asset.size);
      return copy.bytes;
    }
    const bytes = await download(site, asset, refetch, (chunk) => {
      count(chunk.length);
      onChunk?.(chunk);
    });
    downloaded.set(
      asset,
      cache?.put(site + asset.path, new Response(bytes)).catch(() => {}),
    );
    return bytes;
  }

  async function getWasm(): Promise<WebAssembly.Module> {
    let compiler: ReturnType<typeof streamingCompiler> | undefined;
    const bytes = await get(assets.wasm, (chunk) => {
      compiler ??= streamingCompiler();
      compiler.add(chunk);
    });
    try {
      return (await compiler?.finish()) ?? (await WebAssembly.compile(bytes));
    } catch {
      throw new StartFailure(CANNOT_COMPILE);
    }
  }

  const [wasm, script, stdlib, wheel] = await Promise.all([
    getWasm(),
    get(assets.script).then((bytes) => importScript(bytes, site + assets.script.path)),
    get(assets.stdlib).then(inflate),
    get(assets.wheel).then(inflate),
  ]);
  return {
    wasm,
    script,
    stdlib,
    wheel,
    wheelIsNew: downloaded.has(assets.wheel),
    kept: Promise.all(downloaded.values()),
  };
}
