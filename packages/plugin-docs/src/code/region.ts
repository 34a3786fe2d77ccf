/** This matches `#region Name` and `#endregion`, bare or in a comment of any language. */
const MARK = /^[\s/*<!;'%@{#-]*#\s?(end\s?)?region\b[ \t]*(.*)$/i;
const COMMENT_END = /(-->|\*\/\}?|\*@)\s*$/;

function readMark(line: string): { isEnd: boolean; name: string } | undefined {
  const [mark, end, rest = ''] = MARK.exec(line) ?? [];
  if (!mark) return undefined;
  const name = rest.replace(COMMENT_END, '').trim().replace(/^"|"$/g, '');
  return { isEnd: Boolean(end), name };
}

export const regionNames = (text: string): string[] =>
  text
    .split('\n')
    .map(readMark)
    .flatMap((mark) => (mark && !mark.isEnd ? [mark.name] : []));

export function dedent(lines: string[]): string {
  const indents = lines.map((line) => line.search(/\S/)).filter((indent) => indent >= 0);
  const common = indents.reduce((least, indent) => Math.min(least, indent), Infinity);
  return lines
    .map((line) => line.slice(common))
    .join('\n')
    .replace(/^\n+/, '')
    .trimEnd();
}

/** Gives a region's lines, without the marks of regions within it, or undefined if it is missing or never ends. */
export function cutRegion(text: string, name: string): string | undefined {
  const lines: string[] = [];
  let depth = 0;
  for (const line of text.split('\n')) {
    const mark = readMark(line);
    if (depth === 0) {
      if (mark && !mark.isEnd && mark.name === name) depth = 1;
    } else if (mark) {
      depth += mark.isEnd ? -1 : 1;
      if (depth === 0) return dedent(lines);
    } else lines.push(line);
  }
  return undefined;
}
