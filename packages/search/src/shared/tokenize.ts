// The one tokenizer of the index, the query and the hits.

export interface Term {
  /** Folded. */
  text: string;
  /** Where it stands in its word. */
  start: number;
  end: number;
}

export interface Word {
  /** The whole word, folded. */
  key: string;
  /** Everything that finds this word, the key included. */
  terms: Term[];
  /** What stands between its dots, as written. */
  segments: string[];
  /** The plain words it is made of, folded: `i`, `order` and `line` for `IOrderLine`. */
  parts: string[];
}

/** A longer run is a hash or encoded data, which nobody types. */
const LONGEST_WORD = 120;
const REMEMBERED_WORDS = 20_000;

const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ーｰﾞﾟ\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const LETTER = String.raw`(?:\w|(?![${UNSPACED}])[\p{L}\p{M}\p{N}])`;
/** Dots join, and the signs of `.NET`, `C#` and `C++` belong to their word. */
const NAME = String.raw`(?:(?<![^\s("'\x60[/])\.)?${LETTER}+(?:\.${LETTER}+)*(?:(?:#|\+\+)(?![a-zA-Z]))?`;
const CONTRACTION = String.raw`['’](?:[stdm]|re|ll|ve)\b`;
const WORD = new RegExp(`(${NAME})(?:${CONTRACTION})?|[${UNSPACED}]+`, 'gu');
const PART =
  /\p{Lu}{2,}s(?!\p{Ll})|(?:\p{Lu}\p{M}*)+(?![\p{Ll}\p{M}])|\p{Lu}?[\p{Ll}\p{Lo}\p{Lm}\p{Lt}\p{M}]+|\p{N}+/gu;
const UNSPACED_WORD = new RegExp(`[${UNSPACED}]`, 'u');

/** In a script that puts no spaces between its words. */
export const isUnspaced = (word: string): boolean => UNSPACED_WORD.test(word);

/** Such as `CS0001`. */
export const isId = (word: string): boolean => /^\p{L}+\d+$/u.test(word);

/** Drops what readers do not tell apart: case, accents, character width and underscores. */
export function fold(text: string): string {
  if (/^[a-zA-Z\d.]*$/.test(text)) return text.toLowerCase();
  const bare = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f_\s!]/g, '');
  return bare.replaceAll('ß', 'ss').normalize('NFC');
}

function analyse(written: string): Word {
  const key = fold(written);
  const terms = [{ text: key, start: 0, end: written.length }];
  if (/^[A-Za-z][a-z]*$/.test(written)) return { key, terms, segments: [written], parts: [key] };
  if (isUnspaced(written) || /^.(#|\+\+)$/.test(key)) return { key, terms, segments: [written], parts: [key] };

  function add(start: number, end: number): void {
    const text = fold(written.slice(start, end));
    if (text && !terms.some((term) => term.text === text)) terms.push({ text, start, end });
  }
  const segments: string[] = [];
  const parts: string[] = [];
  for (const { 0: segment, index: start } of written.matchAll(/[^.#+]+/g)) {
    segments.push(segment);
    add(start, start + segment.length);
    for (const { 0: part, index } of segment.matchAll(PART)) {
      parts.push(fold(part));
      add(start + index, start + index + part.length);
      // With every tail of a name in the index, any run of its parts is the start of a term.
      add(start + index, start + segment.length);
    }
  }
  return { key, terms, segments, parts };
}

const known = new Map<string, Word>();

export function wordOf(written: string): Word {
  let word = known.get(written);
  if (!word) {
    if (known.size >= REMEMBERED_WORDS) known.clear();
    known.set(written, (word = analyse(written)));
  }
  return word;
}

let segmenter: Intl.Segmenter | undefined;

type Visitor = (word: Word, written: string, start: number) => void;

/** Visits the next word from `at` on, and returns where it ends. */
export function matchWord(text: string, at: number, visit: Visitor): number {
  function offer(written: string, start: number): void {
    const word = written.length <= LONGEST_WORD && wordOf(written);
    if (word && word.key) visit(word, written, start);
  }
  WORD.lastIndex = at;
  const match = WORD.exec(text);
  if (!match) return text.length;
  if (match[1]) offer(match[1], match.index);
  else {
    // A fixed locale, so that the build and every browser cut alike.
    segmenter ??= new Intl.Segmenter('en', { granularity: 'word' });
    for (const { segment, index } of segmenter.segment(match[0])) offer(segment, match.index + index);
  }
  return match.index + match[0].length;
}

const isAsciiLetter = (code: number): boolean => (code | 32) >= 97 && (code | 32) <= 122;
/** By character code: true for the ASCII signs that never start a word or go on with one. */
const SEPARATES = Array.from({ length: 128 }, (_, code) => !/[\w.#+']/.test(String.fromCharCode(code)));
/** By a hash of their letters. Finding a word here makes no string, which halves the time to count a page. */
const recent = Array.from<{ written: string; word: Word } | undefined>({ length: 1 << 14 });

/** Most words are ASCII letters between spaces, and need no regular expression. */
export function forEachWord(text: string, visit: Visitor): void {
  for (let at = 0; at < text.length;) {
    let end = at;
    let hash = 0;
    for (; end < text.length && isAsciiLetter(text.charCodeAt(end)); end++) {
      hash = Math.imul(hash ^ text.charCodeAt(end), 0x9e3779b1);
    }
    const next = end < text.length ? text.charCodeAt(end) : 32;
    if (next > 127 || !SEPARATES[next] || end - at > LONGEST_WORD) {
      at = matchWord(text, at, visit);
      continue;
    }
    if (end > at) {
      let entry = recent[hash >>> 18];
      if (entry?.written.length !== end - at || !text.startsWith(entry.written, at)) {
        const written = text.slice(at, end);
        entry = recent[hash >>> 18] = { written, word: wordOf(written) };
      }
      visit(entry.word, entry.written, at);
    }
    at = end + 1;
  }
}

export function wordsOf(text: string): (Word & { written: string })[] {
  const words: (Word & { written: string })[] = [];
  forEachWord(text, (word, written) => words.push({ ...word, written }));
  return words;
}
