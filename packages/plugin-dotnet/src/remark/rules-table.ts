import type { PhrasingContent, RootContent, Table, TableRow } from 'mdast';
import { FILTER_WORDS } from '../client/filter-words.ts';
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

/** An ordinary table, so that it is searched, link-checked and readable without scripts. */
function rulesTable(workspace: Workspace, targets: Targets, say: (word: Word) => PhrasingContent): Table {
  const { diagnostics } = workspace.options;
  const rows = targets.rules.flatMap((rule) => {
    const url = targets.toRule(rule.id);
    if (!url || !diagnostics) return [];
    const overlay = readOverlay(workspace, `${diagnostics.path}/${rule.id}`);
    const title = takeTitle(rule, overlay);
    // The filter also finds a rule by these.
    const terms = [rule.message.replace(/\{\d+\}/g, ''), takeKey(overlay, 'keywords') ?? []].flat().join(' ');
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
