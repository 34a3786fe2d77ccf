import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import '../blog.css';
import { DocPage } from '../index.ts';
import { Archive } from './Archive.tsx';
import { Byline } from './Byline.tsx';
import PostExcerpt from './PostExcerpt.tsx';

const post = {
  title: 'Night buses are in the timetable',
  href: '/blog/2025/03/09/night-buses',
  date: '2025-03-09T00:00:00.000Z',
  readingMinutes: 4,
  authors: [{ name: 'The routing team', title: 'Maintainers', href: '/blog/authors/routing' }],
  tags: [{ label: 'timetables', href: '/blog/tags/timetables' }],
  isTruncated: true,
};

const meta = {
  title: 'Blog/Posts',
  component: PostExcerpt,
  args: { post, children: <p>A journey can now run past midnight without a change of day.</p> },
} satisfies Meta<typeof PostExcerpt>;
export default meta;
type Story = StoryObj<typeof meta>;

export const InAList: Story = {
  render: (args) => (
    <DocPage title="Blog">
      <PostExcerpt {...args} />
    </DocPage>
  ),
  play: ({ canvas }) => expect(canvas.getByRole('link', { name: /^Read more/ })).toHaveAttribute('href', post.href),
};

export const OnItsOwnPage: Story = {
  render: (args) => (
    <DocPage title={args.post.title} tags={args.post.tags}>
      <Byline {...args.post} />
      {args.children}
    </DocPage>
  ),
};

export const InTheArchive: Story = {
  render: (args) => (
    <DocPage title="Archive">
      <Archive posts={[args.post, { title: 'Fares by zone', href: '/blog/fares', date: '2024-11-02' }]} />
    </DocPage>
  ),
};
