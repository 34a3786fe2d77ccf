import type { ReactNode } from 'react';
import { useTheme } from '../provider/context.ts';

export type Breadcrumb = { label: string; href?: string };

/** The categories above a page, outermost first. */
export function Breadcrumbs({ items }: { items: Breadcrumb[] }): ReactNode {
  const { labels, Link } = useTheme();
  return (
    <nav className="md-breadcrumbs" aria-label={labels.breadcrumbs}>
      <ol>
        {items.map(({ label, href }, index) => (
          <li key={index}>{href ? <Link href={href}>{label}</Link> : label}</li>
        ))}
      </ol>
    </nav>
  );
}
