import { fillersOf } from '../shared/fillers.ts';
import { FIELDS, fieldOf, headingSlot, nameKey, pairKey, tally, TITLE_SLOT, type PageText } from '../shared/format.ts';
import { packNumber } from '../shared/numbers.ts';
import { forEachWord, wordOf, wordsOf } from '../shared/tokenize.ts';
import type { IndexFile, SourcePage } from '../types.ts';
import { addDataFile } from './data-file.ts';

/** What the index needs of a page's body. It does not depend on where the page is, so it can be cached. */
export type CountedPage = {
  reference: boolean;
  textFile: string;
  /** The length in words of each slot after the title. */
  lengths: number[];
  /** Lines that alternate between a key and its postings, which lack the leading page distance. */
  postings: string;
};

export type PageBody = Omit<SourcePage, 'url' | 'title' | 'breadcrumbs'>;

/** Neighbouring words in these fields are indexed as pairs too, so that a query in their very words wins. */
const PHRASE_FIELDS = new Set(['title', 'keywords', 'heading']);
const SAME_PAGE = packNumber(0);

export function createCounter(language: string) {
  const fillers = fillersOf(language);

  return function count(postings: Map<string, string>, slot: number, text: string): number {
    const counts = new Map<string, number>();
    const add = (key: string): unknown => counts.set(key, (counts.get(key) ?? 0) + 1);
    const withPairs = PHRASE_FIELDS.has(FIELDS[fieldOf(slot)]!);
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
    for (const [key, times] of counts) addPosting(postings, key, slot, tally(times, length));
    return length;
  };
}

function addPosting(postings: Map<string, string>, key: string, slot: number, tallied: number): void {
  const before = postings.get(key);
  postings.set(key, (before ? before + SAME_PAGE : '') + packNumber(slot) + packNumber(tallied));
}

function textOf({ description = '', keywords = [], text = '', sections = [] }: PageBody): PageText {
  const tidy = (raw = ''): string => raw.replace(/\s+/g, ' ').trim();
  const lead = [{ text, code: '' }, ...sections.filter(({ id }) => !id)];
  const intro = tidy(lead.map((part) => part.text).join(' '));
  return {
    // One that was cut from the first paragraph would count its words twice.
    description: intro.startsWith(tidy(description)) ? '' : tidy(description),
    keywords: keywords.map(tidy).join(', '),
    sections: [
      ['', '', intro, tidy(lead.map((part) => part.code).join(' '))],
      ...sections
        .filter(({ id }) => id)
        .map((part): PageText['sections'][0] => [part.id, tidy(part.heading), tidy(part.text), tidy(part.code)]),
    ],
  };
}

/** The exact names that lead to a page, each with its slot. */
function namesOf({ names = [] }: PageBody, { sections }: PageText): Map<string, number> {
  const slots = new Map<string, number>();
  function add(name: string, slot: number): void {
    const [word] = wordsOf(name);
    // A name that is also a plain word, such as `Mapper`, is meant only where it is typed with its capital.
    if (word) slots.set(word.parts.length > 1 ? word.key : word.written, slot);
  }
  if (names.length === 0) return slots;
  // On a page that has names, a heading that is one name, with or without parameters, is that of a member.
  sections.forEach(([, heading], section) => {
    const member = /^[\p{L}\p{N}_]+(?=$|[(<])/u.exec(heading)?.[0];
    if (!member) return;
    if (wordOf(member).parts.length > 1) add(member, headingSlot(section));
    for (const name of names) add(`${name}.${member}`, headingSlot(section));
  });
  for (const name of names) add(name, TITLE_SLOT);
  return slots;
}

/** Adds the page's text to `files`. */
export function countPage(page: PageBody, language: string, files: IndexFile[]): CountedPage {
  const count = createCounter(language);
  const text = textOf(page);
  const postings = new Map<string, string>();
  const slots = [text.description, text.keywords, ...text.sections.flatMap(([, ...fields]) => fields)];
  const lengths = slots.map((content, index) => count(postings, index + 1, content));

  for (const [name, slot] of namesOf(page, text)) addPosting(postings, nameKey(name), slot, tally(1, 1));

  return {
    reference: page.reference ?? false,
    textFile: addDataFile(files, text),
    lengths,
    postings: [...postings].flat().join('\n'),
  };
}
