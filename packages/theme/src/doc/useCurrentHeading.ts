import { useEffect, useState } from 'react';
import { hashTarget } from '../shared/paths.ts';
import type { TocHeading } from './headings.tsx';

/** A heading is current once it has passed this share of the window's height. */
const READING_LINE = 0.25;

function findCurrent(headings: TocHeading[]): string | undefined {
  // A heading in a closed tab has no box.
  const shown = headings
    .flatMap(({ id }) => document.getElementById(id) ?? [])
    .filter((heading) => heading.offsetHeight);
  const root = document.documentElement;
  // In a low window, a link leaves its heading below the line.
  const linkedTop = shown[0] ? parseFloat(getComputedStyle(shown[0]).scrollMarginTop) : 0;
  const line = Math.max(innerHeight * READING_LINE, linkedTop + 8);
  const atEnd = scrollY > 0 && scrollY + innerHeight >= root.scrollHeight - 2;
  // The last sections of a page never reach the line, and a short one passes it together with the next.
  const limit = atEnd ? innerHeight : line;
  const isAbove = (heading: Element): boolean => heading.getBoundingClientRect().top < limit;
  const target = hashTarget();
  if (target && shown.includes(target) && isAbove(target) && target.getBoundingClientRect().top > 0) return target.id;
  return shown.findLast(isAbove)?.id;
}

/** The id of the heading whose section the reader is in. */
export function useCurrentHeading(headings: TocHeading[]): string | undefined {
  const [id, setId] = useState<string>();
  useEffect(() => {
    let frame = 0;
    function update(): void {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => setId(findCurrent(headings)));
    }
    update();
    const types = ['scroll', 'resize', 'hashchange'];
    for (const type of types) addEventListener(type, update, { passive: true });
    return () => {
      cancelAnimationFrame(frame);
      for (const type of types) removeEventListener(type, update);
    };
  }, [headings]);
  return id;
}
