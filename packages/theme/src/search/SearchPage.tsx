import type { ReactNode } from 'react';
import { useLabels } from '../provider/context.ts';

export function SearchPage(): ReactNode {
  return <h1>{useLabels().search}</h1>;
}
