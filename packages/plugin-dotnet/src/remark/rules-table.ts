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

/** What the filter finds a rule by, besides its id and title. Every reader downloads it, so a keyword comes only once. */
function filterTerms(title: string, message: string, keywords: unknown): string {
  const wording = wordsOf(message.replace(/\{\d+\}/g, ''));
  const known = new Set([...wordsOf(title), ...wording]);
  const added = new Set(wordsOf(String(keywords ?? '')).filter((word) => !known.has(word)));
  return [...wording, ...added].join(' ');
}

/** An ordinary table, so that it is searched, link-checked and readable without scripts. */
function rulesTable(workspace: Workspace, targets: Targets, say: (word: Word) => PhrasingContent): Table {
  const { diagnostics } = workspace.options;
  const rows = targets.rules.flatMap((rule) => {
    const url = targets.toRule(rule.id);
    if (!url || !diagnostics) return [];
    const overlay = readOverlay(workspace, `${diagnostics.path}/${rule.id}`);
    const title = takeTitle(rule, overlay);
    const terms = filterTerms(title, rule.message, takeKey(overlay, 'keywords'));
    const { severity } = rule;
    return row(
      [{ type: 'link', url, children: [text(rule.id)] }],
      [inline('span', { 'data-terms': terms }, [text(title)])],
      [
        inline('span', { className: 'md-badge', 'data-tone': TONES[severity], 'data-severity': severity }, [
          say(severity),
        ]),
      ],
    );
  });
  return { type: 'table', children: [row([say('id')], [say('title')], [say('severity')]), ...rows] };
}

/** What `<DiagnosticsTable />` becomes. The page around it may be in another language than its words. */
export function diagnosticsTable(workspace: Workspace, targets: Targets, locale: string): RootContent {
  const words = wordsFor(workspace.options, locale);
  const lang = languageOfWords(workspace.options, locale);
  const table = rulesTable(workspace, targets, (word) => inline('span', { lang }, [text(words[word])]));
  return element('DiagnosticsTable', { lang, words: JSON.stringify(words, Object.keys(FILTER_WORDS)) }, [table]);
}
