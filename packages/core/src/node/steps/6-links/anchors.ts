import { decode } from '../../../shared/paths.ts';
import type { Problem } from '../../../shared/types/problem.ts';
import { nearest } from '../../util/nearest.ts';

export interface BrokenAnchor {
  /** The link as it was typed. */
  typed: string;
  /** The page that it leads to, and the ids there. */
  path: string;
  anchors: string[];
  place: Pick<Problem, 'file' | 'line' | 'column'>;
}

/** An id that more pages than this lack comes from a template or a partial, and is one fault. */
const MAX_SEPARATE_PAGES = 5;

const REMEDY = 'Correct the link, or give a heading this id with {#id}.';

/** The id that a link needs on its page. Browsers know `#top` and text fragments without one. */
export function anchorOf(href: string): string {
  const anchor = decode(/#(.*?)(:~:|$)/.exec(href)?.[1] ?? '');
  return anchor === 'top' ? '' : anchor;
}

export function describeBrokenAnchors(broken: BrokenAnchor[]): Omit<Problem, 'severity'>[] {
  const pagesLacking = new Map<string, Set<string>>();
  for (const { typed, path } of broken) {
    const anchor = anchorOf(typed);
    pagesLacking.set(anchor, (pagesLacking.get(anchor) ?? new Set<string>()).add(path));
  }
  return broken.map(({ typed, path, anchors, place }) => {
    const anchor = anchorOf(typed);
    const { size } = pagesLacking.get(anchor)!;
    if (size > MAX_SEPARATE_PAGES) {
      const message = `Broken anchor "#${anchor}": these links lead to ${size} pages that have no heading with this id.`;
      return { ...place, message, remedy: REMEDY };
    }
    const match = nearest(anchor, anchors);
    const message = `Broken anchor "${typed}": ${decode(path)} has no heading with the id "${anchor}".`;
    return { ...place, message, remedy: match ? `Did you mean "#${match}"?` : REMEDY };
  });
}
