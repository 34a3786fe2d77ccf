import type { Site } from '@mapdocs/core';
import type { PageTools } from '@mapdocs/plugin-docs';
import type { Parents, Root, RootContent } from 'mdast';
import { isCSharp } from '../examples/meta.ts';
import { ownsPage } from '../instances.ts';
import type { Options } from '../options.ts';
import { dropDeadLinks, playgroundButton } from '../playground/site/links.ts';
import { LOCALE_KEY } from '../voice.ts';
import { docsFolder, relativeTo, type Workspace } from '../workspace.ts';
import { CodeBlocks } from './code-blocks.ts';
import { markdownCopy } from './copy.ts';
import { diagnosticsTable } from './rules-table.ts';
import { signatureNode } from './signature.ts';
import { Targets } from './targets.ts';
import { isXref, Xrefs } from './xrefs.ts';

interface PageFile {
  path: string;
  value: unknown;
  data: object;
}

const takesNoLinks = (node: RootContent): boolean =>
  ['heading', 'link', 'linkReference'].includes(node.type) ||
  ('name' in node && /^(a|Link|summary|button|h[1-6])$/.test(node.name ?? ''));

/** In a merged page, gives each node the line that it has in the overlay, so that problems point where the author can mend them. */
function restoreLines(parent: Parents, merged: string[], overlay: string[]): void {
  for (const node of parent.children) {
    if (node.position && !('partial' in (node.data ?? {}))) {
      const ending = merged[node.position.start.line - 1]?.trim().slice(-40) ?? '';
      const start = {
        line: overlay.findIndex((line) => line.includes(ending)) + 1 || 1,
        column: node.position.start.column,
      };
      node.position = { start: { ...node.position.start, ...start }, end: node.position.end };
    }
    if ('children' in node) restoreLines(node, merged, overlay);
  }
}

function isGenerated(workspace: Workspace, file: string): boolean {
  const { api, diagnostics } = workspace.options;
  const folder = relativeTo(docsFolder(workspace), file).replace(/\/[^/]*$/, '');
  return [api, diagnostics].some((part) => part && part.path === folder);
}

export function remarkDotnet(site: Site, options: Options) {
  return () =>
    (tree: Root, { path: file, value, data }: PageFile): void => {
      const tools = (data as { mapdocs: PageTools }).mapdocs;
      const workspace: Workspace = { dir: site.dir, options, read: (name) => tools.readText(name) };
      const targets = new Targets(workspace, file);
      const xrefs = new Xrefs({ site, workspace, file, targets, report: (problem) => tools.report(problem) });
      const translatedTo = /^i18n\/([^/]+)\//.exec(relativeTo(site.dir, file))?.[1];
      const locale = translatedTo ?? String(tools.frontMatter[LOCALE_KEY] ?? site.defaultLocale);
      const blocks = new CodeBlocks({
        workspace,
        file,
        locale,
        targets,
        report: (problem) => tools.report(problem),
        lenient: site.mode === 'dev',
        buttonsFor: (example, result) => playgroundButton(site, workspace, example, result),
      });

      const isOwn = ownsPage(site, options, file);

      function expand(node: RootContent): RootContent[] | undefined {
        if (!isOwn) return undefined;
        if (node.type === 'mdxJsxFlowElement' && node.name === 'DiagnosticsTable') {
          return [diagnosticsTable(workspace, targets, locale)];
        }
        return node.type === 'code' && isCSharp(node.lang) ? blocks.expand(node) : undefined;
      }
      function replace(node: RootContent, linking: boolean): RootContent | RootContent[] {
        const signature = node.type === 'code' && signatureNode(node);
        if (signature) {
          tools.replaceInCopy(node, markdownCopy([{ ...node, meta: null }]));
          return signature;
        }
        const expanded = expand(node);
        if (expanded) {
          if (expanded[0] !== node) tools.replaceInCopy(node, markdownCopy(expanded));
          return expanded;
        }
        if (node.type === 'link' && isXref(node.url)) return xrefs.link(node);
        if (node.type === 'text' && linking) return xrefs.shorthands(node);
        const url = node.type === 'inlineCode' && linking && options.linkInlineCode && targets.toCode(node.value);
        if (url) return { type: 'link', url, children: [node], position: node.position };
        if ('children' in node) visit(node, linking && !takesNoLinks(node));
        return node;
      }
      function visit(parent: Parents, linking: boolean): void {
        parent.children = (parent.children as RootContent[]).flatMap((node) =>
          replace(node, linking),
        ) as typeof parent.children;
      }

      const overlay = isGenerated(workspace, file) && workspace.read(file);
      if (overlay && 'search' in tools.frontMatter) restoreLines(tree, String(value).split('\n'), overlay.split('\n'));
      dropDeadLinks(site, workspace, tree);
      visit(tree, true);
    };
}
