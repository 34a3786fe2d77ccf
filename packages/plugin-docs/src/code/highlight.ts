import { keysByWord } from '../collections.ts';
import { grammarFor, tokenize, type ImportSyntax, type Token, type Tokens } from './grammars.ts';

/** Grammars are regular expressions, whose time on a long line can be quadratic. */
const MAX_LINE_LENGTH = 2_000;
const MAX_BLOCK_LENGTH = 200_000;

/** The theme has a colour for each of these classes, and Prism has many more types of token. */
const CLASSES = keysByWord({
  keyword: 'keyword boolean null important atrule rule directive preprocessor title',
  string: 'string char attr-value regex url template-string',
  comment: 'comment prolog doctype cdata shebang',
  number: 'number constant symbol entity datetime',
  type: 'class-name builtin type section',
  function: 'function function-variable method',
  property: 'property attr-name key variable parameter named-parameter',
  tag: 'tag selector',
  operator: 'operator',
  // Code within a string does not take the string's colour.
  '': 'interpolation script style',
});

export const escapeHtml = (text: string): string =>
  /[&<]/.test(text) ? text.replaceAll('&', '&amp;').replaceAll('<', '&lt;') : text;

function classOf({ type, alias = [] }: Token): string | undefined {
  const own = CLASSES.get(type);
  if (own !== undefined) return own;
  return typeof alias === 'string' ? CLASSES.get(alias) : alias.map((name) => CLASSES.get(name)).find(Boolean);
}

/** Gives each line as HTML with flat spans: a token takes the class of the innermost one around it that has a class. */
export async function highlight(lines: string[], language?: string, importSyntax?: ImportSyntax): Promise<string[]> {
  const code = lines.join('\n');
  const isTooLong = code.length > MAX_BLOCK_LENGTH || lines.some((line) => line.length > MAX_LINE_LENGTH);
  const grammar = language && !isTooLong ? await grammarFor(language, importSyntax) : undefined;
  if (!grammar) return lines.map(escapeHtml);

  let html = '';
  let open = '';
  function switchTo(name: string): void {
    if (name === open) return;
    if (open) html += '</span>';
    if (name) html += `<span class="tok-${name}">`;
    open = name;
  }
  function writeLine(text: string, name: string): void {
    // Blank text has no colour to show, so it opens no span.
    if (text && name !== open) switchTo(text.trim() ? name : '');
    html += escapeHtml(text);
  }
  function writeText(text: string, name: string): void {
    let start = 0;
    for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', start)) {
      writeLine(text.slice(start, end), name);
      switchTo('');
      html += '\n';
      start = end + 1;
    }
    writeLine(text.slice(start), name);
  }
  function write(tokens: Tokens, name: string): void {
    if (typeof tokens === 'string') writeText(tokens, name);
    else if (Array.isArray(tokens)) for (const token of tokens) write(token, name);
    else write(tokens.content, classOf(tokens) ?? name);
  }
  write(tokenize(code, grammar), '');
  switchTo('');
  return html.split('\n');
}
