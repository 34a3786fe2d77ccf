import type { IndexFile, IndexOptions, SourcePage } from '../types.ts';
import { countPage } from './count-page.ts';
import { writeIndex } from './write-index.ts';

/** The files of one index. Several indexes can share a folder if their `versionPath` or `context` differs. */
export function buildIndex(pages: Iterable<SourcePage>, options: IndexOptions = {}): IndexFile[] {
  const texts: IndexFile[] = [];
  const placed = Array.from(pages, (page, index) => {
    const { url, title, breadcrumbs } = page;
    if (typeof url !== 'string' || typeof title !== 'string') {
      throw new TypeError(
        `The page at position ${index} cannot be indexed. Give it a "url" and a "title", as strings.`,
      );
    }
    return { url, title, breadcrumbs, counted: countPage(page, options.language ?? 'en', texts) };
  });
  return [...new Map(texts.map((file) => [file.path, file])).values(), ...writeIndex(placed, options)];
}
