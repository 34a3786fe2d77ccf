const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#x27;' };
const CHARACTERS = Object.fromEntries(Object.entries(ESCAPES).map(([character, escape]) => [escape, character]));

export const escapeHtml = (text: string): string => text.replace(/[&<>"']/g, (character) => ESCAPES[character]!);

export const unescapeHtml = (html: string): string =>
  html.replace(/&(?:#x([\da-f]{2})|\w+);/gi, (escape, hex?: string) =>
    hex ? String.fromCharCode(Number.parseInt(hex, 16)) : (CHARACTERS[escape] ?? escape),
  );

export type Attributes = Record<string, string | boolean | undefined>;

export function openTag(name: string, attributes: Attributes): string {
  let tag = `<${name}`;
  for (const [key, value] of Object.entries(attributes)) {
    if (typeof value === 'string') tag += ` ${key}="${escapeHtml(value)}"`;
    else if (value) tag += ` ${key}`;
  }
  return `${tag}>`;
}
