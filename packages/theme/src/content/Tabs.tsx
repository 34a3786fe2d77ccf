import { useEffect, useId, useLayoutEffect, useRef, useSyncExternalStore } from 'react';
import type { KeyboardEvent, ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { usePageState, useTheme } from '../provider/context.ts';
import { classes } from '../shared/classes.ts';
import { hashTarget } from '../shared/paths.ts';
import { TAB_KEY } from '../shared/storage-keys.ts';
import { store, useStored } from '../shared/stored.ts';
import { readTabs, type TabValue } from './tab-list.ts';

export interface TabsProps {
  /** Tabs with the same id stay in step across the site, and the choice is stored. */
  groupId?: string;
  /** The tab that is chosen at first, or null for none. Default: the item marked `default`, or the first. */
  defaultValue?: string | number | null;
  /** The tabs and their order, in place of the items' own labels. */
  values?: TabValue[];
  /** Keeps the choice in this query parameter; `true` uses the `groupId`. */
  queryString?: string | boolean;
  /** Renders only the chosen panel. */
  lazy?: boolean;
  /** A class for the outermost element. */
  className?: string;
  /** The `TabItem` elements. */
  children?: ReactNode;
}

/** The reader's tab, and what the query and the group's stored choice said when they were last looked at. */
interface Choice {
  value?: string;
  queried: string | null;
  stored: string | null;
}

const never = () => () => {};

/**
 * Shows one of several `TabItem` elements at a time. The arrow keys, Home and End move between the tabs. On paper and without
 * JavaScript, every panel is shown under its label.
 */
export default function Tabs({
  groupId,
  defaultValue,
  values,
  queryString,
  lazy,
  className,
  children,
}: TabsProps): ReactNode {
  const { location, navigate } = useTheme();
  const { tabs, strays } = readTabs(children, values);
  const id = useId();
  const root = useRef<HTMLDivElement>(null);
  const topBefore = useRef<number>(null);
  const hydrated = useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
  const stored = useStored(groupId && TAB_KEY + groupId);
  const parameter = queryString === true ? groupId : queryString;
  const query = new URLSearchParams(location.search);
  const queried = parameter ? query.get(parameter) : null;
  const exists = (wish: unknown): boolean => tabs.some(({ value }) => value === wish);

  // The group and the query move these tabs whenever they change to a value that is here.
  const name = `tabs ${tabs.map(({ value }) => value).join()}`;
  const [choice, setChoice] = usePageState<Choice>(name, { queried: null, stored: null });
  if (queried !== choice.queried || stored !== choice.stored) {
    const wishes = [queried !== choice.queried && queried, stored !== choice.stored && stored];
    setChoice({ value: wishes.find(exists) || choice.value, queried, stored });
  }
  const defaults = [defaultValue?.toString(), tabs.find((tab) => tab.default)?.value, tabs[0]?.value];
  const chosen = [choice.value, ...(defaultValue === null ? [] : defaults)].find(exists);

  function choose(value: string): void {
    topBefore.current = root.current!.getBoundingClientRect().top;
    setChoice({ ...choice, value });
    if (groupId) store(TAB_KEY + groupId, value);
    if (!parameter) return;
    query.set(parameter, value);
    navigate(`${location.pathname}?${query}${location.hash}`, { replace: true });
  }

  // Tabs further up change height too, which would move these from under the pointer.
  useLayoutEffect(() => {
    if (topBefore.current === null) return;
    scrollBy({ top: root.current!.getBoundingClientRect().top - topBefore.current, behavior: 'instant' });
    topBefore.current = null;
  });

  // A link to something in a closed panel opens that panel, though not again when the reader comes back to the page.
  const [followedHash, setFollowedHash] = usePageState<string | null>(`${name} hash`, null);
  useEffect(() => {
    if (followedHash === location.hash) return undefined;
    const frame = requestAnimationFrame(() => {
      setFollowedHash(location.hash);
      const target = hashTarget();
      const panel = [...root.current!.children].find((child) => child.matches('[hidden]') && child.contains(target));
      if (!panel) return;
      flushSync(() => setChoice((before) => ({ ...before, value: panel.getAttribute('data-value')! })));
      target!.scrollIntoView();
    });
    return () => cancelAnimationFrame(frame);
  }, [location.hash, followedHash, setFollowedHash, setChoice]);

  function onKeyDown(event: KeyboardEvent<HTMLElement>, index: number): void {
    const list = event.currentTarget.parentElement!;
    const forward = getComputedStyle(list).direction === 'rtl' ? -1 : 1;
    const to = { ArrowRight: index + forward, ArrowLeft: index - forward, Home: 0, End: -1 }[event.key];
    if (to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    const next = (to + tabs.length) % tabs.length;
    (list.children[next] as HTMLElement).focus();
    choose(tabs[next]!.value);
  }

  return (
    <>
      {strays}
      {/* Until hydration, the inline script's styles show the stored choice by `data-group`. */}
      <div ref={root} className={classes('md-tabs', className)} data-group={hydrated || lazy ? undefined : groupId}>
        <div role="tablist" className="md-needs-script" data-md-frame="">
          {tabs.map(({ value, label, attributes }, index) => (
            <button
              {...attributes}
              key={value}
              type="button"
              role="tab"
              id={`${id}t${index}`}
              data-value={value}
              aria-controls={`${id}p${index}`}
              aria-selected={value === chosen}
              tabIndex={value === (chosen ?? tabs[0]!.value) ? 0 : -1}
              onClick={() => choose(value)}
              onKeyDown={(event) => onKeyDown(event, index)}
            >
              {label ?? value}
            </button>
          ))}
        </div>
        {tabs.map((tab, index) => (
          <div
            key={tab.value}
            role="tabpanel"
            id={`${id}p${index}`}
            className={tab.className}
            data-value={tab.value}
            data-label={typeof tab.label === 'string' ? tab.label : tab.value}
            aria-labelledby={`${id}t${index}`}
            hidden={tab.value !== chosen}
          >
            {(!lazy || tab.value === chosen) && tab.children}
          </div>
        ))}
      </div>
    </>
  );
}
