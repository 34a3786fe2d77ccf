import { joinLines, splitAt, type MarkdownLine, type MarkdownPart } from '../markdown.ts';
import { didYouMean } from '../problems.ts';
import type { Declared, Docs } from './types.ts';

/** What an overlay says of a type, of a member, or of all the overloads of one. */
export interface OverlayText extends Pick<Docs, 'summary' | 'returns' | 'parameters' | 'typeParameters'> {
  default?: string;
}

export type Report = (message: string, remedy: string, line: MarkdownLine | undefined) => void;

const TAG = /^@(param|typeparam|returns|default)(?:\s+|$)/;
const NAME_AND_DESCRIPTION = /^`?([^\s`]*)`?\s*(.*)/;

/** A tag ends at an empty line or a fence. What follows it is prose again. */
function readTag({ opening, content }: MarkdownPart): { tag: string; value: string; prose: MarkdownLine[] } {
  const found = content.findIndex((line) => !line.text.trim() || line.fenced);
  const end = found < 0 ? content.length : found;
  const [prefix = '', tag = ''] = TAG.exec(opening.text) ?? [];
  const written = joinLines([opening, ...content.slice(0, end)]).slice(prefix.length);
  return { tag, value: written.replace(/\s*\n\s*/g, ' '), prose: content.slice(end) };
}

/** `subjects` are the declarations that the text describes, whose parameters its tags may name. */
export function readOverlayText(lines: MarkdownLine[], subjects: Declared[], report: Report): OverlayText {
  const text: OverlayText = {};

  function addParameter(key: 'parameters' | 'typeParameters', value: string, line: MarkdownLine): void {
    const [, name = '', description = ''] = NAME_AND_DESCRIPTION.exec(value) ?? [];
    const known = [...new Set(subjects.flatMap((subject) => subject[key] ?? []))];
    if (known.includes(name)) {
      text[key] = { ...text[key], [name]: description };
      return;
    }
    const kind = key === 'parameters' ? 'parameter' : 'type parameter';
    const otherwise = known.length > 0 ? `It has: ${known.join(', ')}.` : 'Remove the line.';
    report(`${subjects[0]?.name} has no ${kind} "${name}".`, didYouMean(name, known, otherwise), line);
  }

  const { lead: summaryLines, parts } = splitAt(lines, TAG);
  for (const part of parts) {
    const { tag, value, prose } = readTag(part);
    summaryLines.push(...prose);
    if (tag === 'returns' || tag === 'default') text[tag] = value;
    else addParameter(tag === 'param' ? 'parameters' : 'typeParameters', value, part.opening);
  }
  const summary = joinLines(summaryLines);
  return summary.trim() ? { ...text, summary } : text;
}
