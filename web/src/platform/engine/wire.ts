/** A value as it crosses to or from Python: JSON, with each run of bytes beside it and marked in it by its index. */

export interface Wire {
  json: string;
  blobs?: Uint8Array[];
}

export function toWire(value: unknown): Wire {
  const blobs: Uint8Array[] = [];
  const mark = (_: string, part: unknown) => (part instanceof Uint8Array ? { $bytes: blobs.push(part) - 1 } : part);
  return { json: JSON.stringify(value, mark), blobs };
}

export function fromWire({ json, blobs }: Wire) {
  return blobs?.length ? JSON.parse(json, (_, part) => blobs[part?.$bytes] ?? part) : JSON.parse(json);
}
