/** How the build describes the site's files, and how a copy of one is known to be whole. */

export interface Asset {
  /** Relative to the site's folder. */
  path: string;
  size: number;
  sha256: string;
}

export interface Runtime {
  files: Record<"wasm" | "script" | "stdlib" | "wheel", Asset>;
  /** The header of Pyodide's lock file. Its list of packages is left behind. */
  lockInfo: object;
}

/** Other sites, and other copies of Handful, may share this origin, so every name carries the site's folder. */
export const storeName = (site: string, what: string) => `handful:${new URL(site).pathname}:${what}`;

export const hex = (bytes: Uint8Array) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

export async function sha256(bytes: BufferSource): Promise<string> {
  return hex(new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)));
}

/** Over plain http there is no `crypto.subtle`, and the size has to do. */
export async function isWhole(asset: Asset, bytes: BufferSource): Promise<boolean> {
  return bytes.byteLength === asset.size && (!crypto.subtle || (await sha256(bytes)) === asset.sha256);
}

/** Undefined where there is no cache: over plain http, in a sandboxed frame, in some private windows. */
export async function openCache(name: string): Promise<Cache | undefined> {
  try {
    return await caches.open(name);
  } catch {
    return undefined;
  }
}

/** The cache's copy of a file, unless it is missing, unreadable or damaged. */
export async function storedCopy(cache: Cache | undefined, site: string, asset: Asset) {
  try {
    const response = await cache?.match(site + asset.path, { ignoreVary: true });
    const bytes = await response?.arrayBuffer();
    return response && bytes && (await isWhole(asset, bytes)) ? { bytes, headers: response.headers } : undefined;
  } catch {
    return undefined;
  }
}
