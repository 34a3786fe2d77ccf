import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { DocFooter } from '../index.ts';
import { inProse } from '../stories/helpers.tsx';

const meta = {
  title: 'Page/DocFooter',
  component: DocFooter,
  decorators: [inProse],
  args: {
    previous: { label: 'Stops', href: '/docs/stops' },
    next: { label: 'Fares', href: '/docs/fares' },
    tags: [
      { label: 'routing', href: '/tags/routing' },
      { label: 'timetables', href: '/tags/timetables' },
    ],
    editUrl: 'https://example.com/edit',
    lastUpdatedAt: '2025-03-09T23:30:00Z',
  },
  argTypes: { lastUpdatedAt: { control: 'date' } },
} satisfies Meta<typeof DocFooter>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Whole: Story = {
  async play({ canvas, globals }) {
    const text = globals.locale === 'de' ? '9. März 2025' : 'Last updated on March 9, 2025';
    await expect(canvas.getByRole('time').parentElement).toHaveTextContent(text);
  },
};

export const FirstPage: Story = {
  args: { previous: undefined, tags: [], editUrl: undefined, lastUpdatedAt: undefined },
};
