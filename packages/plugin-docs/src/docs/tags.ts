import { z } from 'zod';
import { getOrCreate } from '../collections.ts';
import { readData } from '../source/files.ts';
import type { DocFile } from './doc.ts';
import type { LoadedVersion } from './load-version.ts';
import { resolveSlug } from './slug.ts';
import { tagSlug } from './tag-slug.ts';

export interface Tag {
  label: string;
  description?: string;
  /** From the version's root. */
  slug: string;
  /** The first release gave a page of its own to each way of storing the label's accents. */
  formerSlugs: string[];
  docs: DocFile[];
}

const text = z.string().optional();
const tagSchema = z.strictObject({ label: text, description: text, permalink: text });
const tagsSchema = z.record(z.string(), tagSchema.nullable());

/** Gives the tags of each doc. Spellings that differ only in case or separators are one tag; `C#` and `C++` are two. */
export function collectTags({ options, tagsFile, problems }: LoadedVersion, docs: DocFile[]): Map<DocFile, Tag[]> {
  const defined = new Map(Object.entries(readData(tagsFile, tagsSchema, problems) ?? {}));
  const tags = new Map<string, Tag>();
  const slugBySpelling = new Map<string, string>();
  const taken = new Set<string>();

  function takeSlug(wanted: string): string {
    let slug = wanted;
    for (let count = 1; taken.has(slug); count++) slug = `${wanted}-${count}`;
    taken.add(slug);
    return `/${options.tagsBasePath}${slug}`;
  }

  function tagFor(given: string | { label: string; permalink: string }): Tag {
    const name = typeof given === 'string' ? given : given.label;
    const definition: z.output<typeof tagSchema> = typeof given === 'string' ? (defined.get(given) ?? {}) : given;
    const { label = name, description, permalink } = definition;
    const spelling = (permalink ?? name).toLowerCase().replace(/[\s_/-]/g, '');
    const wanted = () => (permalink && resolveSlug(permalink)) || `/${tagSlug(name)}`;
    const slug = getOrCreate(slugBySpelling, spelling, () => takeSlug(wanted()));
    const tag = getOrCreate(tags, spelling.normalize(), () => ({
      label,
      description,
      slug,
      formerSlugs: [],
      docs: [],
    }));
    if (slug !== tag.slug) tag.formerSlugs.push(slug);
    return tag;
  }

  const byDoc = new Map<DocFile, Tag[]>();
  for (const doc of docs) {
    if (!doc.frontMatter.tags?.length) continue;
    const own = [...new Set(doc.frontMatter.tags.map(tagFor))];
    for (const tag of own) tag.docs.push(doc);
    byDoc.set(doc, own);
  }
  return byDoc;
}
