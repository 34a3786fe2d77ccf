import type { PhrasingContent } from 'mdast';

export type Position = NonNullable<PhrasingContent['position']>;

/** Gives the position of a stretch of the source. */
export type Locate = (start: number, end: number) => Position;

const TEXT = /(?:[^\\`*_[\]<{&~@\t]+|(?<=[a-z\d])_(?=[a-z\d])|&(?= ))+/iy;
/** A bare URL, or a line break. */
const NOT_TEXT = /:\/\/|www\.| \n/i;
const CODE = /`(?! )([^`\n\t]+)(?<! )`(?!`)/y;
const LINK = /(?<!!)\[(?![\s^])([^[\]\n]+)\]\(([\w#%+./:=?-]+)\)/y;
const EMPHASIS = /(?<![^ \n(])(\*\*?|__?)(?!\s)([^*_\n]+)(?<!\s)\1(?![^ \n.,:;!?)])/y;

/**
 * Reads text, code, links and emphasis, where CommonMark and its extensions leave no doubt about them. Undefined if
 * `text` holds anything else. `offset` is where it stands in the source.
 */
export function plainInline(text: string, offset: number, locate: Locate): PhrasingContent[] | undefined {
  const nodes: PhrasingContent[] = [];
  for (let at = 0; at < text.length;) {
    const first = text[at];
    const pattern = first === '`' ? CODE : first === '[' ? LINK : first === '*' || first === '_' ? EMPHASIS : TEXT;
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (!match) return undefined;
    const { 0: all, 1: one = '', 2: other = '' } = match;
    const start = offset + at;
    const position = locate(start, start + all.length);
    at += all.length;

    if (pattern === CODE) nodes.push({ type: 'inlineCode', value: one, position });
    else if (pattern === TEXT) {
      if (NOT_TEXT.test(all)) return undefined;
      nodes.push({ type: 'text', value: all, position });
    } else {
      const children =
        pattern === LINK ? plainInline(one, start + 1, locate) : plainInline(other, start + one.length, locate);
      if (!children) return undefined;
      if (pattern === LINK) nodes.push({ type: 'link', title: null, url: other, children, position });
      else nodes.push({ type: one.length === 1 ? 'emphasis' : 'strong', children, position });
    }
  }
  return nodes;
}
