import type { ReactNode } from 'react';
import { SearchPage } from '../../search/SearchPage.tsx';

export default function SearchLayout(): ReactNode {
  return (
    <main className="md-page">
      <SearchPage />
    </main>
  );
}
