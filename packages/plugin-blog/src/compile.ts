import { decodeText, type CompileContext, type Page, type Source } from '@mapdocs/core';
import { createMarkdownCompiler } from '@mapdocs/plugin-docs/markdown';
import { excerptOf, fitExcerpts } from './excerpt.ts';
import type { Options } from './options.ts';

export type Compile = (source: Source & { text: string }, context: CompileContext) => Promise<Page>;

export function createCompiler(options: Options): Compile {
  const { admonitions, remarkPlugins, rehypePlugins, truncateMarker } = options;
  const beforeDefaultRemarkPlugins = [fitExcerpts, ...(options.beforeDefaultRemarkPlugins ?? [])];
  const compile = createMarkdownCompiler({ admonitions, beforeDefaultRemarkPlugins, remarkPlugins, rehypePlugins });

  return async (source, context) => {
    // Only a list has this context. It imports its posts, and must get each one cut at the marker.
    const listed = source.context?.posts as string[] | undefined;
    if (!listed) return compile(source, context);

    function readFile(file: string): Uint8Array | undefined {
      const bytes = context.readFile(file);
      if (!bytes || !listed?.includes(file)) return bytes;
      const excerpt = excerptOf(decodeText(bytes), truncateMarker);
      return Buffer.from(excerpt);
    }
    const page = await compile(source, { ...context, readFile });
    // A post's own page reports its warnings, and is the one that search should find.
    const problems = page.problems.filter(({ severity }) => severity === 'error');
    return { ...page, headings: [], sections: [], copies: undefined, problems };
  };
}
