import { useEffect, useState, type ReactNode } from 'react';
import { Cards, type Card } from '../doc/Cards.tsx';
import { useTheme } from '../provider/context.ts';
import { decode } from '../shared/paths.ts';

export interface NotFoundProps {
  /** Default `/`. */
  homeHref?: string;
  /** The address that has no page. Its last part is searched for, to suggest pages. Default: the browser's. */
  path?: string;
}

const SUGGESTIONS = 4;

/** Only letters and digits, so that nothing in an address is taken for query syntax. */
function wordsOf(path: string): string {
  const name = decode(path)
    .replace(/(\/index)?\.(html?|mdx?)$/, '')
    .split('/')
    .findLast(Boolean);
  return name?.match(/[\p{L}\p{N}]+/gu)?.join(' ') ?? '';
}

export function NotFound({ homeHref = '/', path }: NotFoundProps): ReactNode {
  const { labels, Link, search } = useTheme();
  const [cards, setCards] = useState<Card[]>([]);

  useEffect(() => {
    const words = wordsOf(path ?? location.pathname);
    if (!search || !words) return undefined;
    let current = true;
    search.client.search(search.versionPath, '', words, 4 * SUGGESTIONS).then(
      ({ hits }) => {
        const pages = hits.map(
          ({ document: { u, t, s, b } }) => [u, { href: u, label: s ?? t, description: b.join(' › ') }] as const,
        );
        if (current) setCards([...new Map(pages).values()].slice(0, SUGGESTIONS));
      },
      // The page is whole without suggestions.
      () => {},
    );
    return () => void (current = false);
  }, [search, path]);

  return (
    <main className="md-page md-prose md-status">
      <svg className="md-lost" viewBox="0 0 200 64" aria-hidden>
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
