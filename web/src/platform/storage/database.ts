/**
 * Tables in IndexedDB, as docs/formats.md describes. A table's records are only ever added to.
 *
 * The transaction in `append` is the lock between tabs: it saves only if the caller has seen every earlier record, so
 * no two actions share a counter. Unlike Web Locks, that also works over plain http.
 */
import { type DBSchema, type IDBPDatabase, openDB } from "idb";

export interface TableRow {
  id: string;
  name: string;
  writer: string;
  counter: number;
  /** When it was deleted. It can be brought back until it is purged. */
  deleted?: number;
}

export interface Saved {
  position: number;
  record: unknown;
}

interface Schema extends DBSchema {
  tables: { key: string; value: TableRow };
  records: { key: [string, number]; value: unknown };
  aside: { key: [string, number]; value: unknown };
  device: { key: string; value: string };
}

const SET_ASIDE = "aside";
const OPEN_WITHIN_MS = 8000;
const RETRY_AFTER_MS = [50, 250];
export const DAYS_KEPT = 30;
const PURGE_AFTER_MS = DAYS_KEPT * 24 * 60 * 60 * 1000;

let connection: Promise<IDBPDatabase<Schema>> | undefined;
let failing = false;

function disconnect(): void {
  connection?.then((db) => db.close()).catch(() => {});
  connection = undefined;
}

function connect(): Promise<IDBPDatabase<Schema>> {
  connection ??= new Promise((resolve, reject) => {
    setTimeout(() => reject(new DOMException("Storage didn’t answer.", "TimeoutError")), OPEN_WITHIN_MS);
    openDB<Schema>("handful", 1, {
      upgrade(db) {
        for (const store of ["tables", "records", "aside", "device"] as const) db.createObjectStore(store);
      },
      blocking: disconnect,
      terminated: disconnect,
    }).then(resolve, reject);
  });
  return connection;
}

/** Safari drops connections in background tabs, so a failure is tried again on a new one. */
async function withDatabase<T>(work: (db: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  const pauses = failing ? [] : [...RETRY_AFTER_MS];
  for (;;) {
    try {
      const result = await work(await connect());
      failing = false;
      return result;
    } catch (error) {
      // A database that never opened stays failed for this page: waiting for it again would hold up every roll.
      const timedOut = error instanceof DOMException && error.name === "TimeoutError";
      const pause = timedOut ? undefined : pauses.shift();
      if (!timedOut) disconnect();
      failing = pause === undefined;
      if (failing) throw error;
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }
}

const after = (table: string, position: number) => IDBKeyRange.bound([table, position], [table, Infinity], true);

const isRow = (row: TableRow | undefined): row is TableRow =>
  /^[0-9a-f]{10}$/.test(row?.writer ?? "") && Number.isSafeInteger(row?.counter) && typeof row?.name === "string";

/** The id of the table in use. The first tab ever to ask makes `proposed` that table. */
export function currentTable(proposed: string): Promise<string> {
  return withDatabase(async (db) => {
    const { store, done } = db.transaction("device", "readwrite");
    const choose = async () => {
      const current = await store.get("current");
      if (typeof current === "string" && /^[0-9a-f]{16}$/.test(current)) return current;
      await store.put(proposed, "current");
      return proposed;
    };
    return (await Promise.all([choose(), done]))[0];
  });
}

export const setCurrentTable = (id: string) => withDatabase((db) => db.put("device", id, "current"));

export function read(table: string, seen: number): Promise<{ row?: TableRow; saved: Saved[]; wiped: boolean }> {
  return withDatabase(async (db) => {
    const transaction = db.transaction(["tables", "records"]);
    const records = transaction.objectStore("records");
    const [row, keys, values, lastSeen] = await Promise.all([
      transaction.objectStore("tables").get(table),
      records.getAllKeys(after(table, seen)),
      records.getAll(after(table, seen)),
      records.getKey([table, seen]),
      transaction.done,
    ]);
    const saved = keys.map(([, position], index) => ({ position, record: values[index] }));
    return { row: isRow(row) ? row : undefined, saved, wiped: seen > 0 && !lastSeen };
  });
}

export const isSetAside = (record: unknown) => record === SET_ASIDE;

/** False, with nothing saved, if `seen` is no longer the table's last record. */
export function append(row: TableRow, seen: number, records: unknown[]): Promise<boolean> {
  return withDatabase(async (db) => {
    const transaction = db.transaction(["tables", "records", "device"], "readwrite");
    const store = transaction.objectStore("records");
    const save = async () => {
      const last = (await store.openKeyCursor(after(row.id, 0), "prev"))?.key[1] ?? 0;
      // An earlier try may have gone through just before its connection dropped.
      if (last !== seen) return (await store.get([row.id, seen + records.length])) === records.at(-1);
      const device = transaction.objectStore("device");
      const wasWiped = seen === 0 && !(await device.get("current"));
      const writes: Promise<unknown>[] = wasWiped ? [device.put(row.id, "current")] : [];
      try {
        for (const [index, record] of records.entries()) writes.push(store.add(record, [row.id, seen + 1 + index]));
        writes.push(transaction.objectStore("tables").put(row, row.id));
      } catch (error) {
        transaction.abort();
        await Promise.allSettled(writes);
        throw error;
      }
      await Promise.all(writes);
      return true;
    };
    return (await Promise.all([save(), transaction.done]))[0];
  });
}

export function setAside(table: string, damaged: Saved[]): Promise<unknown> {
  return withDatabase((db) => {
    const transaction = db.transaction(["records", "aside"], "readwrite");
    const moves = damaged.flatMap(({ position, record }) => [
      transaction.objectStore("aside").put(record, [table, position]),
      transaction.objectStore("records").put(SET_ASIDE, [table, position]),
    ]);
    return Promise.all([...moves, transaction.done]);
  });
}

export const readAside = (table: string) => withDatabase((db) => db.getAll("aside", after(table, 0)));

export function amendRow(table: string, change: Partial<TableRow>): Promise<unknown> {
  return withDatabase((db) => {
    const { store, done } = db.transaction("tables", "readwrite");
    const amend = store.get(table).then((row) => row && store.put({ ...row, ...change }, table));
    return Promise.all([amend, done]);
  });
}

export type Listed = Pick<TableRow, "id" | "name" | "deleted">;

/** Every table. Those that were deleted long enough ago are purged here instead. */
export function listTables(): Promise<Listed[]> {
  return withDatabase(async (db) => {
    const listed: Listed[] = [];
    for (const id of await db.getAllKeys("tables")) {
      const row = await db.get("tables", id);
      if (!isRow(row)) listed.push({ id, name: "Unnamed table" });
      else if (!row.deleted || Date.now() - row.deleted <= PURGE_AFTER_MS) listed.push({ ...row, id });
      else {
        const purge = db.transaction(["tables", "records", "aside"], "readwrite");
        const stores = (["records", "aside"] as const).map((name) => purge.objectStore(name).delete(after(id, 0)));
        await Promise.all([...stores, purge.objectStore("tables").delete(id), purge.done]);
      }
    }
    return listed;
  });
}
