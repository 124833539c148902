/** A storage that lasts as long as the page: an embed's, and a unit test's. */
import type { TableRow } from "./database";
import type { Storage } from "./storage";

export function inMemory(): Storage {
  const settings = new Map<string, string>();
  const tables = new Map<string, { row: TableRow; records: unknown[] }>();
  let current: string | undefined;
  return {
    tables: {
      currentTable: async (proposed) => (current ??= proposed),
      setCurrentTable: async (id) => (current = id),
      async read(id, seen) {
        const { row, records = [] } = tables.get(id) ?? {};
        const saved = records.slice(seen).map((record, index) => ({ position: seen + 1 + index, record }));
        return { row, saved, wiped: false };
      },
      async append(row, seen, added) {
        const records = tables.get(row.id)?.records ?? [];
        if (records.length !== seen) return false;
        tables.set(row.id, { row, records: records.concat(added) });
        return true;
      },
      amendRow: async (id, change) => Object.assign(tables.get(id)?.row ?? {}, change),
      listTables: async () => [...tables.values()].map(({ row }) => row),
      // Memory doesn't damage records.
      setAside: async () => {},
      readAside: async () => [],
    },
    settings: { read: (name) => settings.get(name) ?? null, write: (name, text) => settings.set(name, text) },
    tellOtherTabs() {},
    onOtherTab() {},
    persist: async () => false,
  };
}
