import { sectionOf } from '../shared/format.ts';
import { unpackNumbers } from '../shared/numbers.ts';
import type { Interpretation } from './concepts.ts';
import type { OpenIndex } from './open-index.ts';
import { rankPages } from './rank-pages.ts';
import { rankSections, type RankedSection } from './rank-sections.ts';
import { weigh } from './weigh.ts';

/** A strong section can lift its page past this many others. */
const SPARE_PAGES = 12;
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
export function rank(index: OpenIndex, query: Interpretation, clauseCount: number, limit: number): RankedSection[] {
  const weighed = query.concepts.map((concept) => weigh(index, concept));
  const named = namedSections(query.names);
  const pages = rankPages(index, weighed, { clauseCount, pinned: new Set(named.keys()), limit: limit + SPARE_PAGES });
  const sections = new Map(pages.map(({ page }): [number, RankedSection[]] => [page, []]));
  for (const section of rankSections(index, weighed, [...sections.keys()])) sections.get(section.page)!.push(section);

  const places = pages.flatMap(({ page, evidence, factor }) => {
    let own = sections.get(page)!;
    const best = own[0]?.score ?? 0;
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
