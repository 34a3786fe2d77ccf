import { htmlTagNames } from 'html-tag-names';
import { withoutFences } from '../source/fences.ts';
import { anyOf, matchAt, optional, sequence } from '../text.ts';

const HTML_NAMES = new Set(htmlTagNames);
/** A browser shows nothing of these, so in prose they are placeholders or XML, as in `<title>` or `<param>`. */
const INVISIBLE = /^(base|body|html|link|meta|param|template|title)$/;
const CUSTOM_ELEMENT = /^[a-z]+(-[a-z\d]+)+$/;

export const isVoid = (name: string): boolean =>
  /^(area|base|br|col|embed|hr|img|input|link|meta|source|track|wbr)$/.test(name);

const ENDED_BY = new Map(
  Object.entries({
    li: /^li$/,
    'dt dd': /^d[td]$/,
    p: /^(p|div|[oud]l|li|d[td]|h[1-6r]|pre|table|t[rdh]|blockquote)$/,
    'td th': /^t([rdh]|body|foot)$/,
    tr: /^t(r|body|foot)$/,
    'thead tbody tfoot': /^t(body|foot)$/,
    option: /^(option|optgroup)$/,
  }).flatMap(([names, enders]) => names.split(' ').map((name) => [name, enders] as const)),
);

/** HTML lets an author leave some closing tags out. This gives the opening tags that end such an element. */
export const endedBy = (name: string): RegExp | undefined => ENDED_BY.get(name);

/** A page that closes one of these holds elements that are not on HTML's list of visible ones. */
const FOREIGN_END = /<\/(svg|math|head)>/;

/** Tells which names are elements in a forgiving page. */
export function elementTest(text: string): (name: string) => boolean {
  const hasForeign = FOREIGN_END.test(text) && FOREIGN_END.test(withoutFences(text));
  return (name) => {
    if (hasForeign && /^[a-z]/.test(name)) return true;
    const lower = name === name.toUpperCase() ? name.toLowerCase() : name;
    const isVisibleHtml = HTML_NAMES.has(lower) && !INVISIBLE.test(lower);
    return isVisibleHtml || CUSTOM_ELEMENT.test(name);
  };
}

export interface ScannedTag {
  name: string;
  end: number;
  /** False for a tag that only HTML allows, such as `<td colspan=2>`. */
  isJsx: boolean;
}

const NAME = /<(\/?)([A-Za-z_$][\w$-]*(?:\.[A-Za-z_$][\w$]*)*)(?=[\s/>])/y;
const END = /\s*\/?>/y;
const SPREAD = /\s*(?=\{\s*\.\.\.)/y;
const ATTRIBUTE_NAME = /\s*[A-Za-z_][\w-]*(?::[A-Za-z][\w-]*)?/;
// No value holds an empty line, because a stray quote must not swallow the next paragraphs.
const DOUBLE_QUOTED = /"(?:[^"\n]|\n(?!\s*\n))*"/;
const SINGLE_QUOTED = /'(?:[^'\n]|\n(?!\s*\n))*'/;
const BEFORE_BRACE = /(?=\{)(?<brace>)/;
const UNQUOTED = /(?<unquoted>[^\s"'=<>`]+)/;
const VALUE = sequence([/\s*=\s*/, anyOf([DOUBLE_QUOTED, SINGLE_QUOTED, BEFORE_BRACE, UNQUOTED])]);
const ATTRIBUTE = sequence([ATTRIBUTE_NAME, optional(VALUE)], 'y');

/** Reads an attribute or a spread, up to the brace with which its JavaScript starts. */
function attributeAt(text: string, offset: number): { source: string; hasBrace: boolean; isJsx: boolean } | undefined {
  const spread = matchAt(SPREAD, text, offset);
  if (spread) return { source: spread[0], hasBrace: true, isJsx: true };
  const match = matchAt(ATTRIBUTE, text, offset);
  if (!match) return undefined;
  const { brace, unquoted } = match.groups ?? {};
  return { source: match[0], hasBrace: brace !== undefined, isJsx: unquoted === undefined };
}

/** Gives the offset after the brace that closes the one at `start`. */
export function afterBraces(text: string, start: number): number | undefined {
  let depth = 0;
  for (let index = start; index < text.length; index++) {
    if (text[index] === '{') depth++;
    if (text[index] !== '}') continue;
    depth--;
    if (depth === 0) return index + 1;
  }
  return undefined;
}

const LIST_MARKS_AND_TAGS = /^[\s\d.)*+-]*(<.*>\s*)?$/;
const NEXT_ATTRIBUTE_IN_QUOTE = /[ \t>]*[\w-]+=/y;

/** Within a sentence, a `>` that starts the next line marks a quote. The tag may go on behind it if it is in one. */
function endsAtQuote(text: string, start: number, end: number): boolean {
  const before = text.slice(text.lastIndexOf('\n', start) + 1, start);
  const goesOn = /^\s*>/.test(before) && matchAt(NEXT_ATTRIBUTE_IN_QUOTE, text, end);
  return !goesOn && !LIST_MARKS_AND_TAGS.test(before);
}

/** Gives the well-formed tag at an offset, if there is one and `isKnown` accepts its name. */
export function scanTag(text: string, offset: number, isKnown: (name: string) => boolean): ScannedTag | undefined {
  const [opening, slash, name] = matchAt(NAME, text, offset) ?? [];
  if (!opening || !name || !isKnown(name)) return undefined;
  let at = offset + opening.length;
  let isJsx = true;
  let hasBraces = false;
  for (;;) {
    const end = matchAt(END, text, at)?.[0];
    const attribute = end || slash ? undefined : attributeAt(text, at);
    const part = end ?? attribute?.source;
    // Past a brace it is surely JSX, whose parser knows better than a count of braces.
    if (part === undefined) return hasBraces ? { name, end: text.length, isJsx: true } : undefined;
    const followsEmptyLine = /^[ \t]*\n\s*\n/.test(part);
    if (followsEmptyLine && !hasBraces && /^[a-z]/.test(name)) return undefined;
    at += part.length;

    if (!attribute) {
      const isQuoteMark = !hasBraces && /\n\s*>/.test(part) && endsAtQuote(text, offset, at);
      const hasTwoSlashes = slash && part.endsWith('/>');
      return isQuoteMark || hasTwoSlashes ? undefined : { name, end: at, isJsx };
    }
    if (!attribute.isJsx) isJsx = false;
    if (attribute.hasBrace) {
      if (!text.includes('}', at)) return undefined;
      hasBraces = true;
      at = afterBraces(text, at) ?? text.length;
    }
  }
}
