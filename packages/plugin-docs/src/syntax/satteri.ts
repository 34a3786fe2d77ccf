// Sätteri reads MDX many times as fast as remark does, but it knows nothing of our dialects. So each `<` and `{` that
// the dialect takes for text is masked, and a page on which the two parsers could still differ is left to remark.
import type { Root, RootContent } from 'mdast';
import type { Node } from 'unist';
import { locateFences } from '../source/fences.ts';
import { anyOf, indexOrEnd, matchAt } from '../text.ts';
import { restoreColons } from './colon-lines.ts';
import type { Dialect } from './dialect.ts';
import { parseJavaScript } from './javascript.ts';
import { isExpression, isJsx, sourceOf } from './nodes.ts';
import { afterBraces, isVoid, scanTag } from './tags.ts';
import { rewrite } from './walk.ts';

/** The import fails on a platform for which Sätteri has no binary. */
const satteri = await import('satteri').catch(() => undefined);

/** The masks are punctuation too, so the emphasis beside them reads the same. */
const MASKS = { '<': '\uFE3F', '{': '\uFE37' };
const ANY_MASK = /[\uFE3F\uFE37]/g;
// These match more than the dialect takes for an autolink, since masking any link would break it.
const LIKE_URL = /<[a-z][a-z\d+.-]+:[^\s<>]*>/;
const LIKE_EMAIL = /<[^\s<>@]+@[^\s<>]+>/;
const START_OF_LINK_TARGET = /(?<=\][(:]\s*)</;
const MAY_BE_LINK = anyOf([LIKE_URL, LIKE_EMAIL, START_OF_LINK_TARGET], 'iy');
/** Only remark has the rules for emphasis beside Chinese, Japanese and Korean punctuation. */
const CJK_BESIDE_MARK = /[\u2E80-\uFFEF][*_]|[*_][\u2E80-\uFFEF]/;

/** Sätteri takes the `>` of the quote's next line for the end of such a tag. */
const OPEN_TAG_IN_QUOTE = /^[ \t]*>.*<[a-z][^<>\n]*$/im;
/** Thousands of them would overflow the native stack, which ends the process. */
const DEEP_BRACKETS = /(?:[([{]\s*){100}/;

/** Finds where the tag or the JavaScript at an offset probably ends. Gives nothing if the character is text. */
function endOfSyntax(text: string, offset: number, dialect: Dialect): number | undefined {
  const next = offset + 1;
  if (text[offset] === '{') {
    if (!dialect.startsExpression(offset)) return undefined;
    return afterBraces(text, offset) ?? next;
  }
  if (text[offset] !== '<') return dialect.startsModule(offset) ? indexOrEnd(text, '\n\n', offset) : next;
  if (dialect.startsJsx(offset)) {
    if (dialect.isStrict) return next;
    return scanTag(text, offset, () => true)?.end ?? next;
  }
  const isSyntax = dialect.startsHtml(offset) || dialect.startsHtmlBlock(offset) || matchAt(MAY_BE_LINK, text, offset);
  return isSyntax ? next : undefined;
}

function offsetsToMask(text: string, dialect: Dialect): number[] {
  const offsets: number[] = [];
  const fences = [...locateFences(text)].reverse();
  const start = /\\.|[<{]|^(?:import|export)\s/gm;
  for (let match = start.exec(text); match; match = start.exec(text)) {
    const { index } = match;
    while (index >= (fences.at(-1)?.end ?? Infinity)) fences.pop();
    const fence = fences.at(-1);
    if (match[0].startsWith('\\')) continue;
    const end = fence && index >= fence.start ? fence.end : endOfSyntax(text, index, dialect);
    if (end === undefined) offsets.push(index);
    else start.lastIndex = end;
  }
  return offsets;
}

function mask(text: string, offsets: number[]): string {
  let masked = '';
  for (const offset of offsets) masked += text.slice(masked.length, offset) + MASKS[text[offset] as '<' | '{'];
  return masked + text.slice(masked.length);
}

const endOf = (node?: Node): number => node?.position?.end.offset ?? Infinity;

function remarkAgrees(node: RootContent, parent: Node, text: string, dialect: Dialect): boolean {
  const offset = node.position?.start.offset ?? 0;
  if (node.type === 'mdxjsEsm') return dialect.startsModule(offset);
  if (isExpression(node)) return dialect.startsExpression(offset);
  // The two may end a bare URL at different places.
  if (node.type === 'link') return !/[{`|\\\uFE3F\uFE37]/.test(node.url);
  // A backtick without a partner can hide the expressions after it from Sätteri.
  if (node.type === 'text') return !node.value.includes('`');
  if (!isJsx(node)) return true;
  const name = node.name ?? '';
  if (dialect.normalName(name) !== name) return false;
  const source = sourceOf(node, text);
  const isWhole = source.endsWith('/>') || (!isVoid(name) && source.endsWith(`</${name}>`));
  // Sätteri garbles an element whose closing tag lies in another block than its opening tag, such as a list within it.
  const isGarbled = endOf(node) > endOf(parent) || endOf(node) === endOf(node.children.at(-1));
  if (!isWhole || isGarbled) return false;
  return dialect.startsJsx(offset) && !dialect.startsHtmlBlock(offset);
}

/** Gives the page's tree with its tags paired, or undefined if remark has to read it. */
export function parseWithSatteri(text: string, dialect: Dialect): Root | undefined {
  const needsRemark = [ANY_MASK, OPEN_TAG_IN_QUOTE, DEEP_BRACKETS].some((pattern) => text.search(pattern) >= 0);
  if (!satteri || needsRemark) return undefined;
  const offsets = offsetsToMask(text, dialect);
  const hasCjk = CJK_BESIDE_MARK.test(text);
  let masksLeft = offsets.length;
  let isSure = true;
  function unmask(character: string): string {
    masksLeft--;
    return character === MASKS['<'] ? '<' : '{';
  }

  try {
    const tree = satteri.mdxToMdast(mask(text, offsets), { features: { frontmatter: false } }) as Root;
    rewrite(tree, (node, parent) => {
      if (isSure && !remarkAgrees(node, parent, text, dialect)) isSure = false;
      if (hasCjk && node.type === 'text' && /\*|__/.test(node.value)) isSure = false;
      const isText = node.type === 'text' || node.type === 'inlineCode' || node.type === 'code';
      if (masksLeft > 0 && isText) node.value = node.value.replace(ANY_MASK, unmask);
      // Its position takes in the line end that follows.
      if (node.type === 'mdxjsEsm' && node.position?.end.offset) {
        const [lineEnds = ''] = /\n*$/.exec(sourceOf(node, text)) ?? [];
        node.position.end.offset -= lineEnds.length;
      }
    });
    // A mask that is not found again has gone into a URL, a tag or JavaScript.
    if (!isSure || masksLeft !== 0) return undefined;
    restoreColons(tree, text);
    parseJavaScript(tree);
    return tree;
  } catch {
    // remark forgives more, and words the error if there is one.
    return undefined;
  }
}
