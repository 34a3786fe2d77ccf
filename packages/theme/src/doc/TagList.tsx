import type { ReactNode } from 'react';
import { useTheme } from '../provider/context.ts';
import { isolated } from '../shared/isolated.tsx';

export function TagList({ tags }: { tags: { label: string; href: string }[] }): ReactNode {
  const { labels, Link } = useTheme();
  if (tags.length === 0) return null;
  return (
    <ul className="md-tags" aria-label={labels.tags}>
      {tags.map(({ label, href }) => (
        <li key={href}>
          <Link className="md-badge" href={href}>
            {isolated(label)}
          </Link>
        </li>
      ))}
    </ul>
  );
}
