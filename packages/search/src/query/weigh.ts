import { countOf, fieldOf, FIELDS, lengthOf, type Field } from '../shared/format.ts';
import { unpackNumbers } from '../shared/numbers.ts';
import type { Concept } from './concepts.ts';
import type { OpenIndex } from './open-index.ts';

const B = 0.75;
const K1 = 1.2;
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
  slots: Int32Array;
  weights: Float32Array;
}

const boosts = FIELDS.map((field) => FIELD_BOOSTS[field]);

// What is known of each slot that the concept was found in so far, side by side so that a posting touches one place
// in memory. All calls share it: on a large site, allocating it would cost more than the rest of a search.
const [COUNT, CLOSENESS, NORM, BOOST, WIDTH] = [0, 1, 2, 3, 4];
let found = { slots: new Int32Array(0), values: new Float32Array(0), placeOfSlot: new Int32Array(0) };

/** BM25 as `lunr.Builder` works it out, but from raw counts, and with a concept's variants as one term. */
export function weigh(index: OpenIndex, concept: Concept): Weighed {
  const { firstSlots, averageLengths, sectionCount } = index;
  const size = index.pageOfSlot.length;
  if (found.slots.length < size) {
    found = { slots: new Int32Array(size), values: new Float32Array(size * WIDTH), placeOfSlot: new Int32Array(size) };
  }
  const { slots, values, placeOfSlot } = found;
  const onlyField = concept.field ? FIELDS.indexOf(concept.field) : -1;
  let filled = 0;
  let frequency = 0;

  for (const { postings, weight, isStandIn } of concept.variants) {
    const numbers = unpackNumbers(postings);
    for (let at = 0, page = 0; at < numbers.length; at += 3) {
      page += numbers[at]!;
      const field = fieldOf(numbers[at + 1]!);
      if (onlyField >= 0 && field !== onlyField) continue;
      const slot = firstSlots[page]! + numbers[at + 1]!;
      const tallied = numbers[at + 2]!;
      let place = placeOfSlot[slot]!;
      // A place that an earlier call left behind does not point back.
      if (place >= filled || slots[place] !== slot) {
        slots[(placeOfSlot[slot] = place = filled++)] = slot;
        values[place * WIDTH + COUNT] = values[place * WIDTH + CLOSENESS] = 0;
        values[place * WIDTH + NORM] = K1 * (1 - B + (B * lengthOf(tallied)) / averageLengths[field]!);
        values[place * WIDTH + BOOST] = boosts[field]!;
      }
      values[place * WIDTH + COUNT]! += weight * countOf(tallied);
      if (weight > values[place * WIDTH + CLOSENESS]!) values[place * WIDTH + CLOSENESS] = weight;
    }
    // Stand-ins come last among the variants, and do not make a word that was found itself any commoner.
    if (!isStandIn) frequency = filled;
  }

  frequency = Math.min(frequency || filled, sectionCount);
  const idf = Math.log(1 + (sectionCount - frequency + 0.5) / (frequency + 0.5));
  const weights = new Float32Array(filled);
  for (let place = 0; place < filled; place++) {
    const closeness = values[place * WIDTH + CLOSENESS]!;
    const count = values[place * WIDTH + COUNT]! / closeness;
    const saturated = ((K1 + 1) * count) / (values[place * WIDTH + NORM]! + count);
    weights[place] = idf * saturated * closeness * values[place * WIDTH + BOOST]!;
  }
  return { concept, idf, slots: slots.slice(0, filled), weights };
}
