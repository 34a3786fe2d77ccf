/** They are kept apart from the other labels, so that a site with no blog does not carry them. */
export const englishBlogLabels = {
  blogReadMore: 'Read more',
  blogReadingTime: '{minutes} min read',
  blogNewer: 'Newer posts',
  blogOlder: 'Older posts',
  blogArchive: 'Archive',
  blogAuthors: 'Authors',
  blogFeed: 'Feed',
  blogTagged: 'Posts tagged “{tag}”',
  blogByAuthor: 'Posts by {author}',
};

export type BlogLabels = typeof englishBlogLabels;
