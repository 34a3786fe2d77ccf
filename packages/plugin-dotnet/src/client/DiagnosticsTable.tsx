import { useEffect, useRef, useState, type ReactNode } from 'react';

const SEVERITIES = ['Error', 'Warning', 'Info'];

/** Filters the table that it wraps. The rows are prerendered prose, so it hides them in place. */
export default function DiagnosticsTable({ children }: { children?: ReactNode }): ReactNode {
  const root = useRef<HTMLDivElement>(null);
  const status = useRef<HTMLSpanElement>(null);
  const [query, setQuery] = useState('');
  const [severity, setSeverity] = useState('');

  useEffect(() => {
    const words: string[] = query.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
    const rows = [...root.current!.querySelectorAll<HTMLTableRowElement>('tbody tr')];
    const textOf = (row: HTMLTableRowElement, cell: number): string =>
      row.cells[cell]?.textContent?.toLowerCase() ?? '';
    // A pasted compiler message holds an id, among many words that no title has.
    const named = rows.filter((row) => words.includes(textOf(row, 0)));
    for (const row of rows) {
      const text = `${textOf(row, 0)} ${textOf(row, 1)}`;
      const matches = named.length > 0 ? named.includes(row) : words.every((word) => text.includes(word));
      row.hidden = !matches || !textOf(row, 2).includes(severity.toLowerCase());
    }
    status.current!.textContent = `${rows.filter((row) => !row.hidden).length} of ${rows.length} rules`;
  }, [query, severity]);

  return (
    <div ref={root} className="dotnet-rules">
      <div className="dotnet-filter md-needs-script">
        <input
          type="search"
          className="md-input"
          aria-label="Filter the rules"
          placeholder="Filter by id or title"
          value={query}
          onChange={(event) => setQuery(event.target.value)}
        />
        <select
          className="md-input"
          aria-label="Severity"
          value={severity}
          onChange={(event) => setSeverity(event.target.value)}
        >
          <option value="">All severities</option>
          {SEVERITIES.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
        <span ref={status} role="status" />
      </div>
      {children}
    </div>
  );
}
