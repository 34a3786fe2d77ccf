import type { ReactNode } from 'react';
import { breakable } from '../shared/breakable.tsx';
import { isolated } from '../shared/isolated.tsx';

export type TocHeading = {
  id: string;
  level: number;
  text: string;
  /** In place of `text`, where the heading holds markup. */
  html?: string;
};

export const withinLevels = (headings: TocHeading[], min: number, max: number): TocHeading[] =>
  headings.filter(({ level }) => level >= min && level <= max);

/** Nests each heading under the nearest one above it that has a lower level. */
export function headingList(headings: TocHeading[], currentId?: string, lang?: string): ReactNode {
  const rows: ReactNode[] = [];
  let index = 0;
  while (index < headings.length) {
    const { id, level, text, html } = headings[index]!;
    index++;
    const firstChild = index;
    while (index < headings.length && headings[index]!.level > level) index++;
    const children = headings.slice(firstChild, index);
    const content = html ? <span dangerouslySetInnerHTML={{ __html: html }} /> : breakable(text);
    rows.push(
      <li key={firstChild}>
        <a href={`#${id}`} aria-current={id === currentId ? 'location' : undefined}>
          {isolated(text, content)}
        </a>
        {children.length > 0 && headingList(children, currentId)}
      </li>,
    );
  }
  return <ul lang={lang}>{rows}</ul>;
}
