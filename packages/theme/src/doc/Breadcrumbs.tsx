import type { ReactNode } from 'react';
import { useTheme } from '../provider/context.ts';
import { isolated } from '../shared/isolated.tsx';

export type Breadcrumb = { label: string; href?: string; lang?: string };

/** The categories above a page, outermost first. */
export function Breadcrumbs({ items }: { items: Breadcrumb[] }): ReactNode {
  const { labels, Link } = useTheme();
  return (
    <nav className="md-breadcrumbs" aria-label={labels.breadcrumbs}>
      <ol>
        {items.map(({ label, href, lang }, index) => (
          <li key={index} lang={lang}>
            {href ? <Link href={href}>{isolated(label)}</Link> : isolated(label)}
          </li>
        ))}
      </ol>
    </nav>
  );
}
