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
): Promise<RankedSection[]> {
  const weighed = query.concepts.map((concept) => weigh(index, concept));
  const named = namedSections(query.names);
  const pages = rankPages(index, weighed, {
    clauseCount: query.clauseCount,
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
    const best = found[0]?.score ?? 0;
    const lifts = quoted[at] ?? [];
    let own = found
      .map((place) => ({ ...place, score: place.score * (lifts[place.section] ?? 1) }))
      .sort((a, b) => b.score - a.score);
    const exact = named.get(page);
    if (exact !== undefined)
      own = [{ page, section: exact, score: best }, ...own.filter(({ section }) => section !== exact)];
    return own.slice(0, SHARES.length).map(({ section, score }, order) => ({
      page,
      section,
      isNamed: exact !== undefined && order === 0,
      score: (evidence + best) * factor * SHARES[order]! * (best ? score / best : 1),
    }));
  });
  return places.sort((a, b) => Number(b.isNamed) - Number(a.isNamed) || b.score - a.score).slice(0, limit);
}
