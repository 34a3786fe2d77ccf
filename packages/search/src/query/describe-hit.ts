import type { PageRow, PageText } from '../shared/format.ts';
import type { Hit, HitType } from '../types.ts';
import { markText, termsOf, worthOf, type Mark, type MarkedText, type Meanings } from './marks.ts';

export const SNIPPET_LENGTH = 50;

/** The marks that fit in one snippet and add most to those `shown` in the title or heading. */
function bestStretch(marks: Mark[], shown: Mark[]): Mark[] {
  let best: Mark[] = [];
  marks.forEach((first, at) => {
    const following = marks.slice(at + 1, at + 10).filter(({ end }) => end <= first.start + SNIPPET_LENGTH);
    const stretch = [first, ...following];
    const gain = worthOf([...shown, ...stretch]) - worthOf([...shown, ...best]);
    if (at === 0 || gain > 0 || (gain === 0 && worthOf(stretch) > worthOf(best))) best = stretch;
  });
  return best;
}

/** The text around some marks, or its start, cut between words where there is room. The ellipses are extra. */
function snippetOf(text: string, marks: Mark[]): string {
  const first = marks[0]?.start ?? 0;
  const last = marks.at(-1)?.end ?? 0;
  const lead = Math.max(0, Math.floor((SNIPPET_LENGTH - (last - first)) / 2));
  let from = Math.max(0, Math.min(first - lead, text.length - SNIPPET_LENGTH));
  const nextSpace = text.indexOf(' ', from - 1);
  if (from > 0 && nextSpace >= 0 && nextSpace < first) from = nextSpace + 1;
  let to = Math.min(text.length, from + SNIPPET_LENGTH);
  const lastSpace = text.lastIndexOf(' ', to);
  if (to < text.length && lastSpace >= Math.max(last, from + 1)) to = lastSpace;
  const wholeCharacters = text.slice(from, to).replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, '');
  return `${from > 0 ? '…' : ''}${wholeCharacters}${to < text.length ? '…' : ''}`;
}

/** Says where a section is, and shows the text that explains best why it matched. */
export function describeHit(page: { row: PageRow; text: PageText }, section: number, meanings: Meanings): Hit {
  const [u, title, b] = page.row;
  const [id, heading, keywords, content, code] = page.text.sections[section]!;
  const isTop = section === 0;
  const field = (type: HitType, text: string) => ({ type, ...markText(text, meanings) });
  const name = isTop ? field('Title', title) : field('Heading', heading);
  const bodies = [
    field('Description', isTop ? page.text.description : ''),
    field('Content', content),
    field('Keywords', keywords),
    field('Content', code),
  ].filter(({ text }) => text);

  // A text is quoted for the words of the query that the name lacks. Without any, the first shows from its start.
  const shown = new Set(name.marks.map(({ subject }) => subject));
  function gainOf({ marks }: MarkedText): number {
    const added = marks.filter(({ subject, isSupport }) => !shown.has(subject) && (!isSupport || shown.size === 0));
    return new Set(added.map(({ subject }) => subject)).size;
  }
  const [body] = bodies.toSorted((one, other) => gainOf(other) - gainOf(one));
  const isNameEnough = !body || gainOf(body) === 0;

  return {
    type: isNameEnough ? name.type : body.type,
    document: isTop ? { u, t: title, b } : { u, t: heading, s: title, h: `#${id}`, b },
    snippet: body ? snippetOf(body.text, isNameEnough ? [] : bestStretch(body.marks, name.marks)) : '',
    terms: termsOf(name, bodies),
  };
}
