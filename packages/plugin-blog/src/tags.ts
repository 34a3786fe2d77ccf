import path from 'node:path';
import { tagSlug } from '@mapdocs/plugin-docs/markdown';
import { z } from 'zod';
import type { BlogFolder } from './folder.ts';
import { optionalText } from './text-schema.ts';

const tagEntry = z.object({ label: optionalText, description: optionalText, permalink: optionalText });
const tagsFile = z.record(z.string(), tagEntry.nullable());

export const tagReference = z.union([z.string(), z.object({ label: z.string(), permalink: z.string() })]);

export interface Tag {
  label: string;
  description?: string;
  /** The path of the tag's page within the blog. */
  pagePath: string;
}

export class Tags {
  readonly #described: Map<string, z.output<typeof tagsFile>[string]>;
  readonly #bySpelling = new Map<string, Tag>();

  constructor(private readonly folder: BlogFolder) {
    const file = folder.options.tags;
    const described = file ? folder.readData(file, tagsFile) : undefined;
    this.#described = new Map(Object.entries(described ?? {}));
  }

  /** The tags that `get` has returned so far, sorted by label. */
  used(): Tag[] {
    return [...this.#bySpelling.values()].sort((one, other) => one.label.localeCompare(other.label, 'en'));
  }

  /** Spellings that differ only in case or in separators are one tag; `C#` and `C++` are two. */
  get(given: z.output<typeof tagReference>): Tag {
    const name = typeof given === 'string' ? given : given.label;
    const entry = typeof given === 'string' ? this.#described.get(given) : { ...given, description: undefined };
    const spelling = (entry?.permalink ?? name).toLowerCase().replace(/[\s_/-]/g, '');
    const tag = this.#bySpelling.get(spelling) ?? {
      label: entry?.label ?? name,
      description: entry?.description,
      pagePath: this.#freePath(entry?.permalink ?? tagSlug(name)),
    };
    this.#bySpelling.set(spelling, tag);
    return tag;
  }

  #freePath(slug: string): string {
    const wanted = path.posix.join(this.folder.options.tagsBasePath, slug);
    const taken = new Set([...this.#bySpelling.values()].map(({ pagePath }) => pagePath));
    let pagePath = wanted;
    for (let count = 1; taken.has(pagePath); count++) pagePath = `${wanted}-${count}`;
    return pagePath;
  }
}
