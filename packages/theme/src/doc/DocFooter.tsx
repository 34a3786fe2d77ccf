import type { ReactNode } from 'react';
import { fill } from '../labels/fill.ts';
import { useTheme } from '../provider/context.ts';
import { breakable } from '../shared/breakable.tsx';
import { isolated } from '../shared/isolated.tsx';
import { SiteLink } from '../shared/SiteLink.tsx';

export type PageLink = { label: string; href: string; lang?: string };

export interface DocFooterProps {
  tags?: PageLink[];
  editUrl?: string;
  /** An ISO date. */
  lastUpdatedAt?: string;
  lastUpdatedBy?: string;
  previous?: PageLink;
  next?: PageLink;
}

/** Making one takes longer than rendering a page. */
const dateFormats: Record<string, Intl.DateTimeFormat> = {};

function formatDate(date: string, locale: string): string {
  dateFormats[locale] ??= new Intl.DateTimeFormat(locale, { dateStyle: 'long', timeZone: 'UTC' });
  return dateFormats[locale].format(new Date(date));
}

export function DocFooter(props: DocFooterProps): ReactNode {
  const { tags = [], editUrl, lastUpdatedAt, lastUpdatedBy: author, previous, next } = props;
  const { labels, Link } = useTheme();
  const [beforeDate, afterDate] = (author ? labels.lastUpdatedOnBy : labels.lastUpdated)
    .split('{date}')
    .map((part) => fill(part, { author: author ?? '' }));
  const step = (page: PageLink | undefined, rel: string, label: string): ReactNode =>
    page && (
      <Link className="md-card" href={page.href} rel={rel}>
        <small>{label}</small>
        <strong lang={page.lang}>{isolated(page.label, breakable(page.label))}</strong>
      </Link>
    );
  return (
    <div className="md-doc-footer">
      {tags.length > 0 && (
        <ul className="md-tags" aria-label={labels.tags}>
          {tags.map(({ label, href }) => (
            <li key={href}>
              <Link className="md-badge" href={href}>
                {isolated(label)}
              </Link>
            </li>
          ))}
        </ul>
      )}
      {(editUrl || lastUpdatedAt || author) && (
        <p className="md-doc-meta">
          {editUrl && <SiteLink href={editUrl}>{labels.editPage}</SiteLink>}
          {author && !lastUpdatedAt && <span>{fill(labels.lastUpdatedBy, { author })}</span>}
          {lastUpdatedAt && (
            <span>
              {beforeDate}
              {/* The browser's names for months may differ from those of Node. */}
              <time dateTime={lastUpdatedAt} suppressHydrationWarning>
                {formatDate(lastUpdatedAt, labels.dateLocale)}
              </time>
              {afterDate}
            </span>
          )}
        </p>
      )}
      {(previous || next) && (
        <nav className="md-pagination" aria-label={labels.pagination}>
          {step(previous, 'prev', labels.previous)}
          {step(next, 'next', labels.next)}
        </nav>
      )}
    </div>
  );
}
