import { coverageFactor } from './coverage.ts';
import type { Interpretation } from './interpret.ts';
import type { OpenIndex } from './open-index.ts';
import { wordingsOf } from './quotation.ts';
import { runLunr, type Match } from './run-lunr.ts';
import { shortlist } from './shortlist.ts';

/** With the wording of each section, if the page was read. */
export type ChosenPage = Match & { wordings?: string[] };

/** How many pages at least go to lunr, go on to have their sections ranked, and are read for a quotation. */
const SHORTLISTED_PAGES = 60;
const CHOSEN_PAGES = 14;
const READ_PAGES = 16;

/** The pages whose sections are worth ranking. `+` and `-` hold for a page as a whole, so lunr gets whole pages here. */
export async function choosePages(index: OpenIndex, query: Interpretation, limit: number): Promise<ChosenPage[]> {
  const { clauses, named, phrases, quotations } = query;
  const shortlisted = shortlist(index, clauses, Math.max(SHORTLISTED_PAGES, 3 * limit));
  const pages: ChosenPage[] = runLunr(index, clauses, new Set([...named.keys(), ...shortlisted]), 'page');
  const merit = new Map(pages.map((match) => [match, match.score * coverageFactor(query, match.terms)]));
  pages.sort((one, other) => merit.get(other)! - merit.get(one)!);

  // A message is most often on a page of little weight, so weights have no say in which pages are read.
  const unweighted = (match: Match): number => merit.get(match)! / index.weights[match.page]!;
  const quotable = pages.toSorted((one, other) => unweighted(other) - unweighted(one));
  const quotedCount = quotations.length > 0 ? READ_PAGES : 0;
  const toRead = phrases.length > 0 ? pages : quotable.slice(0, quotedCount);
  const reads = toRead.map(async (match) => {
    match.wordings = wordingsOf(await index.page(match.page));
  });
  await Promise.all(reads);

  const obeysPhrases = ({ wordings = [] }: ChosenPage): boolean =>
    phrases.every(({ wording, isRequired }) => isRequired === wordings.some((section) => section.includes(wording)));
  const count = Math.max(CHOSEN_PAGES, limit);
  return pages.filter(obeysPhrases).filter(({ page, wordings }, at) => at < count || wordings || named.has(page));
}
