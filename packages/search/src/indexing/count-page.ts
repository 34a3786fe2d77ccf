import { fillersOf } from '../shared/fillers.ts';
import { headingSlot, TITLE_SLOT, type Kind, type PageText } from '../shared/format.ts';
import { isId, wordOf, wordsOf } from '../shared/tokenize.ts';
import type { IndexFile, SourcePage } from '../types.ts';
import { countSlots, type SlotCounts } from './count-slots.ts';
import { addDataFile } from './data-file.ts';

/** What the index needs of every slot after the title. It does not depend on where the page is, so it can be cached. */
export type CountedPage = SlotCounts & { kind: Kind; textFile: string };

export type PageBody = Omit<SourcePage, 'url' | 'title' | 'breadcrumbs'>;

function textOf({ description = '', keywords = [], text = '', sections = [] }: PageBody): PageText {
  const tidy = (raw = ''): string => raw.replace(/\s{2,}|[^\S ]/g, ' ').trim();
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

function kindOf({ reference, names = [] }: PageBody): Kind {
  if (!reference) return 'guide';
  return names.length > 0 && names.every(isId) ? 'diagnostic' : 'reference';
}

/** Adds the page's text to `files`. */
export function countPage(page: PageBody, language: string, files: IndexFile[]): CountedPage {
  const text = textOf(page);
  const slots = [text.description, text.keywords, ...text.sections.flatMap(([, ...fields]) => fields)];
  return {
    ...countSlots(slots, TITLE_SLOT + 1, fillersOf(language), namesOf(page, text)),
    kind: kindOf(page),
    textFile: addDataFile(files, text),
  };
}
