import type { CodeBlockProps, CodeNote } from '../types/components.ts';
import { parseMeta } from './meta.ts';

const MAGIC_COMMENT =
  /^\s*(?:\/\/|\/\*|\{\s*\/\*|<!--|\(\*|@\*|#|--|%+|;+|'|!|rem\s)\s*highlight-(next-line|start|end)\s*(?:\*\/\s*\}?|-->|\*\)|\*@)?\s*$/i;

interface Line {
  text: string;
  /** In the block as it was written. */
  number: number;
  isHighlighted: boolean;
  sign?: string;
}

function applyMagicComments(code: string, language = ''): Line[] {
  const lines: Line[] = [];
  let state: string | undefined;
  let isNext = false;
  // In Markdown, such a comment belongs to an example of a code block, and is meant to be seen.
  const isShown = (text: string) => /^(mdx?|markdown)$/.test(language) && !/^\s*[<{#]/.test(text);
  code.split('\n').forEach((text, index) => {
    const command = text.includes('highlight-') && !isShown(text) ? MAGIC_COMMENT.exec(text)?.[1] : undefined;
    if (!command) lines.push({ text, number: index + 1, isHighlighted: isNext || state === 'start' });
    else if (command !== 'next-line') state = command;
    isNext = command === 'next-line';
  });
  return lines;
}

function takeSigns(lines: Line[]): void {
  const isHeader = ({ text }: Line) => /^(\+\+\+ |--- |@@|diff |index )/.test(text);
  const body = lines.filter((line) => !isHeader(line));
  // In a diff written by hand, unchanged lines often lack the space that stands in for a sign.
  const hasColumn = body.every(({ text }) => /^([-+ ]|$)/.test(text));
  for (const line of body) {
    line.sign = /^[-+]/.exec(line.text)?.[0];
    if (line.sign || hasColumn) line.text = line.text.slice(1);
  }
}

/** The props of a code block, with `lines` still plain text. */
export function describeBlock(
  code: string,
  lang?: string | null,
  meta?: string | null,
  notes?: CodeNote[],
): CodeBlockProps {
  const { language: given, options, ranges } = parseMeta(lang, meta);
  const lines = applyMagicComments(code, given);
  if (/^diff($|-)/.test(given ?? '') || options.has('diff')) takeSigns(lines);

  const positions = (test: (line: Line, position: number) => boolean): number[] | undefined => {
    const found = lines.flatMap((line, index) => (test(line, index + 1) ? [index + 1] : []));
    return found.length > 0 ? found : undefined;
  };
  const shownLine = (line: number) => lines.findIndex(({ number }) => number >= line) + 1 || lines.length;
  const numbering = options.get('showLineNumbers');
  return {
    lines: lines.map(({ text }) => text),
    language: (given === 'diff' && options.get('lang')) || given?.replace(/^diff-/, ''),
    title: options.get('title') || undefined,
    badge: options.get('badge') || undefined,
    firstLineNumber:
      numbering === undefined || numbering === 'false' ? undefined : Number(/\d+/.exec(numbering)?.[0] ?? 1),
    highlighted: positions((line, at) => line.isHighlighted || ranges.some(([from, to]) => from <= at && at <= to)),
    added: positions(({ sign }) => sign === '+'),
    removed: positions(({ sign }) => sign === '-'),
    notes: notes?.length ? notes.map((note) => ({ ...note, line: note.line && shownLine(note.line) })) : undefined,
  };
}
