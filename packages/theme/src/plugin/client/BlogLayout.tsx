import { useSite } from '@mapdocs/core/client';
import type { BlogLayoutProps, BlogView } from '@mapdocs/plugin-blog';
import type { ReactNode } from 'react';
import { Archive } from '../../blog/Archive.tsx';
import { AuthorCard, Byline } from '../../blog/Byline.tsx';
import { useBlogLabels } from '../../blog/useBlogLabels.ts';
import { Cards } from '../../doc/Cards.tsx';
import { DocPage } from '../../doc/DocPage.tsx';
import { fill } from '../../labels/fill.ts';
import ArticleLayout from './ArticleLayout.tsx';

type Labels = ReturnType<typeof useBlogLabels>;

/** The plugin names these pages in English, since it has no labels. */
function titleOf(view: BlogView, labels: Labels): string | undefined {
  if (view.kind === 'tag') return fill(labels.blogTagged, { tag: view.name });
  if (view.kind === 'author') return view.author.name && fill(labels.blogByAuthor, { author: view.author.name });
  if (view.kind === 'tags') return labels.tags;
  if (view.kind === 'authors') return labels.blogAuthors;
  return view.kind === 'archive' ? labels.blogArchive : undefined;
}

function BlogLinks({ links }: Extract<BlogView, { kind: 'posts' }>): ReactNode {
  const labels = useBlogLabels();
  return (
    <p className="md-blog-links">
      {links.archive && <a href={links.archive}>{labels.blogArchive}</a>}
      {links.tags && <a href={links.tags}>{labels.tags}</a>}
      {links.authors && <a href={links.authors}>{labels.blogAuthors}</a>}
      {links.feed && <a href={links.feed}>{labels.blogFeed}</a>}
    </p>
  );
}

export default function BlogLayout({ children, ...props }: BlogLayoutProps & { children?: ReactNode }): ReactNode {
  const { view, description, breadcrumbs, newerHref, olderHref } = props;
  const labels = useBlogLabels();
  const site = useSite();
  if (view.kind === 'post') {
    return (
      <ArticleLayout {...props}>
        <Byline {...view.post} />
        {children}
      </ArticleLayout>
    );
  }

  const title = titleOf(view, labels) ?? props.title;
  const newer = newerHref ? { label: labels.blogNewer, href: newerHref } : undefined;
  const older = olderHref ? { label: labels.blogOlder, href: olderHref } : undefined;
  const [previous, next] = props.isOldestFirst ? [older, newer] : [newer, older];
  return (
    <DocPage {...{ title, description, breadcrumbs, previous, next }}>
      {title !== props.title && <title>{`${title} | ${site.title}`}</title>}
      {view.kind === 'posts' && <BlogLinks {...view} />}
      {view.kind === 'author' && <AuthorCard {...view.author} />}
      {view.kind === 'archive' && <Archive posts={view.posts} />}
      {'entries' in view && <Cards cards={view.entries} />}
      {children}
    </DocPage>
  );
}
