import { useSite } from '@mapdocs/core/client';
import type { ReactNode } from 'react';
import { useLabels } from '../../provider/context.ts';
import { SearchPage } from '../../search/SearchPage.tsx';

export default function SearchLayout(): ReactNode {
  const title = `${useLabels().search} | ${useSite().title}`;
  return (
    <main className="md-page">
      <title>{title}</title>
      <SearchPage />
    </main>
  );
}
