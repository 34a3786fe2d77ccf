import { htmlTagNames } from 'html-tag-names';
import { withoutFences } from '../source/fences.ts';

const HTML_NAMES = new Set(htmlTagNames);
/** A browser shows nothing of these, so in prose they are placeholders or XML, as in `<title>` or `<param>`. */
const INVISIBLE = /^(base|body|html|link|meta|param|template|title)$/;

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

/** For an element whose closing tag HTML lets an author leave out: the opening tags that end it. */
export const endedBy = (name: string): RegExp | undefined => ENDED_BY.get(name);

const FOREIGN_END = /<\/(svg|math|head)>/;

/** Tells which names are elements in a forgiving page. */
export function elementTest(text: string): (name: string) => boolean {
  const hasForeign = FOREIGN_END.test(text) && FOREIGN_END.test(withoutFences(text));
  return (name) => {
    const lower = name === name.toUpperCase() ? name.toLowerCase() : name;
    if (hasForeign && /^[a-z]/.test(name)) return true;
    return (HTML_NAMES.has(lower) && !INVISIBLE.test(lower)) || /^[a-z]+(-[a-z\d]+)+$/.test(name);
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
/** No value holds an empty line: a stray quote must not swallow the next paragraphs. */
const ATTRIBUTE =
  /\s*([A-Za-z_][\w-]*(?::[A-Za-z][\w-]*)?)(?:\s*=\s*(?:"((?:[^"\n]|\n(?!\s*\n))*)"|'((?:[^'\n]|\n(?!\s*\n))*)'|(?=\{)()|([^\s"'=<>`]+)))?/y;

export function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

export function afterBraces(text: string, start: number): number | undefined {
  let depth = 0;
  for (let index = start; index < text.length; index++) {
    if (text[index] === '{') depth++;
    else if (text[index] === '}' && --depth === 0) return index + 1;
  }
  return undefined;
}

/** Within a sentence, a `>` that starts the next line marks a quote. The tag may go on behind it if it is in one. */
function endsAtQuote(text: string, start: number, end: number): boolean {
  const before = text.slice(text.lastIndexOf('\n', start) + 1, start);
  const goesOn = /^\s*>/.test(before) && matchAt(/[ \t>]*[\w-]+=/y, text, end);
  return !goesOn && !/^[\s\d.)*+-]*(<.*>\s*)?$/.test(before);
}

/** The well-formed tag at an offset, if there is one and `isKnown` accepts its name. */
export function scanTag(text: string, offset: number, isKnown: (name: string) => boolean): ScannedTag | undefined {
  const [opening, slash, name] = matchAt(NAME, text, offset) ?? [];
  if (!opening || !name || !isKnown(name)) return undefined;
  let at = offset + opening.length;
  let isJsx = true;
  let hasBraces = false;
  for (;;) {
    const end = matchAt(END, text, at)?.[0];
    const attribute = end || slash ? null : (matchAt(SPREAD, text, at) ?? matchAt(ATTRIBUTE, text, at));
    // Past a brace it is surely JSX, whose parser knows better than a count of braces.
    if (!end && !attribute) return hasBraces ? { name, end: text.length, isJsx: true } : undefined;
    const step = end ?? attribute![0];
    if (!hasBraces && /^[ \t]*\n\s*\n/.test(step) && /^[a-z]/.test(name)) return undefined;
    at += step.length;
    if (end && !hasBraces && /\n\s*>/.test(end) && endsAtQuote(text, offset, at)) return undefined;
    if (end) return slash && end.endsWith('/>') ? undefined : { name, end: at, isJsx };
    if (attribute![5] !== undefined) isJsx = false;
    if (attribute![1] === undefined || attribute![4] !== undefined) {
      if (!text.includes('}', at)) return undefined;
      hasBraces = true;
      at = afterBraces(text, at) ?? text.length;
    }
  }
}
