import type { HeadTag } from '../../shared/types/head.ts';

const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#x27;' };
const VOID_TAGS = new Set(['meta', 'link', 'base']);
const CODE_TYPES = new Set(['', 'module', 'importmap', 'speculationrules']);

export const escapeHtml = (text: string): string => text.replace(/[&<>"']/g, (character) => ESCAPES[character]!);

export function openTag(name: string, attributes: HeadTag['attributes'] = {}): string {
  let tag = `<${name}`;
  for (const [key, value] of Object.entries(attributes)) {
    if (typeof value === 'string') tag += ` ${key}="${escapeHtml(value)}"`;
    else if (value) tag += ` ${key}`;
  }
  return `${tag}>`;
}

/** A script's text as the browser will read it: with `\n` line ends, and with nothing that ends the element early. */
export const scriptText = (code: string): string =>
  code.replace(/\r\n?/g, '\n').replace(/<(?=\/script|!--)/gi, '\\u003C');

export function headTagHtml({ tagName, attributes, innerHTML = '' }: HeadTag): string {
  const start = openTag(tagName, attributes);
  if (VOID_TAGS.has(tagName)) return start;
  return `${start}${tagName === 'script' ? scriptText(innerHTML) : innerHTML}</${tagName}>`;
}

/** Whether a browser runs a `<script>` of this type. Others, such as JSON-LD, hold data. */
export function isCodeType(type: string | boolean = ''): boolean {
  const name = String(type).toLowerCase();
  return CODE_TYPES.has(name) || name.endsWith('javascript') || name.endsWith('ecmascript');
}
