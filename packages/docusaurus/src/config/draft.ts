import type { Config, HeadTag, Plugin } from '@mapdocs/core';
import type { Report } from './report.ts';

/** A part of a Docusaurus config. Nothing has checked its values. */
export type Options = Record<string, unknown>;

/** Collects the settings of the mapdocs config while the parts of a Docusaurus config are read. */
export interface Draft {
  report: Report;
  /** The docs instances and blogs. */
  content: Plugin[];
  /** The options of the `docs` instance that also compiles the Markdown in `src/pages`. */
  docsOptions?: Options;
  pagesOptions?: Options;
  customCss: string[];
  clientModules: string[];
  /** These go on every page. */
  headTags: HeadTag[];
  /** These go on every page of a build, but not of the dev server. */
  analytics: HeadTag[];
  /** The sources that scripts may come from, besides those that tags name. */
  scriptSources: string[];
  redirects: NonNullable<Config['redirects']>;
  /** Each gives the old paths of a page. */
  redirectSources: ((path: string) => string | string[] | null | undefined)[];
  aliases: Record<string, string>;
  postcssPlugins: unknown[];
  sassOptions?: Options;
  hasMermaid: boolean;
}

export const createDraft = (report: Report): Draft => ({
  report,
  content: [],
  customCss: [],
  clientModules: [],
  headTags: [],
  analytics: [],
  scriptSources: [],
  redirects: [],
  redirectSources: [],
  aliases: {},
  postcssPlugins: [],
  hasMermaid: false,
});

/** Docusaurus takes one value or a list in many places, and skips `false` and `null`. */
export const listOf = <Item>(value: unknown): Item[] => [value].flat().filter(Boolean) as Item[];

/** Docusaurus takes a module for its default export. */
export const unwrap = (value: unknown): unknown => (value as { default?: unknown } | undefined)?.default ?? value;

/** Makes a copy without functions, as the browser would get it. */
export const asJson = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value)) as Value;
