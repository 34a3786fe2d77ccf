import { grammarFor, tokenize, type Token, type Tokens } from './grammars.ts';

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

export const escapeHtml = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

function classOf({ type, alias = [] }: Token): string | undefined {
  const own = CLASSES.get(type);
  if (own !== undefined) return own;
  return typeof alias === 'string' ? CLASSES.get(alias) : alias.map((name) => CLASSES.get(name)).find(Boolean);
}

/** Each line as HTML, with flat spans: a token takes the class of the innermost one around it that has a class. */
export async function highlight(lines: string[], language?: string): Promise<string[]> {
  const code = lines.join('\n');
  const isTooLong = code.length > MAX_BLOCK_LENGTH || lines.some((line) => line.length > MAX_LINE_LENGTH);
  const grammar = language && !isTooLong ? await grammarFor(language) : undefined;
  if (!grammar) return lines.map(escapeHtml);

  let html = '';
  let open = '';
  function switchTo(name: string): void {
    if (name !== open) html += (open && '</span>') + (name && `<span class="tok-${name}">`);
    open = name;
  }
  function write(tokens: Tokens, name: string): void {
    if (Array.isArray(tokens)) for (const token of tokens) write(token, name);
    else if (typeof tokens !== 'string') write(tokens.content, classOf(tokens) ?? name);
    else {
      tokens.split('\n').forEach((text, index) => {
        if (index > 0) {
          switchTo('');
          html += '\n';
        }
        if (text.trim()) switchTo(name);
        else if (text) switchTo(name === open ? name : '');
        html += escapeHtml(text);
      });
    }
  }
  write(tokenize(code, grammar), '');
  switchTo('');
  return html.split('\n');
}
