import { sectionOf } from '../shared/format.ts';
import { unpackNumbers } from '../shared/numbers.ts';
import type { Interpretation } from './concepts.ts';
import type { OpenIndex } from './open-index.ts';
import type { QuotationFactors } from './quotation.ts';
import { rankPages } from './rank-pages.ts';
import { rankSections, type RankedSection } from './rank-sections.ts';
import { weigh } from './weigh.ts';

/** A strong section can lift its page past this many others. */
const SPARE_PAGES = 12;
/** How many of the best pages are read for a quotation. */
const READ_PAGES = 30;
/** The share of its score that a page's first, second and third hit keeps, so that no page crowds out the others. */
const SHARES = [1, 0.6, 0.35];

/** Within a page, a section that is named after the query goes before one that only mentions it. */
const UNTITLED = 0.5;
/** The top of a page scores for its keywords and description, which say little about the place to go. */
const UNTITLED_TOP = 0.2;

type Place = Pick<RankedSection, 'page' | 'section'>;

/** The section that each exact name leads to, by page. */
function namedSections(names: string[]): Map<number, number> {
  const sections = new Map<number, number>();
  for (const numbers of names.map(unpackNumbers)) {
    for (let at = 0, page = 0; at < numbers.length; at += 3) {
      sections.set((page += numbers[at]!), sectionOf(numbers[at + 1]!));
    }
  }
  return sections;
}

/** The places to show, best first. */
export async function rank(
  index: OpenIndex,
  query: Interpretation,
  limit: number,
  quotation?: QuotationFactors,
): Promise<Place[]> {
  const weighed = query.concepts.map((concept) => weigh(index, concept));
  const named = namedSections(query.names);
  const pages = rankPages(index, weighed, {
    clauseCount: query.clauseCount,
    isLenient: quotation !== undefined,
    pinned: new Set(named.keys()),
    limit: Math.max(limit + SPARE_PAGES, quotation ? READ_PAGES : 0),
  });
  const quoted = await Promise.all(
    pages.slice(0, quotation ? READ_PAGES : 0).map(async ({ page }) => {
      const { row, text } = await index.page(page);
      return quotation?.(row[1], text);
    }),
  );
  const sections = new Map(pages.map(({ page }): [number, RankedSection[]] => [page, []]));
  for (const section of rankSections(index, weighed, [...sections.keys()])) sections.get(section.page)!.push(section);

  const places = pages.flatMap(({ page, evidence, factor }, at) => {
    const found = sections.get(page)!;
    const lifted = ({ section, score }: RankedSection): number => score * (quoted[at]?.[section] ?? 1);
    const best = found[0]?.score;
    const pageScore = best ? ((evidence + best) * factor * Math.max(...found.map(lifted))) / best : 0;

    const exact = named.get(page);
    const others = found
      .filter(({ section }) => section !== exact)
      .map((place) => ({
        section: place.section,
        appeal: lifted(place) * (place.isTitled ? 1 : place.section ? UNTITLED : UNTITLED_TOP),
      }))
      .sort((a, b) => b.appeal - a.appeal);
    const top = others[0]?.appeal || 1;
    const own = exact === undefined ? others : [{ section: exact, appeal: top }, ...others];
    return own.slice(0, SHARES.length).map(({ section, appeal }, order) => ({
      page,
      section,
      // A type comes before a member of the same name.
      tier: exact === undefined || order > 0 ? 0 : exact === 0 ? 2 : 1,
      score: (pageScore * SHARES[order]! * appeal) / top,
    }));
  });
  return places.sort((a, b) => b.tier - a.tier || b.score - a.score).slice(0, limit);
}
