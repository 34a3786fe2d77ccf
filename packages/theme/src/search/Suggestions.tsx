import { useSearch } from '@mapdocs/search/react';
import { useEffect, useState, type ComponentProps, type ReactNode, type RefObject } from 'react';
import { fill } from '../labels/fill.ts';
import { useTheme } from '../provider/context.ts';
import type { SearchSetup } from '../provider/search.ts';
import { classes } from '../shared/classes.ts';
import type { SearchContext } from './context.ts';
import { HitSummary } from './HitSummary.tsx';
import { SearchStatus } from './SearchStatus.tsx';
import { hitUrl, resultsUrl } from './urls.ts';

export interface SuggestionsProps {
  /** Of the listbox. */
  id: string;
  inputRef: RefObject<HTMLInputElement | null>;
  setup: SearchSetup;
  context?: SearchContext;
  query: string;
  isOpen: boolean;
  setOpen(isOpen: boolean): void;
}

const LIMIT = 8;

/** The combobox's popup, and the keys and ARIA state of its input, which so cost nothing until someone searches. */
export default function Suggestions({
  id,
  inputRef,
  setup,
  context,
  query,
  isOpen,
  setOpen,
}: SuggestionsProps): ReactNode {
  const { labels, Link, navigate } = useTheme();
  const state = useSearch(setup.client, query, {
    versionPath: setup.versionPath,
    context: context?.path,
    limit: LIMIT,
  });
  const { status, hits } = state;
  const isShown = isOpen && status !== 'idle';
  const isEmpty = status === 'ready' && hits.length === 0;

  const allUrl = resultsUrl(setup, query, isEmpty ? '' : context?.path);
  const allLabel = context
    ? fill(isEmpty ? labels.searchSeeAllOutside : labels.searchSeeAllWithin, { context: context.label })
    : labels.searchSeeAll;
  const urls = isEmpty && !context ? [] : [...hits.map(hitUrl), allUrl];

  const [picked, setPicked] = useState<{ hits: unknown; query: string; at: number }>();
  const active = picked?.hits === hits && picked.query === query ? picked.at : -1;
  // Until the reader picks, Enter takes the best hit, but never one of an earlier query. It is not announced as active,
  // which would talk over a screen reader's echo of the typing.
  const target = active < 0 && status === 'ready' && hits.length > 0 ? 0 : active;
  const pick = (at: number): void => setPicked({ hits, query, at });

  useEffect(() => {
    const input = inputRef.current!;
    input.setAttribute('aria-expanded', String(isShown && urls.length > 0));
    if (isShown && active >= 0) input.setAttribute('aria-activedescendant', `${id}-${active}`);
    else input.removeAttribute('aria-activedescendant');
  }, [inputRef, id, isShown, active, urls.length]);

  // Not on blur: putting a phone's keyboard away to see more suggestions should not close them.
  useEffect(() => {
    const dismiss = ({ target }: Event): unknown => inputRef.current?.form?.contains(target as Node) || setOpen(false);
    const types = ['pointerdown', 'touchstart', 'focusin'];
    for (const type of types) document.addEventListener(type, dismiss, { passive: true });
    return () => types.forEach((type) => document.removeEventListener(type, dismiss));
  }, [inputRef, setOpen]);

  function leave(): void {
    setOpen(false);
    inputRef.current!.blur();
  }

  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      // These keys belong to an input method while it composes. Safari tells so only by the key code.
      if (event.isComposing || event.keyCode === 229 || status === 'idle') return;
      if (event.key === 'Enter') {
        navigate((isShown && urls[target]) || allUrl);
        leave();
      } else if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
        if (isShown && urls.length > 0) {
          const next = event.key === 'ArrowDown' ? (active + 1) % urls.length : (active > 0 ? active : urls.length) - 1;
          pick(next);
          document.getElementById(`${id}-${next}`)?.scrollIntoView({ block: 'nearest' });
        }
        setOpen(true);
      } else return;
      event.preventDefault();
    }
    const input = inputRef.current!;
    input.addEventListener('keydown', onKey);
    return () => input.removeEventListener('keydown', onKey);
  });

  const option = (at: number): ComponentProps<'a'> & { href: string } => ({
    id: `${id}-${at}`,
    href: urls[at]!,
    className: classes(at < hits.length ? 'md-search-hit' : 'md-search-all', at === target && 'md-search-target'),
    role: 'option',
    tabIndex: -1,
    'aria-selected': at === active,
    onMouseMove: () => at !== active && pick(at),
    onClick: (event) => !event.ctrlKey && !event.metaKey && leave(),
  });

  return (
    // A press leaves the focus in the input, as the combobox pattern asks.
    <div className="md-popover md-search-popup" hidden={!isShown} onMouseDown={(event) => event.preventDefault()}>
      <SearchStatus state={state} limit={LIMIT} />
      <div id={id} role="listbox" aria-label={labels.searchSuggestions} hidden={urls.length === 0}>
        {hits.map((hit, at) => (
          <Link key={at} {...option(at)}>
            <HitSummary hit={hit} />
          </Link>
        ))}
        {urls.length > 0 && <Link {...option(hits.length)}>{allLabel}</Link>}
      </div>
    </div>
  );
}
