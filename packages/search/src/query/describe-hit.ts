import type { PageRow, PageText } from '../shared/format.ts';
import { forEachWord } from '../shared/tokenize.ts';
import type { Hit, HitType } from '../types.ts';
import type { Concept } from './concepts.ts';

export const SNIPPET_LENGTH = 50;
/** They travel in a URL. */
const MOST_TERMS = 8;

interface Meaning {
  concept: Concept;
  weight: number;
  isStandIn?: boolean;
}

type Match = Meaning & { start: number; end: number };

/** What each word of the index stands for in the query. A clause's own concept comes before the others. */
export function meaningsByWord(concepts: Concept[]): Map<string, Meaning> {
  const wanted = concepts.filter(({ presence }) => presence !== 'prohibited').reverse();
  return new Map(
    wanted.flatMap((concept) => concept.variants.map((variant) => [variant.key, { ...variant, concept }])),
  );
}

function findMatches(text: string, meanings: Map<string, Meaning>): Match[] {
  const matches: Match[] = [];
  const strength = ({ concept, weight }: Match): number => concept.boost * weight;
  forEachWord(text, ({ terms }, _, offset) => {
    const found = terms
      .filter((term) => meanings.has(term.text))
      .map((term): Match => ({ ...meanings.get(term.text)!, start: offset + term.start, end: offset + term.end }));
    // Of a name and its parts, those that are closest to the query.
    const kept: Match[] = [];
    for (const match of found.sort((a, b) => strength(b) - strength(a))) {
      if (kept.every(({ start, end }) => match.end <= start || match.start >= end)) kept.push(match);
    }
    matches.push(...kept.sort((a, b) => a.start - b.start));
  });
  return matches;
}

/** Each concept counts once, by its closest match. */
function worth(matches: Match[]): number {
  const closest = new Map<Concept, number>();
  for (const { concept, weight } of matches) closest.set(concept, Math.max(weight, closest.get(concept) ?? 0));
  return [...closest].reduce((sum, [{ boost }, weight]) => sum + boost * weight, 0);
}

/** As the page spells them. Beside the word itself, its stand-ins and its pieces would be noise. */
function termsOf(fields: { text: string; matches: Match[] }[]): string[] {
  const foundItself = (matches: Match[]): Set<Concept> =>
    new Set(matches.filter(({ isStandIn }) => !isStandIn).map(({ concept }) => concept));
  const inName = foundItself(fields[0]!.matches);
  const anywhere = foundItself(fields.flatMap(({ matches }) => matches));
  const all = fields.flatMap(({ text, matches }, at) =>
    matches
      // The first field is the title or heading, where a stand-in is often all that explains the hit.
      .filter(({ isStandIn, concept }) => !isStandIn || !(at === 0 ? inName : anywhere).has(concept))
      .map(({ start, end, concept }) => ({ concept, term: text.slice(start, end).toLowerCase() })),
  );
  const isAnswered = all.some(({ concept }) => concept.answers.length > 0);
  const telling = all.filter(({ concept }) => concept.answers.length > 0 || !isAnswered);
  telling.sort((one, other) => other.concept.boost - one.concept.boost);
  return [...new Set(telling.map(({ term }) => term))].slice(0, MOST_TERMS);
}

/** The stretch that adds most to the `shown` matches, cut between words where there is room. The ellipses are extra. */
function snippetOf(text: string, matches: Match[], shown: Match[]): string {
  const interest = (near: Match[]): number => 100 * worth([...shown, ...near]) + worth(near);
  let best: Match[] = [];
  matches.forEach(({ start }, at) => {
    const near = matches.slice(at, at + 10).filter(({ end }, offset) => offset === 0 || end <= start + SNIPPET_LENGTH);
    if (best.length === 0 || interest(near) > interest(best)) best = near;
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
export function describeHit(row: PageRow, page: PageText, section: number, meanings: Map<string, Meaning>): Hit {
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
  const fields = texts.map(([type, text]) => ({ type, text, matches: findMatches(text, meanings) }));
  const [name, ...bodies] = fields as [(typeof fields)[0], ...typeof fields];

  // A text is quoted for the words of the query that the title or heading lacks. Without any, the first shows from its start.
  const shown = new Set(name.matches.flatMap(({ concept }) => concept.answers));
  function gain({ matches }: (typeof fields)[0]): number {
    const added = new Set(matches.flatMap(({ concept }) => concept.answers.filter((clause) => !shown.has(clause))));
    return added.size + Number(name.matches.length === 0 && matches.length > 0);
  }
  const [body] = bodies.filter(({ text }) => text).sort((one, other) => gain(other) - gain(one));
  const isNameEnough = !body || gain(body) === 0;

  return {
    type: isNameEnough ? name.type : body.type,
    document: section ? { u, t: heading, s: title, h: `#${id}`, b } : { u, t: title, b },
    snippet: body ? snippetOf(body.text, isNameEnough ? [] : body.matches, name.matches) : '',
    terms: termsOf(fields),
  };
}
