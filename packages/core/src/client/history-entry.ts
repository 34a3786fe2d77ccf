/** The router's part of `history.state`. */
export interface HistoryEntry {
  key: string;
  /** The key of the visit's first entry, where that is another one. */
  visit?: string;
}

const KEY_LENGTH = 6;

function newKey(): string {
  const number = Math.floor(Math.random() * 36 ** KEY_LENGTH);
  return number.toString(36).padStart(KEY_LENGTH, '0');
}

/** False for an entry that has just been made, by the router or by a link within the page. */
export const isKnownEntry = (): boolean => Boolean((history.state as Partial<HistoryEntry> | null)?.key);

/** The browser's present entry. A new one gets a key, and joins `visit`. */
export function presentEntry(visit?: string): HistoryEntry {
  if (!isKnownEntry()) history.replaceState({ ...history.state, key: newKey(), visit }, '');
  return history.state as HistoryEntry;
}
