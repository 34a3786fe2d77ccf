import type { ReactNode } from 'react';
import { isolated } from '../shared/isolated.tsx';
import { SiteLink } from '../shared/SiteLink.tsx';
import css from './link-cards.css?inline';
import { OwnStyles } from './OwnStyles.tsx';

export interface LinkCardProps {
  /** The text of the link. */
  title: string;
  /** Where the card leads. In a page it is resolved and checked like a Markdown link. Another site opens in a new tab. */
  href: string;
  /** A sentence under the title. */
  description?: string;
  /** In place of `description`, where it holds markup. It must hold no link. */
  children?: ReactNode;
}

/** A prominent link to another page. Put several in a `CardGrid` to show them side by side. */
export default function LinkCard({ title, href, description, children }: LinkCardProps): ReactNode {
  const details = children ?? (description && isolated(description));
  return (
    <SiteLink className="md-card md-link-card" href={href}>
      <OwnStyles name="link-cards" css={css} />
      <strong>{isolated(title)}</strong>
      {details && <span>{details}</span>}
    </SiteLink>
  );
}
