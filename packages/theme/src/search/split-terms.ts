const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
/** Tried on the character before a place and the two after it: within a word, and not at a hump or a digit. */
const INSIDE_WORD = /^(?:\p{L}[\p{Ll}\p{Lo}\p{M}]|\p{Lu}\p{Lu}(?!\p{Ll})|\p{N}\p{N})/u;
const MOST_TERMS = 32;

function isBorder(text: string, at: number): boolean {
  const around = at > 0 ? text.slice(at - 1, at + 2) : '';
  return !INSIDE_WORD.test(around) || UNSPACED.test(around.slice(0, 2));
}

/**
 * Cuts a text into pieces, of which every second is one of the terms, in any case. A term must be a whole word or a
 * whole part of a name: `line` is found in `OrderLine`, and not in `inline`.
 */
export function splitAtTerms(text: string, terms: string[]): string[] {
  const longestFirst = terms
    .filter((term) => term.trim())
    .slice(0, MOST_TERMS)
    .sort((a, b) => b.length - a.length);
  const pattern = new RegExp(
    longestFirst.map((term) => term.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('|') || '(?!)',
    'giu',
  );
  const pieces: string[] = [];
  let done = 0;
  for (const { 0: found, index } of text.matchAll(pattern)) {
    if (!isBorder(text, index) || !isBorder(text, index + found.length)) continue;
    pieces.push(text.slice(done, index), found);
    done = index + found.length;
  }
  return [...pieces, text.slice(done)];
}
