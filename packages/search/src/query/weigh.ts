import { countOf, fieldOf, FIELDS, lengthOf, type Field } from '../shared/format.ts';
import { unpackNumbers } from '../shared/numbers.ts';
import type { Concept } from './concepts.ts';
import type { OpenIndex } from './open-index.ts';

export const B = 0.75;
export const K1 = 1.2;
export const FIELD_BOOSTS: Record<Field, number> = {
  title: 4,
  keywords: 3,
  heading: 2.2,
  description: 1.6,
  content: 1,
  code: 0.5,
};

/** Where a concept occurs, and what each place is worth. */
export interface Weighed {
  concept: Concept;
  idf: number;
  /** Numbered across the site. */
  slots: number[];
  weights: number[];
}

const boosts = FIELDS.map((field) => FIELD_BOOSTS[field]);

// Shared by all calls and left zeroed: on a large site, allocating them would cost more than the rest of a search.
let counts = new Float32Array(0);
let closeness = new Float32Array(0);

/** BM25 as `lunr.Builder` works it out, but from raw counts, and with a concept's variants as one term. */
export function weigh(index: OpenIndex, concept: Concept): Weighed {
  const { firstSlots, pageOfSlot, averageLengths, sectionCount } = index;
  if (counts.length < pageOfSlot.length) {
    counts = new Float32Array(pageOfSlot.length);
    closeness = new Float32Array(pageOfSlot.length);
  }
  const onlyField = concept.field ? FIELDS.indexOf(concept.field) : -1;
  const slots: number[] = [];
  const lengths: number[] = [];
  let frequency = 0;

  // Completions come last among the variants, and do not make a word that was found itself any commoner.
  for (const { postings, weight, isCompletion } of concept.variants) {
    const numbers = unpackNumbers(postings);
    for (let at = 0, page = 0; at < numbers.length; at += 3) {
      page += numbers[at]!;
      if (onlyField >= 0 && fieldOf(numbers[at + 1]!) !== onlyField) continue;
      const slot = firstSlots[page]! + numbers[at + 1]!;
      if (counts[slot] === 0) {
        slots.push(slot);
        lengths.push(lengthOf(numbers[at + 2]!));
      }
      counts[slot]! += weight * countOf(numbers[at + 2]!);
      if (weight > closeness[slot]!) closeness[slot] = weight;
    }
    if (!isCompletion) frequency = slots.length;
  }

  frequency = Math.min(frequency || slots.length, sectionCount);
  const idf = Math.log(1 + (sectionCount - frequency + 0.5) / (frequency + 0.5));
  const weights = slots.map((slot, at) => {
    const field = fieldOf(slot - firstSlots[pageOfSlot[slot]!]!);
    const count = counts[slot]! / closeness[slot]!;
    const saturated = ((K1 + 1) * count) / (K1 * (1 - B + (B * lengths[at]!) / averageLengths[field]!) + count);
    const weight = idf * saturated * boosts[field]! * closeness[slot]!;
    counts[slot] = closeness[slot] = 0;
    return weight;
  });
  return { concept, idf, slots, weights };
}
