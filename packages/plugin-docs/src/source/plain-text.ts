import { decodeHTMLStrict } from 'entities/decode';
import { collapseSpaces } from '../text.ts';

const MAY_HOLD_MARKUP = /[`\\*_~[<{&]/;
const ESCAPE_OR_CODE = /\\([!-/:-@[-`{-~])|(`+)([^]+?)\2/g;
const ID_IMAGE_OR_FOOTNOTE = /\{#[^}]*\}\s*$|!\[[^\]]*\]\([^)]*\)|\[\^[^\]]+\]/g;
const LINK = /\[([^\]]*)\](?:\((?:[^()]|\([^()]*\))*\)|\[[^\]]*\])/g;
const AUTOLINK = /<(https?:[^>\s]+)>/g;
const EMPTY_ELEMENT = /<(?:br|img)\b[^>]*>|<[a-z][\w.]*(?:\s[^<>]*)?\/>/gi;
const TAG = /<\/?([a-z][\w.]*)(?:\s[^<>]*)?>/gi;
const ASTERISKS_OR_TILDES = /(\*{1,3}|~~)(?=\S)([^]*?\S)\1/g;
/** Within a word, as in `snake_case`, underscores are no emphasis. */
const UNDERSCORES = /(?<![\p{L}\d_])(_{1,3})(?=\S)([^]*?\S)\1(?![\p{L}\d_])/gu;
const ENTITY = /&#?\w+;/g;
/** `decodeText` removes these noncharacters from every source, so they cannot clash with its text. */
const PLACEHOLDER = /\uFDD2(\d+)\uFDD3/g;

/** Turns a line or two of Markdown into plain text. Like the parser, it keeps a tag without a partner: `List<T>`. */
export function plainText(markdown: string): string {
  if (!MAY_HOLD_MARKUP.test(markdown)) return collapseSpaces(markdown);
  // Code, escapes and URLs are set aside, so that the later steps do not take them for markup.
  const literals: string[] = [];
  function setAside(literal: string): string {
    literals.push(literal);
    return `\uFDD2${literals.length - 1}\uFDD3`;
  }
  const text = markdown
    .replace(ESCAPE_OR_CODE, (_, escaped?: string, _marks?: string, code = '') => setAside(escaped ?? code.trim()))
    .replace(ID_IMAGE_OR_FOOTNOTE, '')
    .replace(LINK, '$1')
    .replace(AUTOLINK, (_, url: string) => setAside(url))
    .replace(EMPTY_ELEMENT, ' ')
    .replace(TAG, (tag, name: string) => (markdown.includes(`</${name}>`) ? '' : tag))
    .replace(ASTERISKS_OR_TILDES, '$2')
    .replace(UNDERSCORES, '$2')
    .replace(ENTITY, (entity) => decodeHTMLStrict(entity))
    .replace(PLACEHOLDER, (_, index: string) => literals[Number(index)] ?? '');
  return collapseSpaces(text);
}
