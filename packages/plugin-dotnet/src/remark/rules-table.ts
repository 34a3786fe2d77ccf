import type { PhrasingContent, Table, TableRow } from 'mdast';
import { readOverlay, takeKey } from '../overlay.ts';
import { SEVERITIES, takeTitle } from '../rules/pages.ts';
import type { Workspace } from '../workspace.ts';
import { inline, text } from './nodes.ts';
import type { Targets } from './targets.ts';

const row = (...cells: PhrasingContent[][]): TableRow => ({
  type: 'tableRow',
  children: cells.map((children) => ({ type: 'tableCell', children })),
});

/** An ordinary table, so that it is searched, link-checked and readable without scripts. */
export function rulesTable(workspace: Workspace, targets: Targets): Table {
  const { diagnostics } = workspace.options;
  const rows = targets.rules.flatMap((rule) => {
    const url = targets.toRule(rule.id);
    if (!url || !diagnostics) return [];
    const overlay = readOverlay(workspace, `${diagnostics.path}/${rule.id}`);
    const title = takeTitle(rule, overlay);
    // The filter also finds a rule by these.
    const terms = [rule.message.replace(/\{\d+\}/g, ''), takeKey(overlay, 'keywords') ?? []].flat().join(' ');
    const { label, tone } = SEVERITIES[rule.severity];
    return row(
      [{ type: 'link', url, children: [text(rule.id)] }],
      [inline('span', { 'data-terms': terms }, [text(title)])],
      [inline('span', { className: 'md-badge', 'data-tone': tone }, [text(label)])],
    );
  });
  return { type: 'table', children: [row([text('Id')], [text('Title')], [text('Severity')]), ...rows] };
}
