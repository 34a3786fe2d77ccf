import { usePage } from '@mapdocs/core/client';
import type { DocLayoutProps, ListingLayoutProps, PageLayoutProps } from '@mapdocs/plugin-docs';
import { useMemo, type ReactNode } from 'react';
import { Cards } from '../../doc/Cards.tsx';
import { DocPage } from '../../doc/DocPage.tsx';
import { withinLevels } from '../../doc/headings.tsx';
import { useOptions } from './options.ts';
import { PageNotices } from './page-notices.tsx';

type Props = Partial<DocLayoutProps & ListingLayoutProps & PageLayoutProps> & { children?: ReactNode };

/** The layouts `doc`, `listing` and `page`, which differ only in the props that they get. */
export default function ArticleLayout({ children, ...props }: Props): ReactNode {
  const page = usePage();
  const levels = useOptions().toc;
  const { hidden, minLevel = levels.min, maxLevel = levels.max } = props.toc ?? {};
  const headings = useMemo(
    () => (hidden ? [] : withinLevels(page.headings, minLevel, maxLevel)),
    [page.headings, hidden, minLevel, maxLevel],
  );
  const isListing = page.layout === 'listing';
  const isDoc = page.layout === 'doc';
  return (
    <DocPage
      {...props}
      title={props.hideTitle ? undefined : props.title}
      description={isListing ? props.description : undefined}
      markdownUrl={isDoc ? props.markdownUrl : undefined}
      headings={headings}
      lang={props.fallbackLang}
      wide={page.layout === 'page' && props.hideTitle && hidden}
      notices={<PageNotices {...props} />}
    >
      {isListing ? <Cards cards={props.cards ?? []} /> : children}
    </DocPage>
  );
}
