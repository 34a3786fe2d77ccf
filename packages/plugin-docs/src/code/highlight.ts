import { grammarFor, tokenize, type ImportSyntax, type Token, type Tokens } from './grammars.ts';

/** Grammars are regular expressions, whose time on a long line can be quadratic. */
const MAX_LINE_LENGTH = 2_000;
const MAX_BLOCK_LENGTH = 200_000;

const CLASSES = new Map(
  Object.entries({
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
  }).flatMap(([name, types]) => types.split(' ').map((type) => [type, name] as const)),
);

export const escapeHtml = (text: string): string =>
  /[&<]/.test(text) ? text.replaceAll('&', '&amp;').replaceAll('<', '&lt;') : text;

function classOf({ type, alias = [] }: Token): string | undefined {
  const own = CLASSES.get(type);
  if (own !== undefined) return own;
  return typeof alias === 'string' ? CLASSES.get(alias) : alias.map((name) => CLASSES.get(name)).find(Boolean);
}

/** Each line as HTML, with flat spans: a token takes the class of the innermost one around it that has a class. */
export async function highlight(lines: string[], language?: string, importSyntax?: ImportSyntax): Promise<string[]> {
  const code = lines.join('\n');
  const isTooLong = code.length > MAX_BLOCK_LENGTH || lines.some((line) => line.length > MAX_LINE_LENGTH);
  const grammar = language && !isTooLong ? await grammarFor(language, importSyntax) : undefined;
  if (!grammar) return lines.map(escapeHtml);

  let html = '';
  let open = '';
  function switchTo(name: string): void {
    if (name !== open) html += (open && '</span>') + (name && `<span class="tok-${name}">`);
    open = name;
  }
  function writeText(text: string, name: string): void {
    if (text) switchTo(name === open || text.trim() ? name : '');
    html += escapeHtml(text);
  }
  function write(tokens: Tokens, name: string): void {
    if (Array.isArray(tokens)) for (const token of tokens) write(token, name);
    else if (typeof tokens !== 'string') write(tokens.content, classOf(tokens) ?? name);
    else {
      let from = 0;
      for (let end; (end = tokens.indexOf('\n', from)) >= 0; from = end + 1) {
        writeText(tokens.slice(from, end), name);
        switchTo('');
        html += '\n';
      }
      writeText(tokens.slice(from), name);
    }
  }
  write(tokenize(code, grammar), '');
  switchTo('');
  return html.split('\n');
}
