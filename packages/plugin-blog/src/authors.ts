import { nearest } from '@mapdocs/core';
import { tagSlug } from '@mapdocs/plugin-docs/markdown';
import { z } from 'zod';
import type { BlogFolder } from './folder.ts';
import { optionalText } from './text-schema.ts';
import type { PostAuthor } from './types.ts';

/** Other keys, such as `socials`, are allowed and ignored. */
const authorSchema = z.object({
  key: optionalText,
  name: optionalText,
  title: optionalText,
  description: optionalText,
  url: optionalText,
  email: optionalText,
  image_url: optionalText,
  imageURL: optionalText,
  page: z.union([z.boolean(), z.object({ permalink: z.string() })]).nullish(),
});
type AuthorEntry = z.output<typeof authorSchema>;

const reference = z.union([z.string(), authorSchema]);

/** A post names its authors by key or in full, or one author in the older `author…` keys. */
export const authorKeys = {
  authors: z.union([reference, z.array(reference)]).nullish(),
  author: optionalText,
  author_title: optionalText,
  author_url: optionalText,
  author_image_url: optionalText,
  authorTitle: optionalText,
  authorURL: optionalText,
  authorImageURL: optionalText,
};
type AuthorKeys = z.output<z.ZodObject<typeof authorKeys>>;

export interface Author {
  shown: PostAuthor;
  description?: string;
  /** The path of the author's page within the blog, if the author has one. */
  pagePath?: string;
}

function staticUrl({ site }: BlogFolder, url: string): string {
  if (URL.canParse(url) || url.startsWith('//')) return url;
  return site.baseUrl + url.replace(/^\//, '');
}

function pageSlug({ key, page }: AuthorEntry): string | undefined {
  if (!page || !key) return undefined;
  return page === true ? tagSlug(key) : page.permalink;
}

function contactHref({ site, locale }: BlogFolder, { url, email }: AuthorEntry): string | undefined {
  if (url) return site.link(url, locale);
  return email ? `mailto:${email}` : undefined;
}

function toAuthor(folder: BlogFolder, entry: AuthorEntry): Author {
  const { name, title, description } = entry;
  const image = entry.image_url ?? entry.imageURL;
  const slug = pageSlug(entry);
  const pagePath = slug ? `${folder.options.authorsBasePath}/${slug}` : undefined;
  return {
    shown: {
      name,
      title,
      href: pagePath ? folder.href(pagePath) : contactHref(folder, entry),
      imageUrl: image ? staticUrl(folder, image) : undefined,
    },
    description,
    pagePath,
  };
}

function olderAuthor(keys: AuthorKeys): AuthorEntry[] {
  const entry = {
    name: keys.author,
    title: keys.author_title ?? keys.authorTitle,
    url: keys.author_url ?? keys.authorURL,
    image_url: keys.author_image_url ?? keys.authorImageURL,
  };
  return entry.name || entry.image_url ? [entry] : [];
}

export class Authors {
  readonly #entries: Map<string, AuthorEntry>;

  constructor(private readonly folder: BlogFolder) {
    const entries = folder.readData(folder.options.authorsMapPath, z.record(z.string(), authorSchema));
    this.#entries = new Map(Object.entries(entries ?? {}));
  }

  withPages(): Author[] {
    const all = [...this.#entries].map(([key, entry]) => toAuthor(this.folder, { ...entry, key }));
    return all.filter(({ pagePath }) => pagePath);
  }

  /** The authors that a post's front matter names. `file` is the post, for the report of an unknown key. */
  of(keys: AuthorKeys, file: string): Author[] {
    const references = keys.authors ? [keys.authors].flat() : olderAuthor(keys);
    return references.flatMap((given) => {
      const inPost: AuthorEntry = typeof given === 'string' ? { key: given } : given;
      if (!inPost.key) return toAuthor(this.folder, inPost);
      const listed = this.#entries.get(inPost.key);
      if (!listed) {
        this.#reportUnknown(inPost.key, file);
        return [];
      }
      // A post may override the details, but only the authors file decides who has a page.
      const image = inPost.image_url ?? inPost.imageURL ?? listed.image_url;
      return toAuthor(this.folder, { ...listed, ...inPost, image_url: image, page: listed.page });
    });
  }

  #reportUnknown(key: string, file: string): void {
    const { authorsMapPath } = this.folder.options;
    const match = nearest(key, this.#entries.keys());
    this.folder.problems.push({
      severity: 'error',
      file,
      message: `The author "${key}" is not in ${authorsMapPath}.`,
      remedy: match ? `Did you mean "${match}"?` : `Add it there, or write "authors: { name: ${key} }".`,
    });
  }
}
