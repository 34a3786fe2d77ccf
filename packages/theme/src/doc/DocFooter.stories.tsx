import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { DocFooter } from '../index.ts';

const meta = {
  title: 'Page/DocFooter',
  component: DocFooter,
  args: { next: { label: 'Fares', href: '/docs/fares' } },
} satisfies Meta<typeof DocFooter>;
export default meta;
type Story = StoryObj<typeof meta>;

export const FirstPage: Story = {};

export const Whole: Story = {
  globals: { locale: 'en' },
  args: {
    previous: { label: 'Stops', href: '/docs/stops' },
    tags: [
      { label: 'routing', href: '/tags/routing' },
      { label: 'timetables', href: '/tags/timetables' },
    ],
    editUrl: 'https://example.com/edit',
    lastUpdatedAt: '2025-03-09T23:30:00Z',
  },
  play: ({ canvas }) => expect(canvas.getByText(/Last updated/)).toHaveTextContent('Last updated on March 9, 2025'),
};
