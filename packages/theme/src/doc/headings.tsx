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
  for (let index = 0; index < headings.length;) {
    const { id, level, text, html } = headings[index]!;
    const start = ++index;
    while ((headings[index]?.level ?? 0) > level) index++;
    const content = html ? <span dangerouslySetInnerHTML={{ __html: html }} /> : breakable(text);
    rows.push(
      <li key={start}>
        <a href={`#${id}`} aria-current={id === currentId ? 'location' : undefined}>
          {isolated(text, content)}
        </a>
        {index > start && headingList(headings.slice(start, index), currentId)}
      </li>,
    );
  }
  return <ul lang={lang}>{rows}</ul>;
}
