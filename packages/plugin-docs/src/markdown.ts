import type { CompileContext, JsonObject, Page, Problem, Source } from '@mapdocs/core';
import type { Compiler } from './compile/compiler.ts';
import { optionsSchema, type DocsOptions } from './options.ts';
import { locateFences, type Fence } from './source/fences.ts';
import { readHead } from './source/head.ts';

export type { Fence };
export { tagSlug } from './docs/tag-slug.ts';

/** They mean what they mean in `docs()`. */
export type MarkdownOptions = Pick<
  DocsOptions,
  'admonitions' | 'variables' | 'beforeDefaultRemarkPlugins' | 'remarkPlugins' | 'rehypePlugins'
>;

export interface FrontMatterResult {
  /** The keys that docs know are checked, and all others are kept. `date` is text, as it was typed. */
  frontMatter: JsonObject;
  /** From the front matter, or else from the page's `# Heading`. */
  title?: string;
  /** From the front matter, or else the start of the first paragraph. */
  description?: string;
  /** They have a line but no `file`. The compiler does not report them again. */
  problems: Problem[];
}

/**
 * Makes a `compile` hook that reads Markdown and MDX as the docs are read. What other plugins offer to the default docs
 * instance, such as checked C# examples, applies too. The compiler itself is loaded with the first page.
 */
export function createMarkdownCompiler(
  options: MarkdownOptions = {},
): (source: Source & { text: string }, context: CompileContext) => Promise<Page> {
  let compiler: Promise<Compiler> | undefined;
  return async (source, context) => {
    compiler ??= import('./compile/compiler.ts').then(({ createCompiler }) =>
      createCompiler(context.site, optionsSchema.parse(options)),
    );
    return (await compiler)(source, context);
  };
}

/** What a `routes` hook needs to know of a page, found without parsing it. `text` comes from `decodeText`. */
export function readFrontMatter(text: string, variables: MarkdownOptions['variables'] = {}): FrontMatterResult {
  return readHead(text, variables);
}

/** The fenced blocks of a page outside its comments, found without parsing it. */
export function findFences(markdown: string): Fence[] {
  return Array.from(locateFences(markdown), ({ language, meta, text, line, endLine }) => ({
    language,
    meta,
    text,
    line,
    endLine,
  }));
}
