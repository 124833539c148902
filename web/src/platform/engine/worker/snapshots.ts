/** Keeps one memory snapshot on the device, with the checksum that it must match before it is used. */
import { openCache, sha256, storeName } from "../assets";
import { pack, unpack } from "./sparse";

const CHECKSUM = "X-Sha256";

const address = (site: string, name: string) => `${site}snapshot?${encodeURIComponent(name)}`;

export async function readSnapshot(site: string, name: string): Promise<ArrayBuffer | undefined> {
  try {
    const cache = await openCache(storeName(site, "snapshot"));
    const response = await cache?.match(address(site, name));
    const bytes = await response?.arrayBuffer();
    return bytes && (await sha256(bytes)) === response?.headers.get(CHECKSUM) ? unpack(bytes) : undefined;
  } catch {
    return undefined;
  }
}

export async function writeSnapshot(site: string, name: string, memory: Uint8Array): Promise<void> {
  const bytes = pack(memory);
  const cache = await caches.open(storeName(site, "snapshot"));
  for (const old of await cache.keys()) await cache.delete(old);
  await cache.put(address(site, name), new Response(bytes, { headers: { [CHECKSUM]: await sha256(bytes) } }));
}
