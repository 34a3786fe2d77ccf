import { useEffect, useRef, type ReactNode } from 'react';
import { useLabels } from '../provider/context.ts';
import { isolated } from '../shared/isolated.tsx';
import { useDropdown } from '../shared/useDropdown.ts';
import { headingList, type TocHeading } from './headings.tsx';
import { useCurrentHeading } from './useCurrentHeading.ts';

export interface TableOfContentsProps {
  /** The headings in the page's order. Their levels decide how they nest. */
  headings: TocHeading[];
  /** The language of the headings, where it is not the document's. */
  lang?: string;
}

/**
 * Lists a page's headings, and marks the one whose section is being read. It is a column beside the text in a wide
 * window, and a bar above the text in a narrow one.
 */
export function TableOfContents({ headings, lang }: TableOfContentsProps): ReactNode {
  const labels = useLabels();
  const currentId = useCurrentHeading(headings);
  const bar = useDropdown();
  const column = useRef<HTMLDivElement>(null);

  // A long column scrolls, so that the current heading stays in its middle.
  useEffect(() => {
    const view = column.current!;
    const link = currentId && view.querySelector<HTMLElement>('[aria-current]');
    if (!link) return;
    const linkOffset = link.getBoundingClientRect().top - view.getBoundingClientRect().top;
    view.scrollTop += linkOffset - view.clientHeight / 2;
  }, [currentId]);

  const list = headingList(headings, currentId, lang);
  return (
    <nav className="md-toc" data-md-frame="" aria-label={labels.onThisPage}>
      <details ref={bar}>
        <summary>
          {labels.onThisPage}
          <span lang={lang}>{isolated(headings.find(({ id }) => id === currentId)?.text ?? '')}</span>
        </summary>
        <div className="md-popover">{list}</div>
      </details>
      <div ref={column}>
        <p className="md-eyebrow">{labels.onThisPage}</p>
        {list}
      </div>
    </nav>
  );
}
