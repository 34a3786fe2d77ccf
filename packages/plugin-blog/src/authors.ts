import { nearest } from '@mapdocs/core';
import { tagSlug } from '@mapdocs/plugin-docs/markdown';
import { z } from 'zod';
import type { BlogFolder } from './folder.ts';
import type { PostAuthor } from './types.ts';

const text = z.coerce.string().nullish();

/** Further keys, such as `socials`, are the site's own. */
const authorSchema = z.object({
  key: text,
  name: text,
  title: text,
  description: text,
  url: text,
  email: text,
  image_url: text,
  imageURL: text,
  page: z.union([z.boolean(), z.object({ permalink: z.string() })]).nullish(),
});
type AuthorEntry = z.output<typeof authorSchema>;

const reference = z.union([z.string(), authorSchema]);

/** A post names its authors by key or in full, or one author in the older `author…` keys. */
export const authorKeys = {
  authors: z.union([reference, z.array(reference)]).nullish(),
  author: text,
  author_title: text,
  author_url: text,
  author_image_url: text,
  authorTitle: text,
  authorURL: text,
  authorImageURL: text,
};
type AuthorKeys = z.output<z.ZodObject<typeof authorKeys>>;

export interface Author {
  shown: PostAuthor;
  description?: string;
  /** Set where the author has a page: its path within the blog. */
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

function toAuthor(folder: BlogFolder, entry: AuthorEntry): Author {
  const { name, title, url, email } = entry;
  const image = entry.image_url ?? entry.imageURL;
  const slug = pageSlug(entry);
  const pagePath = slug ? `${folder.options.authorsBasePath}/${slug}` : undefined;
  const elsewhere = url ? folder.site.link(url, folder.locale) : email && `mailto:${email}`;
  return {
    shown: {
      name: name ?? undefined,
      title: title ?? undefined,
      href: pagePath ? folder.href(pagePath) : elsewhere || undefined,
      imageUrl: image ? staticUrl(folder, image) : undefined,
    },
    description: entry.description ?? undefined,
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

  of(keys: AuthorKeys, file: string): Author[] {
    const references = keys.authors ? [keys.authors].flat() : olderAuthor(keys);
    return references.flatMap((given) => {
      const own = typeof given === 'string' ? { key: given } : given;
      const listed = own.key ? this.#entries.get(own.key) : { page: false };
      if (listed) return [toAuthor(this.folder, { ...listed, ...own, page: listed.page })];
      this.#reportUnknown(own.key ?? '', file);
      return [];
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
