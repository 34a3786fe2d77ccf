import type { Kind } from '../shared/format.ts';
import type { OpenIndex } from './open-index.ts';
import type { Weighed } from './weigh.ts';

export interface RankedPage {
  page: number;
  /** What the page as a whole says about the query, wherever the words stand. */
  evidence: number;
  /** Below 1 for a page that leaves words of the query unanswered, or is no guide. */
  factor: number;
}

interface Wanted {
  /** The first so many concepts are the clauses' own. */
  clauseCount: number;
  pinned: Set<number>;
  limit: number;
  /** Lets more reference pages in, since their text may yet lift them. Their `factor` stays as it is. */
  isLenient: boolean;
}

/** A diagnostic's title is full of a topic's words, but it is for those who have its id or its message. */
const KIND_FACTORS: Record<Kind, number> = { guide: 1, reference: 0.4, diagnostic: 0.2 };
/** The most that a word's further places on a page add to its best one, in multiples of its idf. */
const FURTHER_PLACES = 1.5;
/** The factor of a page that answers next to nothing of the query. */
const UNANSWERED = 0.15;

/** The best pages, best first, with `pinned` ones ahead. `+` and `-` hold for a page as a whole. */
export function rankPages(
  { kinds, pageOfSlot }: OpenIndex,
  weighed: Weighed[],
  { clauseCount, pinned, limit, isLenient }: Wanted,
): RankedPage[] {
  const pageCount = kinds.length;
  const evidence = new Float64Array(pageCount);
  const answered = new Int32Array(pageCount);
  const excluded = new Uint8Array(pageCount);
  const best = new Float64Array(pageCount);
  const sum = new Float64Array(pageCount);

  for (const { concept, idf, slots, weights } of weighed) {
    best.fill(0);
    sum.fill(0);
    for (let at = 0; at < slots.length; at++) {
      const page = pageOfSlot[slots[at]!]!;
      sum[page]! += weights[at]!;
      if (weights[at]! > best[page]!) best[page] = weights[at]!;
    }
    const bits = concept.answers.reduce((mask, clause) => mask | (1 << clause), 0);
    const { presence } = concept;
    // The tiny share keeps a page that matches only a word with the boost 0.
    const boost = concept.boost || 1e-9;
    for (let page = 0; page < pageCount; page++) {
      if (presence && presence === (best[page] ? 'prohibited' : 'required')) excluded[page] = 1;
      if (best[page] === 0) continue;
      const rest = (sum[page]! - best[page]!) / idf;
      evidence[page]! += boost * (best[page]! + (idf * FURTHER_PLACES * rest) / (rest + 4));
      answered[page]! |= bits;
    }
  }

  // A rare word matters more than a common one, and a word that no page has does not matter.
  const stakes = weighed.slice(0, clauseCount).map(({ concept }, clause) => {
    const first = weighed.find((each) => each.slots.length > 0 && each.concept.answers.includes(clause));
    return first && concept.presence !== 'prohibited' ? first.idf * concept.boost : 0;
  });
  const total = stakes.reduce((sum, stake) => sum + stake, 0);

  const top: (RankedPage & { score: number })[] = [];
  for (let page = 0; page < pageCount; page++) {
    if (excluded[page] || !(evidence[page] || pinned.has(page))) continue;
    let share = total ? 0 : 1;
    for (let clause = 0; clause < clauseCount; clause++) {
      if (total && answered[page]! & (1 << clause)) share += stakes[clause]! / total;
    }
    const ofKind = KIND_FACTORS[kinds[page]!];
    const factor = (UNANSWERED + (1 - UNANSWERED) * share * share) * ofKind;
    const score = pinned.has(page) ? Infinity : (evidence[page]! * factor) / (isLenient ? Math.sqrt(ofKind) : 1);
    if (top.length >= limit && score <= top.at(-1)!.score) continue;
    top.splice(top.findLastIndex((other) => other.score >= score) + 1, 0, {
      page,
      evidence: evidence[page]!,
      factor,
      score,
    });
    if (top.length > limit) top.pop();
  }
  return top;
}
