import { createContext, useContext, useLayoutEffect, useRef, useState } from 'react';
import type { Dispatch, RefObject, SetStateAction } from 'react';

/** One stay on a page. Links within the page and changes of its query add history entries to the same visit. */
export interface Visit {
  /** The key of its first history entry. */
  key: string;
  /** The values that the page was left with, until a component takes them. */
  saved: Map<string, unknown>;
  /** The present values of the mounted components. */
  mounted: Map<string, RefObject<unknown>>;
}

export const VisitContext = createContext<Visit | undefined>(undefined);

/** Components that use the same name are numbered in the order in which they mount. */
function freeSlot({ mounted }: Visit, name: string): string {
  let index = 0;
  while (mounted.has(`${index}:${name}`)) index++;
  return `${index}:${name}`;
}

/**
 * Like `useState`, but Back, Forward and reload bring back the value that the page was left with. It replaces `initial`
 * right after the first render. The value must be JSON; when its shape changes, change `name` too.
 */
export function usePageState<Value>(name: string, initial: Value): [Value, Dispatch<SetStateAction<Value>>] {
  const visit = useContext(VisitContext);
  const [value, setValue] = useState(initial);
  const latest = useRef(value);

  useLayoutEffect(() => {
    latest.current = value;
  }, [value]);

  useLayoutEffect(() => {
    if (!visit) return undefined;
    const slot = freeSlot(visit, name);
    // oxlint-disable-next-line react/set-state-in-effect -- the first render must equal the prerendered page
    if (visit.saved.has(slot)) setValue(visit.saved.get(slot) as Value);
    visit.saved.delete(slot);
    visit.mounted.set(slot, latest);
    return () => void visit.mounted.delete(slot);
  }, [visit, name]);

  return [value, setValue];
}

export function valuesOf({ saved, mounted }: Visit): Record<string, unknown> {
  const values = Object.fromEntries(saved);
  for (const [slot, { current }] of mounted) values[slot] = current;
  return values;
}
