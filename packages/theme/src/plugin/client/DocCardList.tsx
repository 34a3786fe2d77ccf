import { usePage } from '@mapdocs/core/client';
import type { ReactNode } from 'react';
import { Cards, type Card } from '../../doc/Cards.tsx';

/** The items of the page's category, unless `items` are given. */
export default function DocCardList({ items }: { items?: Card[] }): ReactNode {
  const { cards = [] } = usePage().props as { cards?: Card[] };
  return <Cards cards={items ?? cards} />;
}
