import { decode } from '../../../shared/paths.ts';
import type { Problem } from '../../../shared/types/problem.ts';
import { nearest } from '../../util/nearest.ts';
import type { SourceLocation } from '../../util/problems.ts';

export interface BrokenAnchor {
  /** The link as it was typed. */
  typed: string;
  /** The page that it leads to, and the ids there. */
  path: string;
  anchors: string[];
  location: SourceLocation;
}

/** An id that more pages than this lack comes from a template or a partial, and is one fault. */
const MAX_SEPARATE_PAGES = 5;

/** What follows this in a hash is text for the browser to find. */
const TEXT_FRAGMENT = ':~:';

const REMEDY = 'Correct the link, or give a heading this id with {#id}.';

/** The id that a link needs on its page. Browsers know `#top` and text fragments without one. */
export function anchorOf(href: string): string {
  if (!href.includes('#')) return '';
  const fragment = href.slice(href.indexOf('#') + 1);
  const [id = ''] = fragment.split(TEXT_FRAGMENT);
  const anchor = decode(id);
  return anchor === 'top' ? '' : anchor;
}

export function describeBrokenAnchors(broken: BrokenAnchor[]): Omit<Problem, 'severity'>[] {
  const pagesLacking = new Map<string, Set<string>>();
  for (const { typed, path } of broken) {
    const anchor = anchorOf(typed);
    const pages = pagesLacking.get(anchor) ?? new Set<string>();
    pages.add(path);
    pagesLacking.set(anchor, pages);
  }
  return broken.map(({ typed, path, anchors, location }) => {
    const anchor = anchorOf(typed);
    const { size } = pagesLacking.get(anchor)!;
    if (size > MAX_SEPARATE_PAGES) {
      const message = `Broken anchor "#${anchor}": these links lead to ${size} pages that have no heading with this id.`;
      return { ...location, message, remedy: REMEDY };
    }
    const match = nearest(anchor, anchors);
    const message = `Broken anchor "${typed}": ${decode(path)} has no heading with the id "${anchor}".`;
    return { ...location, message, remedy: match ? `Did you mean "#${match}"?` : REMEDY };
  });
}
