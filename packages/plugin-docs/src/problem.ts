import { nearest, type Problem } from '@mapdocs/core';

/** Where a fault lies. While a page compiles, a place without a `file` is in that page. */
export type Place = Pick<Problem, 'file' | 'line' | 'column'>;

export function errorAt(place: Place, message: string, remedy?: string): Problem {
  return { severity: 'error', ...place, message, remedy };
}

export function warningAt(place: Place, message: string, remedy?: string): Problem {
  return { severity: 'warning', ...place, message, remedy };
}

/** Words the remedy for a misspelling. It is undefined if no candidate is close. */
export function didYouMean(typed: string, candidates: Iterable<string>): string | undefined {
  const match = nearest(typed, candidates);
  return match && `Did you mean "${match}"?`;
}
