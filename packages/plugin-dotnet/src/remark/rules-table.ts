import type { PhrasingContent, RootContent, Table, TableRow } from 'mdast';
import { FILTER_WORDS } from '../client/filter-words.ts';
import { wordsOf } from '../client/find-rules.ts';
import { readOverlay, takeKey } from '../overlay.ts';
import { takeTitle, TONES } from '../rules/pages.ts';
import { languageOfWords, wordsFor, type Word } from '../words.ts';
import type { Workspace } from '../workspace.ts';
import { element, inline, text } from './nodes.ts';
import type { Targets } from './targets.ts';

const row = (...cells: PhrasingContent[][]): TableRow => ({
  type: 'tableRow',
  children: cells.map((children) => ({ type: 'tableCell', children })),
});

/**
 * Returns the words that the filter finds a rule by, besides its id and title. Every reader downloads them, so a
 * keyword comes only once.
 */
function filterTerms(title: string, message: string, keywords: unknown): string {
  const wording = wordsOf(message.replace(/\{\d+\}/g, ''));
  const known = new Set([...wordsOf(title), ...wording]);
  const added = new Set(wordsOf(String(keywords ?? '')).filter((word) => !known.has(word)));
  return [...wording, ...added].join(' ');
}

/** The table is ordinary Markdown, so that it is searched, link-checked and readable without scripts. */
function rulesTable(workspace: Workspace, targets: Targets, say: (word: Word) => PhrasingContent): Table {
  const { diagnostics } = workspace.options;
  const rows = targets.rules.flatMap((rule) => {
    const url = targets.toRule(rule.id);
    if (!url || !diagnostics) return [];
    const overlay = readOverlay(workspace, `${diagnostics.path}/${rule.id}`);
    const title = takeTitle(rule, overlay);
    const terms = filterTerms(title, rule.message, takeKey(overlay, 'keywords'));
    const { severity } = rule;
    const badgeProps = { className: 'md-badge', 'data-tone': TONES[severity], 'data-severity': severity };
    return row(
      [{ type: 'link', url, children: [text(rule.id)] }],
      [inline('span', { 'data-terms': terms }, [text(title)])],
      [inline('span', badgeProps, [say(severity)])],
    );
  });
  return { type: 'table', children: [row([say('id')], [say('title')], [say('severity')]), ...rows] };
}

/** Expands `<DiagnosticsTable />`. Its labels name their language, since the page around it may be in another. */
export function diagnosticsTable(workspace: Workspace, targets: Targets, locale: string): RootContent {
  const words = wordsFor(workspace.options, locale);
  const lang = languageOfWords(workspace.options, locale);
  const table = rulesTable(workspace, targets, (word) => inline('span', { lang }, [text(words[word])]));
  return element('DiagnosticsTable', { lang, words: JSON.stringify(words, Object.keys(FILTER_WORDS)) }, [table]);
}
