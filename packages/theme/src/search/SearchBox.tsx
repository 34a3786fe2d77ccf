import type { ReactNode } from 'react';
import { useLabels } from '../provider/context.ts';

export function SearchBox(): ReactNode {
  const labels = useLabels();
  return <input className="md-input" aria-label={labels.search} placeholder={labels.search} />;
}
