import type { ReactNode } from 'react';
import type { SearchHit } from '../provider/search.ts';
import { Icon } from '../shared/Icon.tsx';
import { splitAtTerms } from './split-terms.ts';

const PAGE = 'M14 3H7a2 2 0 0 0-2 2v14a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2V8zv5h5M9 13h6M9 17h4';
const SECTION = 'M5 9h15M4 15h15M10 4 8 20M16 4l-2 16';

/** What a hit is, where it is and why it matched. */
export function HitSummary({ hit: { document, snippet, terms } }: { hit: SearchHit }): ReactNode {
  // Every second piece is a term.
  const marked = (text: string): ReactNode[] =>
    splitAtTerms(text, terms).map((piece, index) => (index % 2 ? <mark key={index}>{piece}</mark> : piece));
  const breadcrumbs = [...document.b, ...(document.s ? [document.s] : [])].join(' › ');
  return (
    <>
      <Icon path={document.h ? SECTION : PAGE} />
      <strong>
        <bdi>{marked(document.t)}</bdi>
      </strong>{' '}
      {snippet && (
        <span>
          <bdi>{marked(snippet)}</bdi>
        </span>
      )}{' '}
      {breadcrumbs && (
        <small>
          <bdi>{breadcrumbs}</bdi>
        </small>
      )}
    </>
  );
}
