import { anyOf, matchAt } from '../text.ts';
import { declaredNames, EXPRESSION, FIRST_NAME, MODULE } from './code-patterns.ts';
import { elementTest, scanTag } from './tags.ts';

/** Decides, by its offset, what each `<`, `{`, `import` and `export` of one file starts. */
export interface Dialect {
  isStrict: boolean;
  isComponent(name: string): boolean;
  /** A forgiving page may write `<BR>` for `<br>`. */
  normalName(name: string): string;
  startsModule(offset: number): boolean;
  startsExpression(offset: number): boolean;
  startsJsx(offset: number): boolean;
  /** A line of nothing but tags and expressions may start here. */
  startsJsxBlock(offset: number): boolean;
  startsHtml(offset: number): boolean;
  startsHtmlBlock(offset: number): boolean;
}

const HEADING_ID = /\{#[^{}\n]+\}[ \t#*_]*$/my;
const BLOCK_ATTRIBUTES = /\{(?<=:::.*)(?:[#.]|[\w-]+=)[^{}\n]*\}[ \t]*$/my;

const URL_IN_BRACKETS = /<[a-z][a-z\d+.-]+:(?:\/\/|[^\s<>]*@)[^\s<>]*>/;
const EMAIL_IN_BRACKETS = /<[\w.+-]+@[\w.-]+>/;
const AUTOLINK = anyOf([URL_IN_BRACKETS, EMAIL_IN_BRACKETS], 'iy');
const COMMENT_BLOCK = /<!--(?:(?!-->)[^])*-->[ \t]*$/my;
const COMMENT_IN_PARAGRAPH = /<!--(?:(?!\n\n)[^])*?-->/y;
const RAW_BLOCK = /<(script|style|textarea)\b[^>{]*>(?!\s*\{\s*(?:[`'"]|JSON\.))/y;
/** The rest of its last line is verbatim too, so no tag may stand there. */
const PRE_BLOCK = /<pre\b(?:(?!<\/pre>)[^])*<\/pre>(?=[^<\n]*$)/imy;

const FRAGMENT_TAG_ALONE = /(?<=^[ \t]*)<\/?>[ \t]*$/;
/** These two match the tags of `<>{value}</>`. */
const FRAGMENT_OPENING = /<>(?=\{.{0,500}\}<\/>)/;
const FRAGMENT_CLOSING = /<\/>(?<=<>\{.{0,500}\}<\/>)/;
const FRAGMENT = anyOf([FRAGMENT_TAG_ALONE, FRAGMENT_OPENING, FRAGMENT_CLOSING], 'my');

/** `.mdx` is MDX, plus comments, autolinks and heading ids. In `.md`, whatever is not surely code is text. */
export function createDialect(text: string, isStrict: boolean, components: string[]): Dialect {
  const at = (pattern: RegExp, offset: number) => matchAt(pattern, text, offset) !== null;
  const declared = declaredNames(text);
  const isElement = elementTest(text);
  const tagAt = (offset: number) => scanTag(text, offset, (name) => isComponent(name) || isElement(name));
  const isComment = (offset: number) => text.startsWith('<!--', offset);

  function isComponent(name: string): boolean {
    const [owner = ''] = name.split('.');
    return /^[A-Z]|\./.test(name) && (declared.has(owner) || components.includes(name));
  }

  function normalName(name: string): string {
    const isHtmlInCapitals = !isStrict && !isComponent(name) && name === name.toUpperCase();
    return isHtmlInCapitals ? name.toLowerCase() : name;
  }

  function startsJsx(offset: number): boolean {
    if (isStrict) return !isComment(offset) && !at(AUTOLINK, offset);
    return tagAt(offset)?.isJsx ?? at(FRAGMENT, offset);
  }

  function startsExpression(offset: number): boolean {
    if (isStrict) return !at(HEADING_ID, offset) && !at(BLOCK_ATTRIBUTES, offset);
    if (at(EXPRESSION, offset)) return true;
    const [, firstName = ''] = matchAt(FIRST_NAME, text, offset) ?? [];
    return declared.has(firstName);
  }

  /** A `<pre>` is verbatim, unless it holds what only MDX would: a fence, a component or an expression. */
  function startsVerbatim(offset: number): boolean {
    const block = isStrict ? undefined : matchAt(PRE_BLOCK, text, offset)?.[0];
    if (!block || /```|=\{/.test(block)) return false;
    const hasComponent = block.match(/(?<=<)[\w.]+/g)?.some(isComponent);
    const hasExpression = [...block.matchAll(/\{/g)].some(({ index }) => startsExpression(offset + index));
    return !hasComponent && !hasExpression;
  }

  function startsHtmlBlock(offset: number): boolean {
    if (isComment(offset)) return text.includes('-->', offset) && at(COMMENT_BLOCK, offset);
    const rawName = matchAt(RAW_BLOCK, text, offset)?.[1];
    return rawName ? text.includes(`</${rawName}>`, offset) : startsVerbatim(offset);
  }

  /** The parser of a block goes on to the next tag of the line without asking, so each of them is checked here. */
  function startsJsxBlock(offset: number): boolean {
    let next = offset;
    while (text[next] === '<') {
      if (!startsJsx(next)) return false;
      next = scanTag(text, next, () => true)?.end ?? text.length;
      while (text[next] === ' ' || text[next] === '\t') next++;
    }
    return true;
  }

  return {
    isStrict,
    isComponent,
    normalName,
    startsExpression,
    startsHtmlBlock,
    startsJsx,
    startsModule: (offset) => isStrict || at(MODULE, offset),
    startsJsxBlock,
    startsHtml: (offset) => at(COMMENT_IN_PARAGRAPH, offset) || (!isStrict && tagAt(offset)?.isJsx === false),
  };
}
