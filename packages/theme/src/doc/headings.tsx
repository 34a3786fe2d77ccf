import type { ReactNode } from 'react';
import { breakable } from '../shared/breakable.tsx';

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
export function headingList(headings: TocHeading[], currentId?: string): ReactNode {
  const rows: ReactNode[] = [];
  for (let index = 0; index < headings.length;) {
    const { id, level, text, html } = headings[index]!;
    const start = ++index;
    while ((headings[index]?.level ?? 0) > level) index++;
    const content = html ? { dangerouslySetInnerHTML: { __html: html } } : { children: breakable(text) };
    rows.push(
      <li key={start}>
        <a href={`#${id}`} aria-current={id === currentId ? 'location' : undefined} {...content} />
        {index > start && headingList(headings.slice(start, index), currentId)}
      </li>,
    );
  }
  return <ul>{rows}</ul>;
}
