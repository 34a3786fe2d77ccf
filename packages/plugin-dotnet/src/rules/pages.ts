import path from 'node:path';
import type { Problem } from '@mapdocs/core';
import type { VirtualFile } from '@mapdocs/plugin-docs';
import { readPart } from '../library.ts';
import { blocks, code, escape, facts, joinLines } from '../markdown.ts';
import { readOverlay, takeKey, virtualPage, type Generated, type Overlay } from '../overlay.ts';
import { didYouMean, docsFolder, error, filesIn, type Workspace } from '../workspace.ts';
import type { Rule } from './types.ts';

export const SEVERITIES = {
  error: { label: 'Error', tone: 'danger' },
  warning: { label: 'Warning', tone: 'warning' },
  info: { label: 'Info', tone: 'info' },
  hidden: { label: 'Hidden', tone: 'info' },
};

/** The author's, or else the analyzer's. */
export const takeTitle = (rule: Rule, overlay: Overlay | undefined): string =>
  String(takeKey(overlay, 'title') ?? rule.title).replace(`${rule.id}: `, '');

const messageOf = ({ message }: Rule): string =>
  message
    .split(/(\{\d+\})/)
    .map((part, index) => (index % 2 ? code(part) : escape(part)))
    .join('');

function rulePage(workspace: Workspace, folder: string, rule: Rule, problems: Problem[]): VirtualFile {
  const overlay = readOverlay(workspace, `${folder}/${rule.id}`, problems);
  const title = takeTitle(rule, overlay);
  const summary = overlay?.summary || escape(rule.description ?? '');
  const { label, tone } = SEVERITIES[rule.severity];
  const body = blocks(
    summary,
    facts({
      Severity: `<span className="md-badge" data-tone="${tone}">${label}</span>${rule.disabled ? ' (off by default)' : ''}`,
      Message: messageOf(rule),
    }),
    overlay && joinLines(overlay.body),
  );
  const frontMatter = {
    title: `${rule.id}: ${title}`,
    description: summary ? undefined : title,
    sidebar_label: rule.id,
    search: { reference: true, names: [rule.id] },
  };
  return virtualPage(`${folder}/${rule.id}`, overlay, frontMatter, body);
}

export function rulePages(workspace: Workspace): Generated {
  const { diagnostics } = workspace.options;
  const rules = readPart(workspace, 'diagnostics');
  if (!diagnostics || rules.length === 0) return { files: [], problems: [] };
  const folder = path.join(docsFolder(workspace), diagnostics.path);
  const real = filesIn(folder, /\.mdx?$/).filter((file) => path.dirname(file) === folder);
  const names = rules.map(({ id }) => `${id}.md`);
  const problems = real
    .filter((file) => /^[a-z]+\d{2,}\./i.test(path.basename(file)) && !names.includes(path.basename(file)))
    .map((file) => {
      const remedy = didYouMean(path.basename(file), names, 'Remove the file.');
      return error('This page is for a rule that the library does not have.', remedy, { file, line: 1 });
    });

  const files = rules.map((rule) => rulePage(workspace, diagnostics.path, rule, problems));
  if (!real.some((file) => /^(index|readme)\./i.test(path.basename(file)))) {
    const intro = 'The errors, warnings and suggestions that the library reports at compile time.';
    files.push(
      virtualPage(
        `${diagnostics.path}/index`,
        undefined,
        { title: 'Diagnostics' },
        blocks(intro, '<DiagnosticsTable />'),
      ),
    );
  }
  return { files, problems };
}
