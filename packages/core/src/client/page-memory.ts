import { addressOf, elementAt } from './element-address.ts';
import { restoreElement, watchElements } from './element-state.ts';
import { presentEntry } from './history-entry.ts';
import { recordOf, storeRecords, type HistoryRecord } from './history-records.ts';
import { hold, onReaderInput } from './hold.ts';
import { valuesOf, type Visit } from './page-state.ts';
import { currentPosition, hashTarget, isInWindow, positionAt, scrollToHash, scrollToPosition } from './scroll.ts';

/** Brings a page back as it was left: its components' state, its fields and `details`, the focus and the position. */
export interface PageMemory {
  /** The visit that is on screen. */
  visit(): Visit;
  /** Notes the page as it is. Call it before the page or the history entry changes. */
  note(): void;
  /** Turns to the browser's present history entry. Call it before the page is drawn. */
  enter(isSamePage: boolean): void;
  /** Returns false if nothing was noted for this entry. Call it after the page is drawn. */
  restore(): boolean;
  /** Scrolls to the target of the hash, or to the top, and stays there while the page loads. */
  showHash(): void;
  /** Keeps in place the target to which the browser has scrolled. */
  holdHash(): void;
  /** Restores or holds the page that the browser has loaded, unless the reader is using it already. */
  resume(): void;
}

function takeOverScrolling(): void {
  history.scrollRestoration = 'manual';
}

function startVisit(key: string): Visit {
  return { key, saved: new Map(Object.entries(recordOf(key).values ?? {})), mounted: new Map() };
}

function focusedElement(): Element | undefined {
  const focused = document.activeElement;
  // A field of the frame, such as the search box, would open over the page.
  const isLeftOut = focused?.matches('body, dialog *, input:not([data-page] *)');
  return focused && !isLeftOut ? focused : undefined;
}

/** Returns a function that restores whatever has appeared on the page since its last call. */
function restorer({ scroll, focus, elements = [] }: HistoryRecord): () => void {
  let missing = elements;
  let unfocused = focus;
  return () => {
    missing = missing.filter((state) => !restoreElement(state));
    const target = unfocused && elementAt(unfocused);
    target?.focus({ preventScroll: true });
    if (target === document.activeElement) unfocused = undefined;
    if (scroll) scrollToPosition(scroll);
  };
}

export function createPageMemory(): PageMemory {
  const elementStates = watchElements();
  const first = presentEntry();
  let record = recordOf(first.key);
  let visit = startVisit(first.visit ?? first.key);
  /** Within a visit, Back moves the reader and undoes nothing that they have opened or typed. */
  let isNewVisit = true;
  let held: AbortController | undefined;
  let restoring: AbortController | undefined;
  let isInUse = false;
  onReaderInput(() => {
    isInUse = true;
  });
  const isRestoring = (): boolean => restoring?.signal.aborted === false;

  function holdWith(settle: () => void): AbortController {
    held?.abort();
    held = hold(settle);
    return held;
  }

  function noteOffset(): void {
    if (!isRestoring()) record.scroll = { top: scrollY };
  }

  function save(): void {
    memory.note();
    storeRecords();
  }

  const memory: PageMemory = {
    visit: () => visit,

    note() {
      recordOf(visit.key).values = valuesOf(visit);
      // The reader has changed nothing since, and the page may not be whole yet.
      if (isRestoring()) return;
      recordOf(visit.key).elements = elementStates();
      const focused = focusedElement();
      record.focus = focused && addressOf(focused);
      record.scroll = currentPosition();
    },

    enter(isSamePage) {
      takeOverScrolling();
      const entry = presentEntry(isSamePage ? visit.key : undefined);
      if (recordOf(entry.key) !== record) held?.abort();
      record = recordOf(entry.key);
      const visitKey = entry.visit ?? entry.key;
      isNewVisit = visitKey !== visit.key;
      if (isNewVisit) visit = startVisit(visitKey);
    },

    restore() {
      if (!record.scroll) return false;
      const elements = isNewVisit ? recordOf(visit.key).elements : [];
      restoring = holdWith(restorer({ ...record, elements }));
      return true;
    },

    showHash() {
      const { hash } = location;
      if (hashTarget(hash)) holdWith(() => scrollToHash(hash));
      else scrollToHash(hash);
    },

    holdHash() {
      const target = hashTarget(location.hash);
      if (!target || !isInWindow(target)) return;
      const position = positionAt(target);
      holdWith(() => scrollToPosition(position));
    },

    resume() {
      takeOverScrolling();
      if (isInUse) recordOf(visit.key).elements?.forEach(restoreElement);
      else if (!memory.restore()) memory.holdHash();

      // A hash that is typed into the address bar leaves the entry with no warning.
      addEventListener('scroll', noteOffset, { passive: true });
      // A phone may discard a hidden tab with no further event.
      document.addEventListener('visibilitychange', () => document.hidden && save());
      addEventListener('pageshow', takeOverScrolling);
      addEventListener('pagehide', () => {
        // The browser scrolls a reloaded page before any script could.
        history.scrollRestoration = 'auto';
        save();
      });
    },
  };
  return memory;
}
