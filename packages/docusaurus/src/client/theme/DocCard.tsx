import { useSite } from '@mapdocs/core/client';
import { Cards } from '@mapdocs/theme';
import type { ReactNode } from 'react';

type Item = { label: string; href?: string; description?: string; items?: Item[] };

export default function DocCard({ item }: { item: Item }): ReactNode {
  const href = useSite().href(item.href ?? item.items?.[0]?.href ?? '');
  return <Cards cards={[{ ...item, href, count: item.items?.length }]} />;
}
