import type { PageRow, PageText } from '../shared/format.ts';
import { forEachWord } from '../shared/tokenize.ts';
import type { Hit, HitType } from '../types.ts';
import type { Concept } from './concepts.ts';

export const SNIPPET_LENGTH = 50;
/** They travel in a URL. */
const MOST_TERMS = 8;

interface Match {
  start: number;
  end: number;
  concept: Concept;
}

/** The concept that each word of the index stands for. A clause's own comes before the others. */
export function conceptsByWord(concepts: Concept[]): Map<string, Concept> {
  const wanted = concepts.filter(({ presence }) => presence !== 'prohibited').reverse();
  return new Map(wanted.flatMap((concept) => concept.variants.map(({ key }) => [key, concept])));
}

function findMatches(text: string, concepts: Map<string, Concept>): Match[] {
  const matches: Match[] = [];
  forEachWord(text, ({ terms }, _, offset) => {
    let covered = 0;
    const found = terms.filter((term) => concepts.has(term.text)).sort((a, b) => a.start - b.start || b.end - a.end);
    for (const { text: key, start, end } of found) {
      if (start < covered) continue;
      matches.push({ start: offset + start, end: offset + end, concept: concepts.get(key)! });
      covered = end;
    }
  });
  return matches;
}

const worth = (matches: Match[]): number =>
  [...new Set(matches.map(({ concept }) => concept))].reduce((sum, { boost }) => sum + boost, 0);

/** The stretch with the most different matches, cut between words where there is room. The ellipses are extra. */
function snippetOf(text: string, matches: Match[]): string {
  let best: Match[] = [];
  matches.forEach(({ start }, at) => {
    const near = matches.slice(at, at + 10).filter(({ end }, offset) => offset === 0 || end <= start + SNIPPET_LENGTH);
    if (best.length === 0 || worth(near) > worth(best)) best = near;
  });
  const first = best[0]?.start ?? 0;
  const last = best.at(-1)?.end ?? 0;
  const lead = Math.max(0, Math.floor((SNIPPET_LENGTH - (last - first)) / 2));
  let from = Math.max(0, Math.min(first - lead, text.length - SNIPPET_LENGTH));
  const space = text.indexOf(' ', from - 1);
  if (from > 0 && space >= 0 && space < first) from = space + 1;
  let to = Math.min(text.length, from + SNIPPET_LENGTH);
  if (to < text.length && text.lastIndexOf(' ', to) >= Math.max(last, from + 1)) to = text.lastIndexOf(' ', to);
  const whole = text.slice(from, to).replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, '');
  return `${from > 0 ? '…' : ''}${whole}${to < text.length ? '…' : ''}`;
}

/** Says where a section is, and shows the text that explains best why it matched. */
export function describeHit(row: PageRow, page: PageText, section: number, concepts: Map<string, Concept>): Hit {
  const [u, title, b] = row;
  const [id, heading, content, code] = page.sections[section]!;
  const texts: [HitType, string][] = section
    ? [
        ['Heading', heading],
        ['Content', content],
        ['Content', code],
      ]
    : [
        ['Title', title],
        ['Description', page.description],
        ['Content', content],
        ['Keywords', page.keywords],
        ['Content', code],
      ];
  const fields = texts.map(([type, text]) => ({ type, text, matches: findMatches(text, concepts) }));
  const [name, ...bodies] = fields as [(typeof fields)[0], ...typeof fields];

  // What the title or heading shows already explains nothing more.
  const gain = ({ matches }: (typeof fields)[0]): number =>
    worth([...name.matches, ...matches]) + (matches.length > 0 && name.matches.length === 0 ? 1e-6 : 0);
  const [body] = bodies.filter(({ text }) => text).sort((one, other) => gain(other) - gain(one));
  const isNameEnough = !body || worth(name.matches) >= gain(body);

  const terms = fields.flatMap(({ text, matches }) =>
    matches.map(({ start, end, concept }) => ({ term: text.slice(start, end).toLowerCase(), concept })),
  );
  terms.sort((one, other) => other.concept.boost - one.concept.boost);
  return {
    type: isNameEnough ? name.type : body.type,
    document: section ? { u, t: heading, s: title, h: `#${id}`, b } : { u, t: title, b },
    snippet: body ? snippetOf(body.text, isNameEnough && body.type === 'Description' ? [] : body.matches) : '',
    terms: [...new Set(terms.map(({ term }) => term))].slice(0, MOST_TERMS),
  };
}
