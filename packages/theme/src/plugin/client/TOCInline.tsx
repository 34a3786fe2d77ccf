import { usePage } from '@mapdocs/core/client';
import type { ReactNode } from 'react';
import { headingList, withinLevels } from '../../doc/headings.tsx';
import { useOptions } from './options.ts';

interface TOCInlineProps {
  /** As Docusaurus shapes them, with HTML as the `value`. Default: the page's headings. */
  toc?: { id: string; level: number; value: string }[];
  minHeadingLevel?: number;
  maxHeadingLevel?: number;
}

export default function TOCInline({ toc, minHeadingLevel, maxHeadingLevel }: TOCInlineProps): ReactNode {
  const { min, max } = useOptions().toc;
  const { headings } = usePage();
  const all = toc?.map(({ id, level, value }) => ({ id, level, text: value, html: value })) ?? headings;
  return headingList(withinLevels(all, minHeadingLevel ?? min, maxHeadingLevel ?? max));
}
