import path from 'node:path';
import type { Problem } from '@mapdocs/core';
import type { VirtualFile } from '@mapdocs/plugin-docs';
import { readRules } from '../library.ts';
import { badge, blocks, code, escape, facts, joinLines, unsearched, webLink } from '../markdown.ts';
import { readOverlay, takeKey, type Generated, type Overlay } from '../overlay.ts';
import { LOCALE_KEY, voicedPage, type Voice } from '../voice.ts';
import { didYouMean, docsFolder, error, filesIn, type Workspace } from '../workspace.ts';
import type { Rule } from './types.ts';

export const TONES = { error: 'danger', warning: 'warning', info: 'info', hidden: 'info' };

/** The author's, or else the analyzer's. */
export const takeTitle = (rule: Rule, overlay: Overlay | undefined): string =>
  String(takeKey(overlay, 'title') ?? rule.title).replace(`${rule.id}: `, '');

const messageOf = ({ message }: Rule): string =>
  message
    .split(/(\{\d+\})/)
    .map((part, index) => (index % 2 ? code(part) : escape(part)))
    .join('');

function rulePage(workspace: Workspace, voices: Voice[], name: string, rule: Rule, problems: Problem[]): VirtualFile {
  const overlay = readOverlay(workspace, name, problems);
  const title = takeTitle(rule, overlay);
  const summary = overlay?.summary || escape(rule.description ?? '');
  const { helpLink = '', severity, disabled } = rule;
  const frontMatter = {
    title: `${rule.id}: ${title}`,
    description: summary ? undefined : title,
    sidebar_label: rule.id,
    search: { reference: true, names: [rule.id] },
  };
  return voicedPage(voices, name, overlay, ({ say }) => {
    const about = facts({
      [say('severity')]: badge(say(severity), TONES[severity]) + (disabled ? ` (${say('offByDefault')})` : ''),
      [say('message')]: messageOf(rule),
      [say('help')]: helpLink && unsearched(webLink(escape(helpLink.replace(/^https?:\/\//, '')), helpLink)),
    });
    return { frontMatter, body: blocks(summary, about, overlay && joinLines(overlay.body)) };
  });
}

/** The author's index page stays as it is, but for the locale of its table. */
function indexPage(workspace: Workspace, voices: Voice[], folder: string, real: string[]): VirtualFile[] {
  const file = real.find((candidate) => /^(index|readme)\./i.test(path.basename(candidate)));
  if (!file) {
    const page = voicedPage(voices, `${folder}/index`, undefined, ({ text }) => ({
      frontMatter: { title: text('diagnostics') },
      body: blocks(escape(text('diagnosticsDescription')), '<DiagnosticsTable />'),
    }));
    return [page];
  }
  const text = workspace.read(file) ?? '';
  const foreign = voices.filter(({ isForeign }) => isForeign);
  if (foreign.length === 0 || !text.includes('<DiagnosticsTable')) return [];
  const withFrontMatter = /^---[ \t]*\n/.test(text) ? text : `---\n---\n${text}`;
  const localized = foreign.map(({ locale }) => [
    locale,
    withFrontMatter.replace('\n', `\n${LOCALE_KEY}: ${locale}\n`),
  ]);
  return [{ path: `${folder}/${path.basename(file)}`, text, origin: file, localized: Object.fromEntries(localized) }];
}

export function rulePages(workspace: Workspace, voices: Voice[]): Generated {
  const { diagnostics } = workspace.options;
  const rules = readRules(workspace);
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

  const files = rules.map((rule) => rulePage(workspace, voices, `${diagnostics.path}/${rule.id}`, rule, problems));
  return { files: [...files, ...indexPage(workspace, voices, diagnostics.path, real)], problems };
}
