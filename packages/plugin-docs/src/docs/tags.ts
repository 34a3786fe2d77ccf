import { z } from 'zod';
import { readData } from '../source/files.ts';
import type { DocFile } from './doc.ts';
import type { Edition } from './edition.ts';
import { resolveSlug } from './slug.ts';
import { tagSlug } from './tag-slug.ts';

export interface Tag {
  label: string;
  description?: string;
  /** From the version's root. */
  slug: string;
  docs: DocFile[];
}

const text = z.string().optional();
const tagsSchema = z.record(z.string(), z.strictObject({ label: text, description: text, permalink: text }).nullable());

/** The tags of each doc. Spellings that differ only in case or in separators are one tag; `C#` and `C++` are two. */
export function collectTags(edition: Edition, docs: DocFile[]): Map<DocFile, Tag[]> {
  const defined = new Map(Object.entries(readData(edition.tagsFile, tagsSchema, edition.problems) ?? {}));
  const tags = new Map<string, Tag>();
  const slugs = new Set<string>();

  function tagFor(given: string | { label: string; permalink: string }): Tag {
    const name = typeof given === 'string' ? given : given.label;
    const own = typeof given === 'string' ? defined.get(given) : { ...given, description: undefined };
    const key = (own?.permalink ?? name).toLowerCase().replace(/[\s_/-]/g, '');
    if (!tags.has(key)) {
      const wanted = (own?.permalink && resolveSlug(own.permalink)) || `/${tagSlug(name)}`;
      let slug = wanted;
      for (let count = 1; slugs.has(slug); count++) slug = `${wanted}-${count}`;
      slugs.add(slug);
      const label = own?.label ?? name;
      tags.set(key, {
        label,
        description: own?.description,
        slug: `/${edition.options.tagsBasePath}${slug}`,
        docs: [],
      });
    }
    return tags.get(key)!;
  }

  const byDoc = new Map<DocFile, Tag[]>();
  for (const doc of docs.filter(({ frontMatter }) => frontMatter.tags?.length)) {
    const own = [...new Set(doc.frontMatter.tags!.map(tagFor))];
    for (const tag of own) tag.docs.push(doc);
    byDoc.set(doc, own);
  }
  return byDoc;
}
