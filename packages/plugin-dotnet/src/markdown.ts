import { findFences } from '@mapdocs/plugin-docs/markdown';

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
    const isOneParagraph = !value.includes('\n') || !splitLead(value).rest;
    return `<dt>${label}</dt>\n<dd>${isOneParagraph ? value.replace(/\s*\n\s*/g, ' ') : `\n\n${value}\n\n`}</dd>`;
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

/** A label in Markdown, as a link if the URL is one of the web. */
export const webLink = (label: string, url: string | undefined): string =>
  url && /^https?:\/\//.test(url) ? `[${label}](<${url.replace(/[<>\s]/g, encodeURIComponent)}>)` : label;

export const badge = (text: string, tone: string): string =>
  `<span className="md-badge" data-tone="${tone}">${text}</span>`;

/** Inline Markdown that search leaves out. */
export const unsearched = (text: string): string => `<span data-search="false">${text}</span>`;

export function table(head: string[], rows: string[][]): string {
  const line = (cells: string[]): string => `| ${cells.map((cell) => cell.replace(/(?<!\\)\|/g, '\\|')).join(' | ')} |`;
  return [head, head.map(() => '---'), ...rows].map(line).join('\n');
}

/** The info of the fence that holds the output of a doc comment's example. A page gives it a title in its locale. */
export const OUTPUT_FENCE = 'text output';

export const NOT_A_PARAGRAPH = /^\s*(?:#{1,6}\s|:::|```|~~~|[<|>]|[-*+] |\d+\. )/;

/** The first paragraph, if the text starts with one, and all that follows. */
export function splitLead(markdown = ''): { lead: string; rest: string } {
  const lines = markdown.trim().split('\n');
  const found = lines.findIndex((line) => !line.trim() || NOT_A_PARAGRAPH.test(line.replace(/^<http/, 'http')));
  const end = found < 0 ? lines.length : found;
  return { lead: lines.slice(0, end).join('\n'), rest: lines.slice(end).join('\n') };
}

/** Code, links and emphasis are passed over, so that a sentence never ends within them. */
const SENTENCE_END =
  /(`+).*?\1|\[[^\]]*\]\([^)]*\)|\*\*.*?\*\*|(?<end>(?<!\b(?:e\.g|i\.e|etc|vs|cf))[.!?](?= [\p{Lu}`[*]))/gu;

/** On one line. */
export function firstSentence(paragraph: string): string {
  const line = paragraph.replace(/\s+/g, ' ').trim();
  const end = [...line.matchAll(SENTENCE_END)].find((match) => match.groups!.end);
  return end ? line.slice(0, end.index + 1) : line;
}
