/**
 * A value as it crosses to or from Python: JSON, with each run of bytes beside it and marked in it by its index.
 * The `records` of a call or its reply are beside it too. One that isn't text is null.
 */

export interface Wire<Bytes = Uint8Array> {
  json: string;
  blobs?: Bytes[];
  records?: (string | null)[];
}

/** A file stays a Blob until the worker reads it, so the page never holds or copies its bytes. */
export type Unread = Uint8Array | Blob;

export function toWire(value: object): Wire<Unread> {
  const { records, ...rest } = value as Pick<Wire, "records">;
  const blobs: Unread[] = [];
  const mark = (_: string, part: unknown) =>
    part instanceof Uint8Array || part instanceof Blob ? { $bytes: blobs.push(part) - 1 } : part;
  return { json: JSON.stringify(rest, mark), blobs, records };
}

export function fromWire({ json, blobs, records }: Wire) {
  const reply = blobs?.length ? JSON.parse(json, (_, part) => blobs[part?.$bytes] ?? part) : JSON.parse(json);
  if (records) reply.ok.records = records;
  return reply;
}
