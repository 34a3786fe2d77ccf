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

/** Writes a description list. Labels and values are Markdown, and a label with no value is left out. */
export function facts(entries: Record<string, string | false | undefined>): string {
  const rows = Object.entries(entries).flatMap(([label, value]) => {
    if (!value) return [];
    const isOneParagraph = !value.includes('\n') || !splitLead(value).rest;
    const content = isOneParagraph ? value.replace(/\s*\n\s*/g, ' ') : `\n\n${value}\n\n`;
    return `<dt>${label}</dt>\n<dd>${content}</dd>`;
  });
  return rows.length > 0 ? `<dl className="md-facts">\n${rows.join('\n')}\n</dl>` : '';
}

export interface MarkdownLine {
  text: string;
  number: number;
  /** Whether the line is in a fenced block, where nothing is a heading or a tag. */
  fenced: boolean;
}

export function markdownLines(text: string): MarkdownLine[] {
  const fences = findFences(text);
  return text.split('\n').map((line, index) => {
    const number = index + 1;
    const fenced = fences.some((fence) => fence.line <= number && number <= fence.endLine);
    return { text: line, number, fenced };
  });
}

export const joinLines = (lines: MarkdownLine[]): string => lines.map((line) => line.text).join('\n');

export interface MarkdownPart {
  /** The line that starts the part, such as its heading. */
  opening: MarkdownLine;
  content: MarkdownLine[];
}

export const linesOf = ({ opening, content }: MarkdownPart): MarkdownLine[] => [opening, ...content];

/** Starts a new part at each line outside a fence that matches. `lead` has the lines before the first part. */
export function splitAt(lines: MarkdownLine[], opens: RegExp): { lead: MarkdownLine[]; parts: MarkdownPart[] } {
  const lead: MarkdownLine[] = [];
  const parts: MarkdownPart[] = [];
  for (const line of lines) {
    const current = parts.at(-1)?.content ?? lead;
    if (!line.fenced && opens.test(line.text)) parts.push({ opening: line, content: [] });
    else current.push(line);
  }
  return { lead, parts };
}

/** URLs come from the library, so only an HTTP one becomes a link. The label is Markdown. */
export const webLink = (label: string, url: string | undefined): string =>
  url && /^https?:\/\//.test(url) ? `[${label}](<${url.replace(/[<>\s]/g, encodeURIComponent)}>)` : label;

export const badge = (text: string, tone: string): string =>
  `<span className="md-badge" data-tone="${tone}">${text}</span>`;

/** Hides inline Markdown from search. */
export const unsearched = (text: string): string => `<span data-search="false">${text}</span>`;

export function table(head: string[], rows: string[][]): string {
  const escapeBars = (cell: string): string => cell.replace(/(?<!\\)\|/g, '\\|');
  const line = (cells: string[]): string => `| ${cells.map(escapeBars).join(' | ')} |`;
  return [head, head.map(() => '---'), ...rows].map(line).join('\n');
}

/** The info of the fence that holds the output of a doc comment's example. A page gives it a title in its locale. */
export const OUTPUT_FENCE = 'text output';

const HEADING = /#{1,6}\s/;
const FENCE = /:::|```|~~~/;
const TAG_TABLE_OR_QUOTE = /[<|>]/;
const LIST_ITEM = /[-*+] |\d+\. /;
const BLOCK_OPENINGS = [HEADING, FENCE, TAG_TABLE_OR_QUOTE, LIST_ITEM].map(({ source }) => source);
export const NOT_A_PARAGRAPH = new RegExp(`^\\s*(?:${BLOCK_OPENINGS.join('|')})`);

function endsParagraph(line: string): boolean {
  const startsWithAutolink = line.startsWith('<http');
  return !line.trim() || (NOT_A_PARAGRAPH.test(line) && !startsWithAutolink);
}

/** Splits the first paragraph from the rest. `lead` is empty if the text starts with another kind of block. */
export function splitLead(markdown = ''): { lead: string; rest: string } {
  const lines = markdown.trim().split('\n');
  const found = lines.findIndex(endsParagraph);
  const end = found < 0 ? lines.length : found;
  return { lead: lines.slice(0, end).join('\n'), rest: lines.slice(end).join('\n') };
}

const INLINE_CODE = /(?<ticks>`+).*?\k<ticks>/u;
const LINK = /\[[^\]]*\]\([^)]*\)/u;
const STRONG = /\*\*.*?\*\*/u;
const NOT_AFTER_ABBREVIATION = /(?<!\b(?:e\.g|i\.e|etc|vs|cf))/u;
const STOP_BEFORE_SENTENCE = /[.!?](?= [\p{Lu}`[*])/u;
const STOP = `(?<stop>${NOT_AFTER_ABBREVIATION.source}${STOP_BEFORE_SENTENCE.source})`;
/** Code, links and emphasis are matched as a whole, so that a sentence never ends within them. */
const SPAN_OR_STOP = new RegExp([INLINE_CODE.source, LINK.source, STRONG.source, STOP].join('|'), 'gu');

/** The result has no line break, so it fits in a table's cell. */
export function firstSentence(paragraph: string): string {
  const line = paragraph.replace(/\s+/g, ' ').trim();
  const stop = [...line.matchAll(SPAN_OR_STOP)].find((match) => match.groups?.stop);
  return stop ? line.slice(0, stop.index + 1) : line;
}
