// Finds the words of a hit that made it one.
import { sum } from '../shared/sum.ts';
import { forEachWord } from '../shared/tokenize.ts';
import { rarityOf } from './look-up.ts';
import { PROHIBITED } from './lunr.ts';
import type { OpenIndex } from './open-index.ts';
import { EMPHASES } from './read-word.ts';
import type { Clause } from './rewrite.ts';

/** They travel in a URL. */
const MOST_TERMS = 8;

interface Meaning {
  /** The word of the query that it stands for, or its clause if it stands for none. */
  subject: object;
  strength: number;
  isStandIn?: boolean;
  /** It only adds to the score, as a part of a name or a vague word does. */
  isSupport: boolean;
}

export type Meanings = Map<string, Meaning>;

export type Mark = Meaning & { start: number; end: number };

export interface MarkedText {
  text: string;
  marks: Mark[];
}

/** What each word of the index stands for in the query. The earlier clauses are the closer ones, and win. */
export function meaningsOf(index: OpenIndex, clauses: Clause[]): Meanings {
  const meanings: Meanings = new Map();
  for (const clause of clauses.toReversed()) {
    const { terms, answers, boost, presence, isStandIn } = clause;
    if (presence === PROHIBITED) continue;
    const isSupport =
      answers.length > 0 ? answers.every(({ emphasis }) => emphasis <= EMPHASES.vague) : Boolean(isStandIn);
    for (const term of terms) {
      const meaning = { subject: answers[0] ?? clause, strength: boost * rarityOf(index, term), isStandIn, isSupport };
      for (const key of term.keys) meanings.set(key, meaning);
    }
  }
  return meanings;
}

export function markText(text: string, meanings: Meanings): MarkedText {
  const marks: Mark[] = [];
  forEachWord(text, ({ terms }, offset) => {
    const candidates = terms.flatMap((term) => {
      const meaning = meanings.get(term.text);
      return meaning ? { ...meaning, start: offset + term.start, end: offset + term.end } : [];
    });
    // Of a name and its parts, those that are closest to the query.
    const kept: Mark[] = [];
    candidates.sort((a, b) => Number(a.isSupport) - Number(b.isSupport) || b.strength - a.strength);
    for (const mark of candidates) {
      if (kept.every(({ start, end }) => mark.end <= start || mark.start >= end)) kept.push(mark);
    }
    marks.push(...kept.sort((a, b) => a.start - b.start));
  });
  return { text, marks };
}

/** Each word of the query counts once, by its closest mark. */
export function worthOf(marks: Mark[]): number {
  const closest = new Map<object, number>();
  for (const { subject, strength } of marks) closest.set(subject, Math.max(strength, closest.get(subject) ?? 0));
  return sum([...closest.values()]);
}

/** Beside the word itself, its stand-ins would be noise. */
function withoutStandIns(marks: Mark[], among: Mark[]): Mark[] {
  const foundItself = new Set(among.filter(({ isStandIn }) => !isStandIn).map(({ subject }) => subject));
  return marks.filter(({ isStandIn, subject }) => !isStandIn || !foundItself.has(subject));
}

/** The marked words as the page spells them, in lower case. In the `name`, a stand-in is often all that explains the hit. */
export function termsOf(name: MarkedText, bodies: MarkedText[]): string[] {
  const all = [name, ...bodies].flatMap(({ marks }) => marks);
  const hasAnswer = all.some(({ isSupport }) => !isSupport);
  const spellings = [name, ...bodies].flatMap((field) =>
    withoutStandIns(field.marks, field === name ? name.marks : all)
      .filter(({ isSupport }) => !isSupport || !hasAnswer)
      .map(({ start, end, strength }) => ({ strength, written: field.text.slice(start, end) })),
  );
  // The lower case of `İ` has two characters, and would not be found on the page.
  const lowerCase = (written: string): string => written.replace(/[^İ]+/g, (letters) => letters.toLowerCase());
  const strengths = new Map(spellings.map(({ written, strength }) => [lowerCase(written), strength]));
  const strongest = [...strengths].sort(([, one], [, other]) => other - one).slice(0, MOST_TERMS);
  return [...strengths.keys()].filter((term) => strongest.some(([kept]) => kept === term));
}
