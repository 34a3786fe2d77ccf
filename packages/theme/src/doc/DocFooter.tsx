import type { ReactNode } from 'react';
import { fill } from '../labels/fill.ts';
import { useTheme } from '../provider/context.ts';
import { breakable } from '../shared/breakable.tsx';
import { isolated } from '../shared/isolated.tsx';
import { SiteLink } from '../shared/SiteLink.tsx';
import { Time } from '../shared/Time.tsx';
import { TagList } from './TagList.tsx';

export type PageLink = { label: string; href: string; lang?: string };

export interface DocFooterProps {
  /** Links to the lists of the page's tags. */
  tags?: PageLink[];
  /** Where the link "Edit this page" leads. */
  editUrl?: string;
  /** When the page last changed, as an ISO date. */
  lastUpdatedAt?: string;
  /** Who last changed the page. */
  lastUpdatedBy?: string;
  /** The page before this one. */
  previous?: PageLink;
  /** The page after this one. */
  next?: PageLink;
}

/** The end of a page: its tags, a link to edit it, when it last changed, and links to its neighbours. */
export function DocFooter(props: DocFooterProps): ReactNode {
  const { tags = [], editUrl, lastUpdatedAt, lastUpdatedBy: author, previous, next } = props;
  const { labels, Link } = useTheme();
  const updatedLabel = author ? labels.lastUpdatedOnBy : labels.lastUpdated;
  const [beforeDate, afterDate] = updatedLabel.split('{date}').map((part) => fill(part, { author: author ?? '' }));
  const pageLink = (page: PageLink | undefined, rel: string, label: string): ReactNode =>
    page && (
      <Link className="md-card" href={page.href} rel={rel}>
        <small>{label}</small>
        <strong lang={page.lang}>{isolated(page.label, breakable(page.label))}</strong>
      </Link>
    );
  return (
    <div className="md-doc-footer" data-md-frame="">
      <TagList tags={tags} />
      {(editUrl || lastUpdatedAt || author) && (
        <p className="md-doc-meta">
          {editUrl && <SiteLink href={editUrl}>{labels.editPage}</SiteLink>}
          {author && !lastUpdatedAt && <span>{fill(labels.lastUpdatedBy, { author })}</span>}
          {lastUpdatedAt && (
            <span>
              {beforeDate}
              <Time date={lastUpdatedAt} />
              {afterDate}
            </span>
          )}
        </p>
      )}
      {(previous || next) && (
        <nav className="md-pagination" aria-label={labels.pagination}>
          {pageLink(previous, 'prev', labels.previous)}
          {pageLink(next, 'next', labels.next)}
        </nav>
      )}
    </div>
  );
}
