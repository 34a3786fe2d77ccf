import type { ReactNode } from 'react';
import { useLabels } from '../provider/context.ts';
import { copy } from '../shared/copy.ts';

async function fetchText(url: string): Promise<string> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  return response.text();
}

export function CopyPage({ url }: { url: string }): ReactNode {
  const labels = useLabels();
  return (
    <button
      type="button"
      className="md-copy md-copy-page md-needs-script"
      onClick={(event) => void copy(event.currentTarget, fetchText(url), labels)}
    >
      {labels.copyPage}
    </button>
  );
}
