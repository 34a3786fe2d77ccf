import { useEffect, useState, type ReactNode } from 'react';
import { Cards, type Card } from '../doc/Cards.tsx';
import { useTheme } from '../provider/context.ts';
import type { SearchHit } from '../provider/search.ts';
import { decode } from '../shared/paths.ts';
import { similarity } from './similarity.ts';

export interface NotFoundProps {
  /** Where the button leads. */
  homeHref?: string;
  /** The address that has no page. Its last part is searched for, to suggest pages. Default: the browser's. */
  path?: string;
}

const SUGGESTIONS = 4;
/** The hits from which the suggestions are chosen. */
const CANDIDATES = 40;

const withoutExtension = (path: string): string => decode(path).replace(/(\/index)?\.(html?|mdx?)$/, '');
const nameOf = (path: string): string => withoutExtension(path).split('/').findLast(Boolean) ?? '';

/** Only letters and digits are kept, so that nothing in an address is taken for query syntax. */
const wordsOf = (path: string): string =>
  nameOf(path)
    .match(/[\p{L}\p{N}]+/gu)
    ?.join(' ') ?? '';

function onePerPage(hits: SearchHit[]): Card[] {
  const cards = new Map<string, Card>();
  for (const { document } of hits) {
    const { u: href, t: title, s: pageTitle, b: breadcrumbs } = document;
    cards.set(href, { href, label: pageTitle ?? title, description: breadcrumbs.join(' › ') });
  }
  return [...cards.values()];
}

/** Search ranks pages by their text, but a mistyped address is most like the address that was meant. */
function closestFirst(cards: Card[], address: string): Card[] {
  const closeness = ({ href }: Card): number =>
    similarity(nameOf(href), nameOf(address)) + similarity(decode(href), withoutExtension(address));
  return cards.toSorted((a, b) => closeness(b) - closeness(a));
}

/** The page for an address that leads nowhere. If the `ThemeProvider` has a `search`, it suggests similar pages. */
export function NotFound({ homeHref = '/', path }: NotFoundProps): ReactNode {
  const { labels, Link, search } = useTheme();
  const [cards, setCards] = useState<Card[]>([]);

  useEffect(() => {
    const address = path ?? location.pathname;
    const words = wordsOf(address);
    if (!search || !words) return undefined;
    let isCurrent = true;
    search.client.search(search.versionPath, '', words, CANDIDATES).then(
      ({ hits }) => {
        if (isCurrent) setCards(closestFirst(onePerPage(hits), address).slice(0, SUGGESTIONS));
      },
      // The page is whole without suggestions.
      () => {},
    );
    return () => {
      isCurrent = false;
    };
  }, [search, path]);

  return (
    <main className="md-page md-prose md-status">
      <svg
        className="md-lost"
        viewBox="0 0 200 84"
        width={200}
        fill="none"
        stroke="var(--md-accent)"
        strokeWidth={3}
        strokeLinecap="round"
        aria-hidden
      >
        <circle cx="8" cy="50" r="6" />
        <path d="M14 50h34c22 0 14-36 38-36h14" />
        <path d="M110 14h6c24 0 16 28 38 28h14" strokeDasharray="0 9" />
        <path d="m180 35 14 14m0-14-14 14" />
      </svg>
      <h1>{labels.notFound}</h1>
      <p>{labels.notFoundHelp}</p>
      <Link className="md-button" data-primary href={homeHref}>
        {labels.home}
      </Link>
      {cards.length > 0 && (
        <>
          <h2>{labels.notFoundSuggestions}</h2>
          <Cards cards={cards} />
        </>
      )}
    </main>
  );
}
