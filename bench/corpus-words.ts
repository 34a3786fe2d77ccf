export type Random = ReturnType<typeof createRandom>;
export type Writer = ReturnType<typeof createWriter>;

export function createRandom(seed: number) {
  let state = Math.imul(seed, 0x9e3779b1) || 1;
  /** Xorshift, from 0 up to but not including 1. */
  function next(): number {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  }
  const between = (low: number, high: number): number => low + Math.floor(next() * (high - low + 1));
  return {
    next,
    between,
    chance: (share: number): boolean => next() < share,
    pick: <Item>(items: readonly Item[]): Item => items[between(0, items.length - 1)]!,
    several: <Item>(low: number, high: number, make: () => Item): Item[] =>
      Array.from({ length: between(low, high) }, make),
  };
}

const GLUE = 'the a to of is and in for you with that it on as be by or when this are if can from not each your'.split(
  ' ',
);
const FIRST_TERMS = `value type file server request client option user list key field event token cache table route job
  stream record index policy queue message filter schema host header session task buffer limit format plugin layer
  worker secret region batch metric cursor folder socket command column account channel trigger bucket`.split(/\s+/);
const STARTS = 'b c ch d f g h j k l m n p pl r s sh st t tr v w'.split(' ');
const ENDS = 'a e i o u an en il or ar et ol um is'.split(' ');
const SYLLABLES = STARTS.length * ENDS.length;

/** A word's frequency falls with this power of its rank. Ranks have no end, so the vocabulary grows with the site. */
const ZIPF_EXPONENT = 1.7;
const ZIPF_OFFSET = 60;

function termOfRank(rank: number): string {
  let word = FIRST_TERMS[rank];
  if (word) return word;
  word = '';
  // The factor spreads neighbouring ranks over the alphabet.
  for (let rest = rank + SYLLABLES; rest > 0; rest = Math.floor(rest / SYLLABLES)) {
    const syllable = ((rest % SYLLABLES) * 131 + (rank % SYLLABLES) * word.length) % SYLLABLES;
    word += STARTS[syllable % STARTS.length]! + ENDS[Math.floor(syllable / STARTS.length)]!;
  }
  return word;
}

export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export function createWriter(random: Random) {
  const term = (): string =>
    termOfRank(Math.floor(ZIPF_OFFSET * ((1 - random.next()) ** (1 / (1 - ZIPF_EXPONENT)) - 1)));
  /** Names recur as words do: each first half has only a few second halves. */
  function name(): string {
    const first = term();
    return (
      capitalise(first) +
      capitalise(FIRST_TERMS[(first.length * 7 + first.charCodeAt(1) + random.between(0, 3)) % FIRST_TERMS.length]!)
    );
  }
  function word(): string {
    if (random.chance(0.42)) return GLUE[Math.floor(GLUE.length * random.next() ** 2.5)]!;
    if (random.chance(0.05)) return name();
    return term() + (random.chance(0.2) ? random.pick(['s', 's', 'ing', 'ed']) : '');
  }
  const phrase = (length: number): string => random.several(length, length, word).join(' ');
  return {
    random,
    term,
    name,
    phrase,
    sentence: (): string => `${capitalise(phrase(random.between(8, 20)))}.`,
    heading: (length: number): string => capitalise(random.several(length, length, term).join(' ')),
  };
}
