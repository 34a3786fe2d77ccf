import { withoutFences } from '../source/fences.ts';
import { elementTest, matchAt, scanTag } from './tags.ts';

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

const IMPORT = String.raw`import\s+(?:['"].*['"];?[ \t]*(?:$|\/[/*])|(?:[\w$]+\s*,\s*)?(?:[\w$]+\s|\*\s*as\s+[\w$]+\s|\{[^{}]*\})\s*from\s*['"])`;
const EXPORT = String.raw`export\s+(?:(?:const|let|var)\s+(?:[\w$]+\s*=|[{[])|(?:default\s+)?(?:(?:async\s+)?function\b[\s*]*[\w$]*\s*\(|class\s+[\w$]+\s*(?:extends|\{))|default\s+(?:\(|[A-Z][\w$]*;?$)|\{[\w$\s,]*\}|\*\s*from)`;
const MODULE = new RegExp(`${IMPORT}|${EXPORT}`, 'my');

const HEADING_ID = /\{#[^{}\n]+\}[ \t#*_]*$/my;
const BLOCK_ATTRIBUTES = /\{(?<=:::.*)(?:[#.]|[\w-]+=)[^{}\n]*\}[ \t]*$/my;
const COMMENT = /\{\s*\/\*[^]*?\*\/\s*\}/y;
/** No prose looks like these, and pages written for Docusaurus have them. */
const SURELY_CODE =
  /\{\s*(?:(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')\s*\}|`(?:[^`\\]|\\[^])*`\s*\}|(?:props|frontMatter)[.?[][\w.'"]|require\(|new Date\(|(?:Array|JSON|Object)\.[a-z]\w*\(|\(\(\)\s*=>|\[[^\]]*\]\s*\.map\()/y;
const FIRST_NAME = /\{\s*[<!(]?([A-Za-z_$][\w$]*)(?:\s*[}.([?&|+*/<>=!-]|\s+[\w-]+=)/y;

const AUTOLINK = /<(?:[a-z][a-z\d+.-]+:(?:\/\/|[^\s<>]*@)[^\s<>]*|[\w.+-]+@[\w.-]+)>/iy;
const COMMENT_BLOCK = /<!--(?:(?!-->)[^])*-->[ \t]*$/my;
const COMMENT_IN_PARAGRAPH = /<!--(?:(?!\n\n)[^])*?-->/y;
const RAW_BLOCK = /<(script|style|textarea)\b[^>{]*>(?!\s*\{\s*(?:[`'"]|JSON\.))/y;
/** The rest of its last line is verbatim too, so no tag may stand there. */
const PRE_BLOCK = /<pre\b(?:(?!<\/pre>)[^])*<\/pre>(?=[^<\n]*$)/imy;
const FRAGMENT = /(?<=^[ \t]*)<\/?>[ \t]*$|<>(?=\{.{0,500}\}<\/>)|<\/>(?<=<>\{.{0,500}\}<\/>)/my;
const SCRIPT_DATA = /(?<=<script[^<>]*>\s*)\{\s*JSON\./y;

function declaredNames(text: string): Set<string> {
  const names = new Set<string>();
  if (!/^(import|export)\s/m.test(text)) return names;
  const code = withoutFences(text);
  for (const { index } of code.matchAll(/\b(import|export)\s/g)) {
    const statement = /^$|[\n;]/.test(code.slice(Math.max(0, index - 2), index)) && matchAt(MODULE, code, index)?.[0];
    if (!statement) continue;
    const pattern = /[{[]$/.test(statement) ? code.slice(index, code.indexOf('=', index)) : statement;
    for (const [name] of pattern.replace(/['"].*/, '').matchAll(/[\w$]+/g)) names.add(name);
  }
  for (const keyword of 'import export from as default const let var async function class extends'.split(' ')) {
    names.delete(keyword);
  }
  return names;
}

/** `.mdx` is MDX, plus comments, autolinks and heading ids. In `.md`, whatever is not surely code is text. */
export function createDialect(text: string, isStrict: boolean, components: string[]): Dialect {
  const at = (pattern: RegExp, offset: number) => matchAt(pattern, text, offset) !== null;
  const declared = declaredNames(text);
  const isElement = elementTest(text);
  const isComponent = (name: string) =>
    /^[A-Z]|\./.test(name) && (declared.has(name.split('.')[0]!) || components.includes(name));
  const tagAt = (offset: number) => scanTag(text, offset, (name) => isComponent(name) || isElement(name));
  const isComment = (offset: number) => text.startsWith('<!--', offset);

  function startsJsx(offset: number): boolean {
    if (isStrict) return !isComment(offset) && !at(AUTOLINK, offset);
    return tagAt(offset)?.isJsx ?? at(FRAGMENT, offset);
  }

  function startsExpression(offset: number): boolean {
    if (isStrict) return !at(HEADING_ID, offset) && !at(BLOCK_ATTRIBUTES, offset);
    if ([COMMENT, SURELY_CODE, SCRIPT_DATA].some((pattern) => at(pattern, offset))) return true;
    return declared.has(matchAt(FIRST_NAME, text, offset)?.[1] ?? '');
  }

  /** A `<pre>` is verbatim, unless it holds what only MDX would: a fence, a component or an expression. */
  function startsVerbatim(offset: number): boolean {
    const block = isStrict ? undefined : matchAt(PRE_BLOCK, text, offset)?.[0];
    if (!block || /```|=\{/.test(block)) return false;
    const starts = [...block.matchAll(/\{|<([\w.]+)/g)];
    return !starts.some(({ 1: name, index }) => (name ? isComponent(name) : startsExpression(offset + index)));
  }

  function startsHtmlBlock(offset: number): boolean {
    if (isComment(offset)) return text.includes('-->', offset) && at(COMMENT_BLOCK, offset);
    const rawName = matchAt(RAW_BLOCK, text, offset)?.[1];
    return rawName ? text.includes(`</${rawName}>`, offset) : startsVerbatim(offset);
  }

  return {
    isStrict,
    isComponent,
    normalName: (name) => (isStrict || isComponent(name) || name !== name.toUpperCase() ? name : name.toLowerCase()),
    startsExpression,
    startsHtmlBlock,
    startsJsx,
    startsModule: (offset) => isStrict || at(MODULE, offset),
    startsJsxBlock(offset) {
      // The parser of a block goes on to the next tag of the line without asking.
      for (let next = offset; text[next] === '<'; next += matchAt(/[ \t]*/y, text, next)![0].length) {
        if (!startsJsx(next)) return false;
        next = scanTag(text, next, () => true)?.end ?? text.length;
      }
      return true;
    },
    startsHtml: (offset) => at(COMMENT_IN_PARAGRAPH, offset) || (!isStrict && tagAt(offset)?.isJsx === false),
  };
}
