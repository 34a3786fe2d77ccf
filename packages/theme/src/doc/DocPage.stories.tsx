import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, waitFor } from 'storybook/test';
import { Cards, DocPage, Notice } from '../index.ts';
import { dataUrl, fakeClipboard, labelsFor, notInDocs, onPhone } from '../stories/helpers.tsx';
import { Article, headings } from '../stories/samples.tsx';

const meta = {
  title: 'Page/DocPage',
  component: DocPage,
  parameters: { layout: 'fullscreen', isTall: true },
  args: {
    title: 'Planning a trip',
    headings,
    breadcrumbs: [{ label: 'Guides' }, { label: 'Trips', href: '/docs/trips' }],
    markdownUrl: dataUrl('# Planning a trip'),
    children: <Article />,
    tags: [],
  },
  argTypes: { lastUpdatedAt: { control: 'date' } },
} satisfies Meta<typeof DocPage>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Guide: Story = {};

export const Phone: Story = onPhone;

export const Notices: Story = {
  args: {
    notices: (
      <>
        <Notice tone="warning">This is the documentation for 1.4, which is no longer maintained.</Notice>
        <Notice>This page is machine-translated.</Notice>
      </>
    ),
  },
};

export const Listing: Story = {
  args: {
    title: 'Trips',
    description: 'From one stop to another.',
    headings: [],
    markdownUrl: undefined,
    children: (
      <Cards
        cards={[
          { label: 'Stops', href: '/docs/stops', description: 'Where a trip can start and end.' },
          { label: 'Fares', href: '/docs/fares', count: 4 },
        ]}
      />
    ),
  },
};

export const CopiedAsMarkdown: Story = {
  ...notInDocs,
  async play({ canvas, userEvent, globals }) {
    const writeText = fn(async () => {});
    const restore = fakeClipboard(writeText);
    await userEvent.click(canvas.getByRole('button', { name: labelsFor(globals).copyPage }));
    await waitFor(() => expect(writeText).toHaveBeenCalledWith('# Planning a trip'));
    restore();
  },
};

export const CopyFailed: Story = {
  ...notInDocs,
  args: { markdownUrl: 'data:missing' },
  async play({ canvas, userEvent, globals }) {
    const button = canvas.getByRole('button', { name: labelsFor(globals).copyPage });
    await userEvent.click(button);
    await waitFor(() => expect(getComputedStyle(button, '::after').content).toBe(`"${labelsFor(globals).copyFailed}"`));
  },
};
