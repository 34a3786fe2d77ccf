import { FIELDS, fieldOf, nameKey, pairKey, tally } from '../shared/format.ts';
import { packNumber } from '../shared/numbers.ts';
import { forEachWord } from '../shared/tokenize.ts';

export type SlotCounts = {
  /** In words, for each text. */
  lengths: number[];
  /** Ended lines that alternate between a key and its postings, of which the first lacks its page distance. */
  postings: string;
};

/** Neighbouring words in these fields are indexed as pairs too, so that a query in their very words wins. */
const PHRASE_FIELDS = new Set(['title', 'keywords', 'heading']);
const SAME_PAGE = packNumber(0);

/** Counts the words of some consecutive slots of a page, and adds the exact `names` that lead to a slot. */
export function countSlots(
  texts: string[],
  firstSlot: number,
  fillers: Set<string>,
  names?: Map<string, number>,
): SlotCounts {
  const lists = new Map<string, { count: number; postings: string }>();
  const inSlot: { count: number; postings: string }[] = [];

  function add(key: string): void {
    let list = lists.get(key);
    if (!list) lists.set(key, (list = { count: 0, postings: '' }));
    if (list.count++ === 0) inSlot.push(list);
  }

  function close(slot: number, length: number): void {
    const packed = packNumber(slot);
    for (const list of inSlot) {
      list.postings += (list.postings && SAME_PAGE) + packed + packNumber(tally(list.count, length));
      list.count = 0;
    }
    inSlot.length = 0;
  }

  const lengths = texts.map((text, offset) => {
    const withPairs = PHRASE_FIELDS.has(FIELDS[fieldOf(firstSlot + offset)]!);
    let length = 0;
    for (const phrase of withPairs ? text.split(', ') : [text]) {
      let previous = '';
      forEachWord(phrase, ({ key, terms, parts }) => {
        length += parts.length || 1;
        for (const term of terms) add(term.text);
        if (!withPairs || fillers.has(key)) return;
        if (previous) add(pairKey(previous, key));
        previous = key;
      });
    }
    close(firstSlot + offset, length);
    return length;
  });
  for (const [name, slot] of names ?? []) {
    add(nameKey(name));
    close(slot, 1);
  }

  const lines: string[] = [];
  lists.forEach(({ postings }, key) => lines.push(key, postings));
  lines.push('');
  return { lengths, postings: lines.join('\n') };
}
