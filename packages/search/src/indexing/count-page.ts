import { fillersOf } from '../shared/fillers.ts';
import { headingSlot, nameKey, TITLE_SLOT, type PageText, type SectionText } from '../shared/format.ts';
import { isId, wordOf, wordsOf } from '../shared/tokenize.ts';
import type { IndexFile, SourcePage, SourceSection } from '../types.ts';
import { countSlots, type Names, type SlotCounts } from './count-slots.ts';
import { addDataFile } from './data-file.ts';

/** What the index needs of every slot after the title. It does not depend on where the page is, so it can be cached. */
export type CountedPage = SlotCounts & { kindWeight: number; textFile: string };

export type PageBody = Omit<SourcePage, 'url' | 'title' | 'breadcrumbs' | 'weight'>;

/** A diagnostic's title is full of a topic's words, but it is for those who have its id or its message. */
const KIND_WEIGHTS = { guide: 1, reference: 0.5, diagnostic: 0.3 };

const tidy = (text = ''): string => text.replace(/\s{2,}|[^\S ]/g, ' ').trim();

function sectionText({ id, heading, keywords = [], text, code }: SourceSection): SectionText {
  return [id, tidy(heading), keywords.map(tidy).join(', '), tidy(text), tidy(code)];
}

function textOf({ description, keywords = [], text = '', sections = [] }: PageBody): PageText {
  const unheaded = sections.filter(({ id }) => !id);
  const top = {
    id: '',
    heading: '',
    keywords: [...keywords, ...unheaded.flatMap((section) => section.keywords ?? [])],
    text: [text, ...unheaded.map((section) => section.text)].join(' '),
    code: unheaded.map((section) => section.code).join(' '),
  };
  return {
    description: tidy(description),
    sections: [top, ...sections.filter(({ id }) => id)].map(sectionText),
  };
}

function namesOf({ names = [] }: PageBody, { sections }: PageText): Names {
  const slots: Names = new Map();
  function add(name: string, slot: number): void {
    const [word] = wordsOf(name);
    if (word) slots.set(nameKey(word.key, word.parts.length < 2), slot);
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

function kindWeightOf({ reference, names = [] }: PageBody): number {
  if (!reference) return KIND_WEIGHTS.guide;
  return names.length > 0 && names.every(isId) ? KIND_WEIGHTS.diagnostic : KIND_WEIGHTS.reference;
}

/** Adds the page's text to `files`. */
export function countPage(page: PageBody, language: string, files: IndexFile[]): CountedPage {
  const text = textOf(page);
  const slots = [text.description, ...text.sections.flatMap(([, ...fields]) => fields)];
  return {
    ...countSlots(slots, TITLE_SLOT + 1, fillersOf(language), namesOf(page, text)),
    kindWeight: kindWeightOf(page),
    textFile: addDataFile(files, text),
  };
}
