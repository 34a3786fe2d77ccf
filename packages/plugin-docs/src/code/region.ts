/** `#region Name` and `#endregion`, bare or in a comment of any language. */
const MARK = /^[\s/*<!;'%@{#-]*#\s?(end\s?)?region\b[ \t]*(.*)$/i;

function readMark(line: string): { isEnd: boolean; name: string } | undefined {
  const [mark, end, rest = ''] = MARK.exec(line) ?? [];
  return mark
    ? {
        isEnd: Boolean(end),
        name: rest
          .replace(/(-->|\*\/\}?|\*@)\s*$/, '')
          .trim()
          .replace(/^"|"$/g, ''),
      }
    : undefined;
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

/** The region's lines, without the marks of regions within it. Undefined if it is missing or never ends. */
export function cutRegion(text: string, name: string): string | undefined {
  const lines: string[] = [];
  let depth = 0;
  for (const line of text.split('\n')) {
    const mark = readMark(line);
    if (depth === 0) depth = mark && !mark.isEnd && mark.name === name ? 1 : 0;
    else if (!mark) lines.push(line);
    else if ((depth += mark.isEnd ? -1 : 1) === 0) return dedent(lines);
  }
  return undefined;
}
