import { useEffect, useRef, type ReactNode } from 'react';
import { useLabels } from '../provider/context.ts';
import { useDismiss } from '../shared/useDismiss.ts';
import { headingList, type TocHeading } from './headings.tsx';
import { useCurrentHeading } from './useCurrentHeading.ts';

export interface TableOfContentsProps {
  headings: TocHeading[];
}

/** A column beside the text in a wide window, and a bar above it in a narrow one. */
export function TableOfContents({ headings }: TableOfContentsProps): ReactNode {
  const labels = useLabels();
  const currentId = useCurrentHeading(headings);
  const bar = useDismiss();
  const column = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const view = column.current!;
    const link = currentId && view.querySelector<HTMLElement>('[aria-current]');
    if (link)
      view.scrollTop += link.getBoundingClientRect().top - view.getBoundingClientRect().top - view.clientHeight / 2;
  }, [currentId]);

  const list = headingList(headings, currentId);
  return (
    <nav className="md-toc" aria-label={labels.onThisPage}>
      <details ref={bar}>
        <summary>
          {labels.onThisPage}
          <span>{headings.find(({ id }) => id === currentId)?.text}</span>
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
