/**
 * Most of Python's memory is zeros, and reading and checking them would be much of a return visit.
 * The packed form is the length in four bytes, one byte a page saying whether it is kept, and then the kept pages.
 */
const PAGE = 4096;
const HEADER = 4;

const pagesIn = (length: number) => Math.ceil(length / PAGE);
const page = (bytes: Uint8Array, index: number) => bytes.subarray(index * PAGE, (index + 1) * PAGE);

export function pack(bytes: Uint8Array): Uint8Array<ArrayBuffer> {
  const pages = Array.from({ length: pagesIn(bytes.length) }, (_, index) => page(bytes, index));
  const isKept = pages.map((content) => content.some((byte) => byte !== 0));
  const kept = pages.filter((_, index) => isKept[index]);
  const start = HEADER + pages.length;
  const packed = new Uint8Array(start + kept.reduce((sum, content) => sum + content.length, 0));
  new DataView(packed.buffer).setUint32(0, bytes.length);
  packed.set(isKept.map(Number), HEADER);
  for (const [index, content] of kept.entries()) packed.set(content, start + index * PAGE);
  return packed;
}

export function unpack(packed: ArrayBuffer): ArrayBuffer {
  const bytes = new Uint8Array(new DataView(packed).getUint32(0));
  const isKept = new Uint8Array(packed, HEADER, pagesIn(bytes.length));
  const kept = new Uint8Array(packed, HEADER + isKept.length);
  let next = 0;
  for (const [index, flag] of isKept.entries()) if (flag) bytes.set(page(kept, next++), index * PAGE);
  return bytes.buffer;
}
