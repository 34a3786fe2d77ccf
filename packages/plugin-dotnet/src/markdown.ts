import { findFences } from './fences.ts';

export const escape = (text: string): string => text.replace(/[\\`*_[\]<>{}|~&]/g, '\\$&').replace(/\s+/g, ' ');

export const code = (text: string): string => (text.includes('`') ? `\`\` ${text} \`\`` : `\`${text}\``);

/** Joins the blocks that have text. */
export const blocks = (...parts: (string | false | undefined)[]): string =>
  parts
    .filter((part): part is string => Boolean(part && part.trim()))
    .map((part) => part.replace(/^\s*\n/, '').trimEnd())
    .join('\n\n');

export const bullets = (items: string[]): string =>
  items.map((item) => `- ${item.trim().replace(/\n(?=.)/g, '\n  ')}`).join('\n');

/** Labels with their values, both in Markdown. Those with no value are left out. */
export function facts(entries: Record<string, string | false | undefined>): string {
  const rows = Object.entries(entries).flatMap(([label, value]) => {
    if (!value) return [];
    return `<dt>${label}</dt>\n<dd>${value.includes('\n') ? `\n\n${value}\n\n` : value}</dd>`;
  });
  return rows.length > 0 ? `<dl className="md-facts">\n${rows.join('\n')}\n</dl>` : '';
}

export interface MarkdownLine {
  text: string;
  number: number;
  /** Within a fenced block, where nothing is a heading or a tag. */
  fenced: boolean;
}

export function markdownLines(text: string): MarkdownLine[] {
  const fences = findFences(text);
  return text.split('\n').map((line, index) => ({
    text: line,
    number: index + 1,
    fenced: fences.some((fence) => fence.line <= index + 1 && index < fence.endLine),
  }));
}

export const joinLines = (lines: MarkdownLine[]): string => lines.map((line) => line.text).join('\n');

/** The lines before the first that `starts` a part, and then each part. */
export function splitAt(lines: MarkdownLine[], starts: RegExp): [MarkdownLine[], ...MarkdownLine[][]] {
  const parts: [MarkdownLine[], ...MarkdownLine[][]] = [[]];
  for (const line of lines) {
    if (!line.fenced && starts.test(line.text)) parts.push([]);
    parts.at(-1)!.push(line);
  }
  return parts;
}
