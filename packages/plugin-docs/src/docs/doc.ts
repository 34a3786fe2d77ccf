import type { Problem } from '@mapdocs/core';
import type { TextFile } from '../source/files.ts';
import type { FrontMatter } from '../source/front-matter.ts';
import { readHead, type Head } from '../source/head.ts';
import type { Variables } from '../source/variables.ts';
import { lineOfKey } from '../source/yaml.ts';
import { identify, type Identity } from './slug.ts';

/** A Markdown page in one locale. */
export interface DocFile extends Identity {
  /** Relative to the version's folder. */
  path: string;
  slug: string;
  /** For a translation, the slug of its original. */
  otherSlug?: string;
  source: TextFile;
  /** The same as `source`, unless that is a translation. */
  original: TextFile;
  frontMatter: FrontMatter;
  title: string;
  description?: string;
}

export interface DocSettings {
  variables: Variables;
  hasNumberPrefixes: boolean;
  problems: Problem[];
}

/** A translation that does not set these keeps its original's place in the site. */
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

export const placeOfKey = ({ file, text, virtual }: TextFile, key: string): Pick<Problem, 'file' | 'line'> =>
  virtual ? { file: virtual.origin ?? file } : { file, line: lineOfKey(text, key) };

function inherit(head: Head, { frontMatter }: DocFile): FrontMatter {
  const kept = Object.entries(frontMatter).filter(([key]) => INHERITED.includes(key));
  return { ...Object.fromEntries(kept), ...head.frontMatter };
}

const heads = new WeakMap<TextFile, { key: string; head: Head }>();

function headOf(source: TextFile, variables: Variables): Head {
  const key = JSON.stringify(variables);
  if (heads.get(source)?.key !== key) heads.set(source, { key, head: readHead(source.text, variables) });
  return heads.get(source)!.head;
}

/** With `original`, `source` is its translation. */
export function readDoc(path: string, source: TextFile, settings: DocSettings, original?: DocFile): DocFile {
  const { variables, hasNumberPrefixes, problems } = settings;
  const head = headOf(source, variables);
  for (const problem of head.problems) problems.push({ ...problem, file: source.virtual?.origin ?? source.file });
  const frontMatter = original ? inherit(head, original) : head.frontMatter;
  const identity = identify(path, frontMatter, frontMatter.parse_number_prefixes ?? hasNumberPrefixes);

  let { slug } = identity;
  // oxlint-disable-next-line no-control-regex
  if (slug === undefined || /[\\\0-\x1F]/.test(slug) || /^\w+:\/\/|[?#]/.test(frontMatter.slug ?? '')) {
    const key = frontMatter.slug === undefined ? 'id' : 'slug';
    const fault = slug === undefined ? 'points outside the docs' : 'is not a plain path';
    const remedy =
      'Write a path such as "/guides/start", with no host, "?", "#" or "\\", and no ".." that leaves the root.';
    const message = `The ${key} "${frontMatter[key] ?? identity.id}" ${fault}.`;
    problems.push({ severity: 'error', ...placeOfKey(source, key), message, remedy });
    slug = `/${identity.id.replace(/[^\w/-]/g, '-')}`;
  }
  return {
    id: identity.id,
    name: identity.name,
    isIndex: identity.isIndex,
    path,
    slug,
    otherSlug: original?.slug,
    position: frontMatter.sidebar_position ?? identity.position,
    source,
    original: original?.source ?? source,
    frontMatter,
    title: head.title || identity.name,
    description: head.description,
  };
}

export const isNamedIndex = (doc: DocFile): boolean => /(^|\/)index\.\w+$/i.test(doc.path);

export const labelOf = (doc: DocFile, itemLabel?: string): string =>
  doc.frontMatter.sidebar_label ?? itemLabel ?? doc.title;
