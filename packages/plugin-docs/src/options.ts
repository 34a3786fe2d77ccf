import type { PluggableList } from 'unified';
import { z } from 'zod';
import { DEFAULT_ID } from './instance.ts';

export interface EditUrlParams {
  version: string;
  /** The version's folder, relative to the site. */
  versionDocsDirPath: string;
  /** The file, relative to that folder. */
  docPath: string;
  permalink: string;
  locale: string;
}

const ADMONITIONS = ['note', 'tip', 'info', 'warning', 'danger', 'caution', 'important', 'secondary', 'success'];

const plugins = z.custom<PluggableList>(Array.isArray, 'Make it a list of plugins.').default([]);
const variables = z.record(z.string(), z.union([z.string(), z.number()]));
const editFunction = z.custom<(params: EditUrlParams) => string | undefined>(
  (value) => typeof value === 'function',
  'Make it a URL, or a function that returns one.',
);

const version = z.strictObject({
  /** Default: the version's name, and `Next` for `current`. */
  label: z.string().optional(),
  /** Default: none for the last version, `next` for `current`, and else the version's name. */
  path: z.string().optional(),
  /** Default: `unreleased` before the last version, and `unmaintained` after it. */
  banner: z.enum(['none', 'unreleased', 'unmaintained']).optional(),
  /** Default false. */
  noIndex: z.boolean().optional(),
  /** Laid over the instance's `variables`. */
  variables: variables.optional(),
  /** Accepted, so that a Docusaurus config carries over. They have no effect. */
  badge: z.boolean().optional(),
  className: z.string().optional(),
});

export const optionsSchema = z.strictObject({
  /** Tells several instances apart. Default `default`. */
  id: z
    .string()
    .regex(/^[\w-]+$/, 'Use only letters, digits, "-" and "_".')
    .default(DEFAULT_ID),
  /** The folder of the current version, relative to the site. Default `docs`. */
  path: z.string().default('docs'),
  /** Where the docs are served; `/` for the site's root. Default `docs`. */
  routeBasePath: z.string().default('docs'),
  /** Under `routeBasePath`. Default `tags`. */
  tagsBasePath: z.string().default('tags'),
  /** Globs of the files that are pages. Default: every `.md` and `.mdx` file. */
  include: z.array(z.string()).optional(),
  /** Globs of the files that are not pages. Default: files and folders whose name starts with `_`. */
  exclude: z.array(z.string()).optional(),
  /** A sidebars file, or false for no sidebar. Default: one sidebar, generated from the folders. */
  sidebarPath: z.union([z.string(), z.literal(false)]).optional(),
  /** Default true. */
  sidebarCollapsible: z.boolean().default(true),
  /** Default true. */
  sidebarCollapsed: z.boolean().default(true),
  /** Default true. */
  breadcrumbs: z.boolean().default(true),
  /** False keeps number prefixes, as in `01-intro.md`, in ids and URLs. Default true. */
  numberPrefixParser: z.boolean().default(true),
  /** The URL of the site's folder in an editor, or a function that gives a page's. Default: no edit link. */
  editUrl: z.union([z.string(), editFunction]).optional(),
  /** Edit links of older versions lead to the current one. Default false. */
  editCurrentVersion: z.boolean().default(false),
  /** Edit links of translated pages lead to the translation. Default false. */
  editLocalizedFiles: z.boolean().default(false),
  /** Dates each page by its last commit. Default false. */
  showLastUpdateTime: z.boolean().default(false),
  /** Names the author of each page's last commit. Default false. */
  showLastUpdateAuthor: z.boolean().default(false),
  /** The version that is served at `routeBasePath`. Default: the first in `versions.json`, or else `current`. */
  lastVersion: z.string().optional(),
  /** By version name. */
  versions: z.record(z.string(), version).default({}),
  /** Default true. */
  includeCurrentVersion: z.boolean().default(true),
  /** Default: all. */
  onlyIncludeVersions: z.array(z.string()).optional(),
  /** Ignores `versions.json`. Default false. */
  disableVersioning: z.boolean().default(false),
  /** Further keywords for `:::keyword` blocks, or false for none. Default true. */
  admonitions: z
    .union([
      z.boolean(),
      z.strictObject({ keywords: z.array(z.string()).default([]), extendDefaults: z.boolean().default(true) }),
    ])
    .default(true)
    .transform((value) => {
      if (typeof value === 'boolean') return value ? ADMONITIONS : [];
      return value.extendDefaults ? [...ADMONITIONS, ...value.keywords] : value.keywords;
    }),
  /** `{{name}}` in a page stands for the value. Default: none. */
  variables: variables.default({}),
  /** Run before headings get their ids. Default: none. */
  beforeDefaultRemarkPlugins: plugins,
  /** Default: none. */
  remarkPlugins: plugins,
  /** Default: none. */
  rehypePlugins: plugins,
});

export type DocsOptions = z.input<typeof optionsSchema>;
export type Options = z.output<typeof optionsSchema>;
