/** These scripts put no spaces between words, so a word may start at any character. */
const UNSPACED_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
/** Each of these matches, from the character before a position on, where that position is within a word. */
const WITHIN_WORD = [
  // A letter is followed by one that is not a capital, or by a combining mark.
  /^\p{L}[\p{Ll}\p{Lo}\p{M}]/u,
  // Two capitals belong to one acronym, unless the second starts a word, as the `R` of `XMLReader` does.
  /^\p{Lu}\p{Lu}(?!\p{Ll})/u,
  // Two digits belong to one number.
  /^\p{N}\p{N}/u,
];
const MAX_TERMS = 32;
const MATCHES_NOTHING = '(?!)';

function isWordBoundary(text: string, position: number): boolean {
  const around = position > 0 ? text.slice(position - 1, position + 2) : '';
  return UNSPACED_SCRIPT.test(around.slice(0, 2)) || !WITHIN_WORD.some((pattern) => pattern.test(around));
}

const escapeRegExp = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/**
 * Cuts a text into pieces, of which every second is one of the terms, in any case. A term must be a whole word or a
 * whole part of a name: `line` is found in `OrderLine`, and not in `inline`.
 */
export function splitAtTerms(text: string, terms: string[]): string[] {
  const longestFirst = terms
    .filter((term) => term.trim())
    .slice(0, MAX_TERMS)
    .sort((a, b) => b.length - a.length);
  const pattern = new RegExp(longestFirst.map(escapeRegExp).join('|') || MATCHES_NOTHING, 'giu');
  const pieces: string[] = [];
  let endOfLastTerm = 0;
  for (const { 0: found, index } of text.matchAll(pattern)) {
    if (!isWordBoundary(text, index) || !isWordBoundary(text, index + found.length)) continue;
    pieces.push(text.slice(endOfLastTerm, index), found);
    endOfLastTerm = index + found.length;
  }
  return [...pieces, text.slice(endOfLastTerm)];
}
