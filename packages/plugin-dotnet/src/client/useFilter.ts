import { useLocation, useNavigate, usePageState } from '@mapdocs/core/client';
import { useEffect } from 'react';

export interface Filter {
  text: string;
  severity: string;
  setText(text: string): void;
  setSeverity(severity: string): void;
  /** Writes the text to the URL without waiting. */
  flush(): void;
}

/** Safari refuses to rewrite the URL at the speed of typing. */
const URL_DELAY_MS = 300;

/** Reads the browser's own URL, so that two changes in a row both hold. */
function urlWith(parameter: string, value: string): string {
  const url = new URL(location.href);
  if (value) url.searchParams.set(parameter, value);
  else url.searchParams.delete(parameter);
  return url.href;
}

/** The table's filter, which lives in the URL's `filter` and `severity` so that a link can hold it. */
export function useFilter(): Filter {
  const navigate = useNavigate();
  const parameters = new URLSearchParams(useLocation().search);
  const inUrl = parameters.get('filter') ?? '';

  // While the reader types, the field is ahead of the URL.
  const [draft, setDraft] = usePageState<string | null>('rule filter', null);
  if (draft === inUrl) setDraft(null);
  useEffect(() => {
    if (draft === null) return undefined;
    const timer = setTimeout(() => navigate(urlWith('filter', draft), { replace: true }), URL_DELAY_MS);
    return () => clearTimeout(timer);
  }, [draft, navigate]);

  return {
    text: draft ?? inUrl,
    severity: parameters.get('severity') ?? '',
    setText: setDraft,
    setSeverity: (severity) => navigate(urlWith('severity', severity), { replace: true }),
    flush() {
      if (draft !== null) navigate(urlWith('filter', draft), { replace: true });
    },
  };
}
