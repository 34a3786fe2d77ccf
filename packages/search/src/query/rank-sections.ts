import lunr from 'lunr';
import { fieldOf, FIELDS, sectionOf } from '../shared/format.ts';
import type { OpenIndex } from './open-index.ts';
import type { Weighed } from './weigh.ts';

/** Its type declarations take this for a method. */
const TokenSet = lunr.TokenSet as unknown as { fromArray(sorted: string[]): lunr.TokenSet };

export interface RankedSection {
  page: number;
  section: number;
  score: number;
  /** Its title or heading has a word of the query. */
  isTitled: boolean;
}

/**
 * Assembles a `lunr.Index` of the sections of some pages, with one term for each concept, and lets it run the query.
 * lunr makes several objects for each match, so it gets the pages that can still win, and not a whole large site.
 */
export function rankSections(index: OpenIndex, weighed: Weighed[], pages: number[]): RankedSection[] {
  const isWanted = new Uint8Array(index.firstSlots.length);
  for (const page of pages) isWanted[page] = 1;
  const invertedIndex: Record<string, object> = {};
  const fieldVectors: Record<string, lunr.Vector> = {};

  weighed.forEach(({ slots, weights }, term) => {
    const posting = Object.fromEntries(FIELDS.map((field): [string, Record<string, object>] => [field, {}]));
    invertedIndex[term] = { ...posting, _index: term };
    for (let at = 0; at < slots.length; at++) {
      const page = index.pageOfSlot[slots[at]!]!;
      if (!isWanted[page]) continue;
      const slot = slots[at]! - index.firstSlots[page]!;
      const field = FIELDS[fieldOf(slot)]!;
      const ref = `${page}#${sectionOf(slot)}`;
      posting[field]![ref] = {};
      (fieldVectors[`${field}/${ref}`] ??= new lunr.Vector([])).insert(term, weights[at]!);
    }
  });

  const tokenSet = TokenSet.fromArray(Object.keys(invertedIndex).sort());
  const attributes = { invertedIndex, fieldVectors, tokenSet, fields: [...FIELDS], pipeline: new lunr.Pipeline() };
  const results = new lunr.Index(attributes as unknown as lunr.Index.Attributes).query((query) => {
    weighed.forEach(({ concept }, term) => query.term(String(term), { boost: concept.boost }));
  });

  // lunr divides by the length of the query's vector, which would put these scores on another scale than the pages'.
  const magnitude = Math.hypot(...weighed.map(({ concept }) => concept.boost));
  return results.map(({ ref, score, matchData }) => {
    const [page = 0, section = 0] = ref.split('#').map(Number);
    const isTitled = Object.values(matchData.metadata).some((fields) => 'title' in fields || 'heading' in fields);
    return { page, section, score: score * magnitude, isTitled };
  });
}
