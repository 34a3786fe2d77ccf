import { coverageFactor } from './coverage.ts';
import type { Interpretation } from './interpret.ts';
import type { OpenIndex } from './open-index.ts';
import { readWordings } from './quotation.ts';
import { runLunr, type Match } from './run-lunr.ts';
import { shortlist } from './shortlist.ts';

export interface ChosenPage extends Match {
  /** Those of its sections, if the page was read. */
  wordings?: string[];
}

/** How many pages at least go to lunr, go on to have their sections ranked, and are read for a quotation. */
const SHORTLISTED_PAGES = 60;
const CHOSEN_PAGES = 14;
const READ_PAGES = 16;

function bestFirst(matches: Match[], scoreOf: (match: Match) => number): Match[] {
  const scores = new Map(matches.map((match) => [match, scoreOf(match)]));
  return matches.toSorted((one, other) => scores.get(other)! - scores.get(one)!);
}

function read(index: OpenIndex, matches: Match[]): Promise<Required<ChosenPage>[]> {
  return Promise.all(matches.map(async (match) => ({ ...match, wordings: await readWordings(index, match.page) })));
}

/** Reads on until enough pages have every phrase with a `+`, and none with a `-`. */
async function obeyingPhrases(index: OpenIndex, query: Interpretation, matches: Match[], limit: number) {
  const obeys = ({ wordings }: Required<ChosenPage>): boolean =>
    query.phrases.every(({ wording, sign }) => {
      const isHeld = wordings.some((section) => section.includes(wording));
      return sign !== (isHeld ? '-' : '+');
    });
  const kept: ChosenPage[] = [];
  for (let from = 0; from < matches.length && kept.length < limit; from += READ_PAGES) {
    const pages = await read(index, matches.slice(from, from + READ_PAGES));
    kept.push(...pages.filter(obeys));
  }
  return kept;
}

/** The pages whose sections are worth ranking. `+` and `-` hold for a page as a whole, so lunr gets whole pages here. */
export async function choosePages(index: OpenIndex, query: Interpretation, limit: number): Promise<ChosenPage[]> {
  const { clauses, named, phrases, runs } = query;
  const shortlisted = shortlist(index, clauses, Math.max(SHORTLISTED_PAGES, 3 * limit));
  const matches = runLunr(index, clauses, new Set([...named.keys(), ...shortlisted]), 'page');
  const scoreOf = ({ score, terms }: Match): number => score * coverageFactor(query, Object.keys(terms));
  const ranked = bestFirst(matches, (match) => (named.has(match.page) ? Number.MAX_VALUE : scoreOf(match)));
  if (phrases.some(({ sign }) => sign)) return obeyingPhrases(index, query, ranked, limit);

  const best = ranked.slice(0, Math.max(CHOSEN_PAGES, limit));
  if (runs.length + phrases.length === 0) return best;
  // A message is most often on a page of little weight.
  const unweighted = bestFirst(matches, (match) => scoreOf(match) / index.weights[match.page]!);
  const toRead = unweighted.slice(0, READ_PAGES);
  return [...(await read(index, toRead)), ...best.filter((match) => !toRead.includes(match))];
}
