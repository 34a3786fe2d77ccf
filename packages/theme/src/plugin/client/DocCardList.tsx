import { usePage, useSite } from '@mapdocs/core/client';
import type { ReactNode } from 'react';
import { Cards, type Card } from '../../doc/Cards.tsx';

/** A card, or a sidebar item as Docusaurus has it. */
type Item = Omit<Card, 'href'> & { href?: string; items?: Item[] };

const firstHref = ({ href, items }: Item): string | undefined => href ?? items?.map(firstHref).find(Boolean);

/** The items of the page's category, unless `items` are given. */
export default function DocCardList({ items }: { items?: Item[] }): ReactNode {
  const site = useSite();
  const { cards = [] } = usePage().props as { cards?: Card[] };
  const given = items?.map((item) => ({ count: item.items?.length, ...item, href: site.href(firstHref(item) ?? '') }));
  return <Cards cards={given ?? cards} />;
}
