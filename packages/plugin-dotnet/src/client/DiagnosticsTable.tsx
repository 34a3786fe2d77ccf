import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import type { FilterWords } from './filter-words.ts';
import { findRules, type RuleText } from './find-rules.ts';
import { useFilter } from './useFilter.ts';

const SEVERITIES = ['error', 'warning', 'info'] as const;

interface Props {
  /** The page's words as JSON, and their language. The remark plugin sets both. */
  words: string;
  lang: string;
  children?: ReactNode;
}

interface Outcome {
  shown: number;
  total: number;
  /** The rules that match the text, whatever their severity. */
  matching: number;
  unknownId?: string;
  /** The section of this page that mentions the unknown id, such as a list of retired rules. */
  section?: { id: string; title: string };
}

const ruleIn = ({ cells }: HTMLTableRowElement): RuleText => ({
  id: cells[0]?.textContent ?? '',
  title: cells[1]?.textContent ?? '',
  terms: cells[1]?.querySelector('[data-terms]')?.getAttribute('data-terms') ?? '',
});

function sectionMentioning(text: string, table: Element): Outcome['section'] {
  let heading: Element | undefined;
  for (const element of document.querySelectorAll('main :is(h2[id], h3[id], p, li, td)')) {
    if (element.matches('h2, h3')) heading = element;
    const isMention = !table.contains(element) && element.textContent.includes(text);
    if (isMention && heading) return { id: heading.id, title: heading.textContent };
  }
  return undefined;
}

/** The rows are prerendered prose, so they are hidden in place. */
function filterRows(table: Element, text: string, severity: string): Outcome {
  const rows = [...table.querySelectorAll<HTMLTableRowElement>('tbody tr')];
  const { ids, unknownId } = findRules(text, rows.map(ruleIn));
  for (const row of rows) {
    const hasSeverity = !severity || row.querySelector(`[data-severity="${severity}"]`);
    row.hidden = !hasSeverity || !ids.includes(ruleIn(row).id);
  }
  const shown = rows.filter((row) => !row.hidden).length;
  const section = unknownId ? sectionMentioning(unknownId, table) : undefined;
  return { shown, total: rows.length, matching: ids.length, unknownId, section };
}

function hint({ matching, unknownId, section }: Outcome, words: FilterWords): ReactNode {
  if (matching > 0) return words.otherSeverity;
  if (!unknownId) return words.noRuleMatches;
  if (!section) return words.unknownRule.replace('{id}', unknownId);
  const [before, after] = words.retiredRule.replace('{id}', unknownId).split('{section}');
  return (
    <>
      {before}
      <a href={`#${section.id}`}>{section.title}</a>
      {after}
    </>
  );
}

const count = ({ shown, total }: Outcome, { ruleCount }: FilterWords): string =>
  ruleCount.replace('{shown}', `${shown}`).replace('{total}', `${total}`);

/** Filters the table that it wraps. */
export default function DiagnosticsTable({ words: json, lang, children }: Props): ReactNode {
  const words = JSON.parse(json) as FilterWords;
  const root = useRef<HTMLDivElement>(null);
  const filter = useFilter();
  const severity = SEVERITIES.find((name) => name === filter.severity.toLowerCase()) ?? '';
  const [outcome, setOutcome] = useState<Outcome>();

  // Before the paint, and before the router scrolls a page that the reader comes back to.
  useLayoutEffect(() => setOutcome(filterRows(root.current!, filter.text, severity)), [filter.text, severity]);

  return (
    <div ref={root} className="dotnet-rules">
      <div className="dotnet-filter md-needs-script" lang={lang}>
        {/* The URL brings these fields back, so `autoComplete` keeps the browser and the router from doing so. */}
        <input
          type="search"
          className="md-input"
          aria-label={words.filterRules}
          placeholder={words.filterPlaceholder}
          autoComplete="off"
          autoCapitalize="off"
          spellCheck={false}
          value={filter.text}
          onChange={(event) => filter.setText(event.target.value)}
          onBlur={filter.flush}
        />
        <select
          className="md-input"
          aria-label={words.severity}
          autoComplete="off"
          value={severity}
          onChange={(event) => filter.setSeverity(event.target.value)}
        >
          <option value="">{words.allSeverities}</option>
          {SEVERITIES.map((name) => (
            <option key={name} value={name}>
              {words[name]}
            </option>
          ))}
        </select>
        <span role="status">{outcome && count(outcome, words)}</span>
      </div>
      {children}
      <div aria-live="polite">{outcome?.shown === 0 && <p lang={lang}>{hint(outcome, words)}</p>}</div>
    </div>
  );
}
