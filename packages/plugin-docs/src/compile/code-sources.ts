import { decodeText, nearest } from '@mapdocs/core';
import type { Code } from 'mdast';
import { parseMeta } from '../code/meta.ts';
import { cutRegion, dedent, regionNames } from '../code/region.ts';
import { readProps } from '../script/props.ts';
import type { JsxElement } from '../syntax/nodes.ts';
import { placeOf, type PageContext, type SourceFile } from './context.ts';
import { replaceInCopy } from './copy.ts';

function fenced({ lang, meta, value }: Code): string {
  const marks = '`'.repeat((value.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), 3));
  return `${marks}${[lang, meta].filter(Boolean).join(' ')}\n${value}\n${marks}`;
}

/** Fills an empty block from `file=./a.cs`, `file=./a.cs#L3-L9` or `file=./a.cs region=Name`. */
export function includeFile(node: Code, source: SourceFile, page: PageContext): void {
  if (node.value.trim()) return;
  const { options } = parseMeta(node.lang, node.meta);
  const [, target, anchor] = /^([^#]+)(?:#(.+))?$/.exec(options.get('file')?.replace('<rootDir>', '@site') ?? '') ?? [];
  if (!target) return;
  const place = placeOf(node);
  const bytes = page.files.find(target, place.file)?.bytes;
  if (!bytes) return page.files.reportMissing('file', target, place);

  const text = decodeText(bytes);
  const lines = text.trimEnd().split('\n');
  const [isRange, from = 1, dash, to = dash ? lines.length : from] =
    /^L(\d+)(-)?(?:L?(\d+))?$/.exec(anchor ?? '') ?? [];
  if (isRange && !(1 <= +from && +from <= +to && +to <= lines.length)) {
    const message = `"${target}" has ${lines.length} lines, so "#${anchor}" is out of range.`;
    return page.report({ severity: 'error', ...place, message, remedy: 'Correct the range.' });
  }
  const region = options.get('region') ?? (isRange ? undefined : anchor);
  const code = region ? cutRegion(text, region) : dedent(isRange ? lines.slice(+from - 1, +to) : lines);
  if (code === undefined) {
    const match = nearest(region!, regionNames(text));
    const remedy =
      match && match !== region ? `Did you mean "${match}"?` : `Mark it with "#region ${region}" and "#endregion".`;
    return page.report({ severity: 'error', ...place, message: `"${target}" has no region "${region}".`, remedy });
  }
  if (page.files.admits(code.length, place)) node.value = code;
  replaceInCopy(source, node, fenced(node));
}

/** `<CodeBlock>` with constant text is highlighted at build time, like a fence. */
export function codeFromElement(node: JsxElement, source: SourceFile, page: PageContext): Code | undefined {
  const parts = node.children.flatMap((child) => (child.type === 'paragraph' ? [child.children] : [[child]]));
  if (!parts.flat().every((part) => part.type === 'text')) return undefined;
  const { known, computed } = readProps(node, source, placeOf(node), page.resolver);
  if (computed) return undefined;

  const text = parts.map((part) => part.map((one) => ('value' in one ? one.value : '')).join(''));
  const hasParagraphs = node.children.some(({ type }) => type === 'paragraph');
  const value = (text.join(hasParagraphs ? '\n\n' : '') || String(known.children ?? '')).replace(/^\n/, '').trimEnd();
  const { language = /language-(\S+)/.exec(String(known.className))?.[1], title, metastring, showLineNumbers } = known;
  const mark = String(title).includes('"') ? "'" : '"';
  const meta = [
    metastring,
    title && `title=${mark}${title}${mark}`,
    showLineNumbers && `showLineNumbers=${showLineNumbers}`,
  ];
  const { position, data } = node;
  const lang = language ? String(language) : 'text';
  const code: Code = { type: 'code', lang, meta: meta.filter(Boolean).join(' '), value, position, data };
  replaceInCopy(source, node, fenced(code));
  return code;
}
