import type { Problem } from '@mapdocs/core';
import { errorAt } from '../problem.ts';
import { placeOfKey, type TextFile } from '../source/files.ts';
import type { FrontMatter } from '../source/front-matter-keys.ts';
import { readMetadata, type Metadata } from '../source/metadata.ts';
import type { Variables } from '../source/variables.ts';
import { identify, type Identity } from './slug.ts';

/** A Markdown page in one locale. */
export interface DocFile extends Identity {
  /** Relative to the version's folder. */
  path: string;
  slug: string;
  /** Only a translation has it. */
  originalSlug?: string;
  source: TextFile;
  /** The same as `source`, unless that is a translation. */
  original: TextFile;
  frontMatter: FrontMatter;
  title: string;
  description?: string;
}

interface DocSettings {
  variables: Variables;
  hasNumberPrefixes: boolean;
  problems: Problem[];
}

/** A translation that does not set these keeps its original's URL and position. */
const INHERITED = [
  'id',
  'slug',
  'draft',
  'unlisted',
  'parse_number_prefixes',
  'sidebar_position',
  'sidebar_class_name',
  'sidebar_parent',
  'sidebar_section',
  'sidebar_collapsed',
  'sidebar_exclude',
  'sidebar_key',
  'sidebar_custom_props',
  'displayed_sidebar',
  'pagination_prev',
  'pagination_next',
];

function inherit(own: FrontMatter, original: FrontMatter): FrontMatter {
  const inherited = Object.entries(original).filter(([key]) => INHERITED.includes(key));
  return { ...Object.fromEntries(inherited), ...own };
}

/** The dev server reads every doc again after each edit, and most of them are unchanged. */
const metadataCache = new WeakMap<TextFile, { key: string; metadata: Metadata }>();

function metadataOf(source: TextFile, variables: Variables): Metadata {
  const key = JSON.stringify(variables);
  const cached = metadataCache.get(source);
  if (cached?.key === key) return cached.metadata;
  const metadata = readMetadata(source.text, variables);
  metadataCache.set(source, { key, metadata });
  return metadata;
}

// oxlint-disable-next-line no-control-regex
const BACKSLASH_OR_CONTROL = /[\\\0-\x1F]/;
const HOST_QUERY_OR_HASH = /^\w+:\/\/|[?#]/;

/** Reports a slug that cannot be served, and gives a safe one in its place, so that one fault causes no others. */
function checkedSlug({ id, slug }: Identity, frontMatter: FrontMatter, source: TextFile, problems: Problem[]): string {
  if (slug && !BACKSLASH_OR_CONTROL.test(slug) && !HOST_QUERY_OR_HASH.test(frontMatter.slug ?? '')) return slug;
  const key = frontMatter.slug === undefined ? 'id' : 'slug';
  const message = `The ${key} "${frontMatter[key] ?? id}" ${slug ? 'is not a plain path' : 'points outside the docs'}.`;
  const remedy =
    'Write a path such as "/guides/start", with no host, "?", "#" or "\\", and no ".." that leaves the root.';
  problems.push(errorAt(placeOfKey(source, key), message, remedy));
  return `/${id.replace(/[^\w/-]/g, '-')}`;
}

/** With `original`, `source` is its translation. */
export function readDoc(path: string, source: TextFile, settings: DocSettings, original?: DocFile): DocFile {
  const { variables, hasNumberPrefixes, problems } = settings;
  const metadata = metadataOf(source, variables);
  for (const problem of metadata.problems) problems.push({ ...problem, file: source.virtual?.origin ?? source.file });
  const frontMatter = original ? inherit(metadata.frontMatter, original.frontMatter) : metadata.frontMatter;
  const identity = identify(path, frontMatter, frontMatter.parse_number_prefixes ?? hasNumberPrefixes);
  return {
    id: identity.id,
    name: identity.name,
    isIndex: identity.isIndex,
    path,
    slug: checkedSlug(identity, frontMatter, source, problems),
    originalSlug: original?.slug,
    position: frontMatter.sidebar_position ?? identity.position,
    source,
    original: original?.source ?? source,
    frontMatter,
    title: metadata.title || identity.name,
    description: metadata.description,
  };
}

export const isNamedIndex = (doc: DocFile): boolean => /(^|\/)index\.\w+$/i.test(doc.path);

export const labelOf = (doc: DocFile, itemLabel?: string): string =>
  doc.frontMatter.sidebar_label ?? itemLabel ?? doc.title;
