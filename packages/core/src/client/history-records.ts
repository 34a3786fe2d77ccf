import type { ElementAddress } from './element-address.ts';
import type { ElementState } from './element-state.ts';
import type { ScrollPosition } from './scroll.ts';

/** What is kept for one history entry. Readers' browsers hold it: another shape needs a new version in the key. */
export interface HistoryRecord {
  scroll?: ScrollPosition;
  focus?: ElementAddress;
  /** The values of `usePageState`. They and `elements` are kept with the first entry of a visit. */
  values?: Record<string, unknown>;
  elements?: ElementState[];
}

const STORAGE_KEY = 'mapdocs.history.v1';
/** The earlier format, which holds only each entry's scroll offset. It is read and never written. */
const OFFSETS_KEY = 'mapdocs.scroll.v1';
const KEPT_RECORDS = 100;

/** The records that this document has used, oldest first. Other documents of the tab store theirs beside them. */
const records = new Map<string, HistoryRecord>();

function readStored<Value>(storageKey: string): Map<string, Value> {
  try {
    return new Map(JSON.parse(sessionStorage.getItem(storageKey) ?? '[]') as [string, Value][]);
  } catch {
    return new Map();
  }
}

function storedRecord(key: string): HistoryRecord | undefined {
  const top = readStored<number>(OFFSETS_KEY).get(key);
  return readStored<HistoryRecord>(STORAGE_KEY).get(key) ?? (top === undefined ? undefined : { scroll: { top } });
}

/** The record of a history entry, to read and to change. */
export function recordOf(key: string): HistoryRecord {
  const record = records.get(key) ?? storedRecord(key) ?? {};
  records.delete(key);
  records.set(key, record);
  return record;
}

export function storeRecords(): void {
  const others = [...readStored<HistoryRecord>(STORAGE_KEY)].filter(([key]) => !records.has(key));
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify([...others, ...records].slice(-KEPT_RECORDS)));
  } catch {
    // Where storage is blocked or full, the records last as long as the document.
  }
}
