import { withoutFences } from '../source/fences.ts';
import { elementTest, matchAt, scanTag } from './tags.ts';

/** Decides, by its offset, what each `<`, `{`, `import` and `export` of one file starts. */
export interface Dialect {
  isStrict: boolean;
  isComponent(name: string): boolean;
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
const COMMENT = /\{\s*\/\*[^]*?\*\/\s*\}/y;
/** No prose looks like these, and pages written for Docusaurus have them. */
const SURELY_CODE =
  /\{\s*(?:(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')\s*\}|`(?:[^`\\]|\\[^])*`\s*\}|(?:props|frontMatter)[.?[][\w.'"]|require\(|new Date\(|(?:Array|JSON|Object)\.[a-z]\w*\(|\(\(\)\s*=>|\[[^\]]*\]\s*\.map\()/y;
const FIRST_NAME = /\{\s*[<!(]?([A-Za-z_$][\w$]*)(?:\s*[}.([?&|+*/<>=!-]|\s+[\w-]+=)/y;

const AUTOLINK = /<(?:[a-z][a-z\d+.-]+:(?:\/\/|[^\s<>]*@)[^\s<>]*|[\w.+-]+@[\w.-]+)>/iy;
const COMMENT_BLOCK = /<!--(?:(?!-->)[^])*-->[ \t]*$/my;
const RAW_BLOCK = /<(script|style|textarea)\b[^>{]*>(?!\s*\{\s*(?:[`'"]|JSON\.))/y;
/** As Markdown, its indentation would be lost. */
const PLAIN_PRE = /<pre>(?:<code>)?[^<{`]*(?:<\/code>)?<\/pre>[ \t]*$/my;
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
  const closesInParagraph = (offset: number) =>
    isComment(offset) && text.indexOf('-->', offset) >>> 0 < text.indexOf('\n\n', offset) >>> 0;
  const closesRawBlock = (offset: number, name?: string) => name && text.includes(`</${name}>`, offset);

  function startsJsx(offset: number): boolean {
    if (isStrict) return !isComment(offset) && !at(AUTOLINK, offset);
    return tagAt(offset)?.isJsx ?? at(FRAGMENT, offset);
  }

  return {
    isStrict,
    isComponent,
    startsJsx,
    startsModule: (offset) => isStrict || at(MODULE, offset),
    startsExpression(offset) {
      if (isStrict) return !at(HEADING_ID, offset);
      return (
        [COMMENT, SURELY_CODE, SCRIPT_DATA].some((pattern) => at(pattern, offset)) ||
        declared.has(matchAt(FIRST_NAME, text, offset)?.[1] ?? '')
      );
    },
    startsJsxBlock(offset) {
      // The parser of a block goes on to the next tag of the line without asking.
      for (let next = offset; text[next] === '<'; next += matchAt(/[ \t]*/y, text, next)![0].length) {
        if (!startsJsx(next)) return false;
        next = scanTag(text, next, () => true)?.end ?? text.length;
      }
      return true;
    },
    startsHtml: (offset) => closesInParagraph(offset) || (!isStrict && tagAt(offset)?.isJsx === false),
    startsHtmlBlock: (offset) =>
      (isComment(offset) && text.includes('-->', offset) && at(COMMENT_BLOCK, offset)) ||
      (!isStrict && at(PLAIN_PRE, offset)) ||
      Boolean(closesRawBlock(offset, matchAt(RAW_BLOCK, text, offset)?.[1])),
  };
}

export function hasMdx(text: string, dialect: Dialect): boolean {
  for (const { 0: start, index } of text.matchAll(/[<{]|^(?:import|export)\s/gm)) {
    const starts = start === '<' ? dialect.startsJsx : start === '{' ? dialect.startsExpression : dialect.startsModule;
    if (starts(index)) return true;
  }
  return false;
}

/** The same decisions for an excerpt of the file. `sourceOffset` gives the file's offset for one of the excerpt. */
export function forExcerpt(dialect: Dialect, sourceOffset: (offset: number) => number): Dialect {
  const moved = (starts: (offset: number) => boolean) => (offset: number) => starts(sourceOffset(offset));
  return {
    ...dialect,
    startsModule: moved(dialect.startsModule),
    startsExpression: moved(dialect.startsExpression),
    startsJsx: moved(dialect.startsJsx),
    startsJsxBlock: moved(dialect.startsJsxBlock),
    startsHtml: moved(dialect.startsHtml),
    startsHtmlBlock: moved(dialect.startsHtmlBlock),
  };
}
