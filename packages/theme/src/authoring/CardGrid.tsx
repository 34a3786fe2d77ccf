import type { ReactNode } from 'react';
import css from './link-cards.css?inline';
import { OwnStyles } from './OwnStyles.tsx';

export interface CardGridProps {
  /** The cards, usually `LinkCard` elements. */
  children?: ReactNode;
}

/** Puts cards in as many columns as fit. */
export default function CardGrid({ children }: CardGridProps): ReactNode {
  return (
    <div className="md-card-grid">
      <OwnStyles name="link-cards" css={css} />
      {children}
    </div>
  );
}
