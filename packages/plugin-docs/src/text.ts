/** Gives the line at an offset, counted from 1. */
export const lineAt = (text: string, offset: number): number => text.slice(0, offset).split('\n').length;

/** Finds the next `search`, or else the end of the text. */
export function indexOrEnd(text: string, search: string, from = 0): number {
  const index = text.indexOf(search, from);
  return index < 0 ? text.length : index;
}

export const collapseSpaces = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** Runs a pattern that has the sticky flag `y` at an offset. */
export function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

// A long pattern is put together from named parts with these three. Only the flags of the outermost call count.
const sources = (parts: RegExp[]): string[] => parts.map(({ source }) => `(?:${source})`);
export const anyOf = (parts: RegExp[], flags?: string): RegExp => new RegExp(sources(parts).join('|'), flags);
export const sequence = (parts: RegExp[], flags?: string): RegExp => new RegExp(sources(parts).join(''), flags);
export const optional = ({ source }: RegExp): RegExp => new RegExp(`(?:${source})?`);
