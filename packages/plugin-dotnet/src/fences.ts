export interface Fence {
  language: string;
  meta: string;
  text: string;
  /** The lines of the opening and the closing fence, counted from 1. */
  line: number;
  endLine: number;
}

const OPENING = /^((?:[ \t]*(?:>|[-*+][ \t]|\d+[.)][ \t]))*[ \t]*)(`{3,}(?=[^`]*$)|~{3,})[ \t]*(\S*)[ \t]*(.*?)[ \t]*$/;
const COMMENTS: [RegExp, string][] = [
  [/^\s*<!--/, '-->'],
  [/^\s*\{\/\*/, '*/}'],
];

/** The fenced blocks of a page. Reading lines is enough, and far cheaper than a parse, since indented code is off. */
export function findFences(markdown: string): Fence[] {
  const lines = markdown.split('\n');
  const fences: Fence[] = [];
  for (let at = 0; at < lines.length; at++) {
    const commentEnd = COMMENTS.find(([start]) => start.test(lines[at]!))?.[1];
    if (commentEnd) {
      at = Math.max(
        at,
        lines.findIndex((line, index) => index >= at && line.includes(commentEnd)),
      );
      continue;
    }
    const [, prefix = '', marker, language = '', meta = ''] = OPENING.exec(lines[at]!) ?? [];
    if (!marker) continue;
    const quotes = prefix.split('>').length - 1;
    const indent = quotes ? prefix.replace(/^.*> ?/, '').length : prefix.length;
    const container = new RegExp(`^(?:[ \\t]*> ?){${quotes}}[ \\t]{0,${indent}}`);
    const closing = new RegExp(`^ {0,3}${marker}${marker[0]}*\\s*$`);
    const body: string[] = [];
    const line = at + 1;
    while (container.test(lines[at + 1] ?? '') && at + 1 < lines.length) {
      const text = lines[++at]!.replace(container, '');
      if (closing.test(text)) break;
      body.push(text);
    }
    fences.push({ language, meta, text: body.join('\n'), line, endLine: at + 1 });
  }
  return fences;
}

/** A fence that no line of `text` can close. */
export function toFence(info: string, text: string): string {
  const marker = '`'.repeat(Math.max(2, ...(text.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  return `${marker}${info}\n${text}\n${marker}`;
}
