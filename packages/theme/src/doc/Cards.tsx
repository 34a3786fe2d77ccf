import type { ReactNode } from 'react';
import { fill } from '../labels/fill.ts';
import { useLabels } from '../provider/context.ts';
import { breakable } from '../shared/breakable.tsx';
import { isolated } from '../shared/isolated.tsx';
import { SiteLink } from '../shared/SiteLink.tsx';

export type Card = {
  label: string;
  href: string;
  description?: string;
  /** The number of items in a category. */
  count?: number;
  /** The language of the label, where it is not the document's. */
  lang?: string;
  /** Default: `lang`. */
  descriptionLang?: string;
};

interface CardsProps {
  /** Each card has a label and a link, and may have a description or a count of items. */
  cards: Card[];
}

/** A grid of links to pages, as on the page of a category. */
export function Cards({ cards }: CardsProps): ReactNode {
  const labels = useLabels();
  return (
    <ul className="md-cards">
      {cards.map(({ label, href, description, count, lang, descriptionLang = lang }, index) => (
        <li key={index}>
          <SiteLink className="md-card" href={href}>
            <strong lang={lang}>{isolated(label, breakable(label))}</strong>
            {description && <span lang={descriptionLang}>{isolated(description)}</span>}
            {count !== undefined && <small>{count === 1 ? labels.oneItem : fill(labels.items, { count })}</small>}
          </SiteLink>
        </li>
      ))}
    </ul>
  );
}
