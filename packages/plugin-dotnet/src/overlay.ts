import path from 'node:path';
import type { Problem } from '@mapdocs/core';
import type { VirtualFile } from '@mapdocs/plugin-docs';
import { parseDocument } from 'yaml';
import { blocks, joinLines, markdownLines, NOT_A_PARAGRAPH, splitAt, type MarkdownLine } from './markdown.ts';
import { docsFolder, error, type Workspace } from './workspace.ts';

/** The author's Markdown file for a generated page. */
export interface Overlay {
  file: string;
  /** Each key's YAML, as written: plugin-docs fills in variables before it parses. */
  frontMatter: Map<string, MarkdownLine[]>;
  /** `import` lines, which stay on top. */
  imports: string;
  summary: string;
  body: MarkdownLine[];
}

export interface Generated {
  files: VirtualFile[];
  problems: Problem[];
}

function parseOverlay(file: string, text: string): Overlay {
  const head = /^---[ \t]*\n(?:[^]*?\n)??---[ \t]*(?:\n|$)/.exec(text)?.[0].trimEnd().split('\n').length ?? 0;
  const lines = markdownLines(text);
  const [, ...entries] = splitAt(lines.slice(1, Math.max(1, head - 1)), /^["']?[\w-]+["']?\s*:/);
  const frontMatter = new Map(entries.map((entry) => [/[\w-]+/.exec(entry[0]!.text)![0], entry]));

  let body = lines.slice(head);
  function takeParagraph(accepts: (line: string) => boolean): string {
    const start = body.findIndex((line) => line.text.trim());
    if (start < 0 || !accepts(body[start]!.text)) return '';
    const end = body.findIndex(
      (line, at) => at > start && (!line.text.trim() || line.fenced || /^(#{1,6} |:::)/.test(line.text)),
    );
    const taken = body.slice(start, end < 0 ? undefined : end);
    body = body.slice(start + taken.length);
    return joinLines(taken);
  }
  const imports = takeParagraph((line) => /^import .*['"{]/.test(line));
  const summary = takeParagraph((line) => !NOT_A_PARAGRAPH.test(line));
  return { file, frontMatter, imports, summary, body };
}

/** `name` is within the docs folder, without an extension. */
export function readOverlay(workspace: Workspace, name: string, problems: Problem[] = []): Overlay | undefined {
  const file = path.join(docsFolder(workspace), `${name}.md`);
  const text = workspace.read(file);
  const overlay = text === undefined ? undefined : parseOverlay(file, text);
  const heading = overlay?.body.find((line) => !line.fenced && line.text.startsWith('# '));
  if (heading) {
    problems.push(
      error('This page has its title already.', 'Remove the heading, or set "title".', { file, line: heading.number }),
    );
  }
  return overlay;
}

/** Removes a key from the front matter, and gives its value. One that is not valid YAML is left for plugin-docs to report. */
export function takeKey(overlay: Overlay | undefined, key: string): unknown {
  const entry = overlay?.frontMatter.get(key);
  const document = entry && parseDocument(joinLines(entry));
  if (!document || document.errors.length > 0) return undefined;
  overlay?.frontMatter.delete(key);
  return (document.toJS() as Record<string, unknown>)[key];
}

/** The overlay's front matter wins over `defaults`. */
export function virtualPage(name: string, overlay: Overlay | undefined, defaults: object, body: string): VirtualFile {
  const added = Object.entries(defaults).filter(
    ([key, value]) => value !== undefined && !overlay?.frontMatter.has(key),
  );
  const yaml = [
    ...[...(overlay?.frontMatter.values() ?? [])].map(joinLines),
    ...added.map(([key, value]) => `${key}: ${JSON.stringify(value)}`),
  ];
  const text = blocks(`---\n${yaml.join('\n')}\n---`, overlay?.imports, body);
  return { path: `${name}.md`, text: `${text}\n`, origin: overlay?.file };
}
