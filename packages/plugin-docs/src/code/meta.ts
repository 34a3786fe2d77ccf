import { anyOf } from '../text.ts';

/** A first word such as `title=a` is an option, and no language. */
const LANGUAGE = /^(?![\w-]+=)[^\s{,:]*/;
const RANGE_LIST = /\{([\d\s,.-]+)\}/;
const OPTION = /([\w-]+)(?:=(?:"([^"]*)"|'([^']*)'|(\S*)))?/;
const WORD = anyOf([RANGE_LIST, OPTION], 'g');
const RANGE = /(\d+)(?:\s*(?:-|\.\.)\s*(\d+))?/g;

interface CodeMeta {
  language?: string;
  /** `key=value`, with or without quotes. A bare word has an empty value. */
  options: Map<string, string>;
  /** The inclusive ranges in `{1,3-4}`. */
  ranges: [number, number][];
}

/** Reads what follows the opening fence. Words that mean nothing here may mean something to a plugin. */
export function parseMeta(lang?: string | null, meta?: string | null): CodeMeta {
  const info = `${lang ?? ''} ${meta ?? ''}`;
  const [language = ''] = LANGUAGE.exec(info) ?? [];
  const result: CodeMeta = { language: language.toLowerCase() || undefined, options: new Map(), ranges: [] };
  for (const [, ranges = '', key, doubleQuoted, singleQuoted, bare] of info.slice(language.length).matchAll(WORD)) {
    if (key) result.options.set(key, doubleQuoted ?? singleQuoted ?? bare ?? '');
    for (const [, from, to = from] of ranges.matchAll(RANGE)) result.ranges.push([Number(from), Number(to)]);
  }
  return result;
}
