import type { CompileContext, Page, Problem, Site, Source } from '@mapdocs/core';
import type { Root as HtmlRoot } from 'hast';
import type { Root } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { unified, type PluggableList } from 'unified';
import { VFile } from 'vfile';
import { escapeHtml, highlight } from '../code/highlight.ts';
import { extensionsOf } from '../docs/content.ts';
import type { Options } from '../options.ts';
import { constant } from '../script/scope.ts';
import type { Variables } from '../source/variables.ts';
import type { PageTools } from '../types/extension.ts';
import { inlineHtml, toBody } from './body.ts';
import { Compilation } from './compilation.ts';
import { markdownCopy, replaceInCopy } from './copy.ts';
import { expand, takeDeclarations } from './expand.ts';
import { faqData } from './faq.ts';
import { assignIds, headingsOf } from './headings.ts';
import { enhanceImage } from './images.ts';
import { convertAlerts, convertEmoji, resolveLinks } from './prose.ts';
import { elementsOf, textOf } from './roles.ts';
import { oneLine, sectionsOf } from './sections.ts';
import { findAsset } from './targets.ts';
import { takeTitle } from './title.ts';
import { toHtmlTree } from './to-html-tree.ts';

export type Compiler = (source: Source & { text: string }, context: CompileContext) => Promise<Page>;

/** Docusaurus gives every page its headings under this name, for `<TOCInline toc={toc} />`. */
function declareToc({ scopes: [scope] }: Compilation, tree: Root): void {
  if (!/\btoc\b/.test(scope!.text) || scope!.bindings.get('toc')?.kind === 'declared') return;
  const toc = headingsOf(tree)
    .filter(({ depth }) => depth > 1)
    .map((heading) => ({
      value: escapeHtml(toString(heading)),
      id: heading.data?.hProperties?.id,
      level: heading.depth,
    }));
  scope!.bindings.set('toc', constant(toc));
}

async function finishElements(page: Compilation, tree: HtmlRoot): Promise<void> {
  for (const node of elementsOf(tree)) {
    const role = node.data?.role;
    if (node.tagName === 'img') await enhanceImage(page, node);
    if (role?.kind !== 'code') continue;
    // A rehype plugin that put markup in a block is the site's own highlighter.
    const isUntouched = [...elementsOf(node)].length === 1;
    if (isUntouched) role.block.lines = await highlight(role.block.lines, role.block.language);
    else delete node.data;
  }
}

const pluginProblems = ({ messages }: VFile): Problem[] =>
  messages.map(({ fatal, reason, line, column, source, cause }) => ({
    severity: fatal ? 'error' : 'warning',
    message: `${source ? `${source}: ` : ''}${reason}${cause instanceof Error ? `: ${cause.message}` : ''}`,
    line,
    column,
  }));

export async function createCompiler(site: Site, options: Options): Promise<Compiler> {
  const offered = await Promise.all(
    extensionsOf(site, options).map((extension) => extension.remarkPlugins?.(site) ?? []),
  );
  const pipeline = (plugins: PluggableList) => unified().use(plugins).freeze();
  const early = pipeline([...offered.flat(), ...options.beforeDefaultRemarkPlugins]);
  const late = pipeline(options.remarkPlugins);
  const rehype = pipeline(options.rehypePlugins);
  const pluginData = {
    micromarkExtensions: [early, late].flatMap((one) => one.data('micromarkExtensions') ?? []),
    fromMarkdownExtensions: [early, late].flatMap((one) => one.data('fromMarkdownExtensions') ?? []),
  };

  return async (source, context) => {
    const variables = (source.context?.variables as Variables | undefined) ?? options.variables;
    const page = new Compilation(source, context, { variables, admonitions: options.admonitions, pluginData });
    const { tree: parsed, frontMatter } = await expand(page, source.file, source.text);
    const mapdocs: PageTools = {
      frontMatter,
      replaceInCopy: (node, markdown) => replaceInCopy(page, node, markdown),
      readText: (name) => page.readText(name),
      report: (problem) => void page.problems.push(problem),
    };
    const file = new VFile({
      path: source.file,
      cwd: site.dir,
      value: page.scopes[0]!.text,
      data: { mapdocs, frontMatter },
    });

    convertAlerts(parsed);
    let tree = (await early.run(parsed, file)) as Root;
    assignIds(page, tree);
    await convertEmoji(tree);
    if (options.remarkPlugins.length > 0) {
      tree = (await late.run(tree, file)) as Root;
      assignIds(page, tree);
    }
    takeDeclarations(page, tree);
    declareToc(page, tree);
    resolveLinks(page, tree);

    const plainTree = toHtmlTree(page, tree);
    const { h1, isTaken } = takeTitle(plainTree, frontMatter.hide_title) ?? {};
    const sections = sectionsOf(plainTree);
    if (frontMatter.faq) plainTree.children.push(faqData(sections));
    const htmlTree = (await rehype.run(plainTree, file)) as HtmlRoot;
    if (h1 && isTaken) await finishElements(page, { type: 'root', children: [h1] });
    await finishElements(page, htmlTree);
    const module = page.values.length > 0 ? (await import('../script/module.ts')).moduleSource(page) : undefined;

    const heading = h1 && isTaken && { html: inlineHtml(h1.children), id: String(h1.properties.id) };
    const { title = h1 && oneLine(textOf(h1)), description, keywords } = frontMatter;
    // A path that finds no file beside the page stays one in `static/`.
    const image = /^[^/][^:]*$/.test(frontMatter.image ?? '') ? findAsset(page, frontMatter.image!, {}) : undefined;
    const { links, imports, assets, problems } = page;
    return {
      title: title || undefined,
      description,
      keywords,
      image,
      frontMatter,
      props: heading ? { heading } : h1 && { hideTitle: true },
      ...toBody(htmlTree, context.components),
      sections,
      links,
      imports,
      assets,
      module,
      copies: { md: markdownCopy(page, h1 ? undefined : frontMatter.title) },
      problems: [...problems, ...pluginProblems(file)],
    };
  };
}
