export interface CodeMeta {
  language?: string;
  /** `key=value`, with or without quotes. A bare word has an empty value. */
  options: Map<string, string>;
  /** The inclusive ranges in `{1,3-4}`. */
  ranges: [number, number][];
}

/** Reads what follows the opening fence. Words that mean nothing here may mean something to a plugin. */
export function parseMeta(lang?: string | null, meta?: string | null): CodeMeta {
  const info = `${lang ?? ''} ${meta ?? ''}`;
  const [language = ''] = /^(?![\w-]+=)[^\s{,:]*/.exec(info) ?? [];
  const result: CodeMeta = { language: language.toLowerCase() || undefined, options: new Map(), ranges: [] };
  const words = info.slice(language.length).matchAll(/\{([\d\s,.-]+)\}|([\w-]+)(?:=(?:"([^"]*)"|'([^']*)'|(\S*)))?/g);
  for (const [, ranges, key, double, single, bare] of words) {
    if (key) result.options.set(key, double ?? single ?? bare ?? '');
    for (const [, from, to = from] of ranges?.matchAll(/(\d+)(?:\s*(?:-|\.\.)\s*(\d+))?/g) ?? []) {
      result.ranges.push([Number(from), Number(to)]);
    }
  }
  return result;
}
