import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { DocFooter, Sidebar, ThemeProvider } from '../index.ts';
import { inProse } from '../stories/helpers.tsx';
import { sidebar } from '../stories/samples.tsx';

const meta = {
  title: 'ThemeProvider',
  component: ThemeProvider,
  args: {
    location: { pathname: '/docs/trips/fares', search: '', hash: '' },
    labels: { previous: 'Back', next: 'Onward' },
    children: (
      <>
        <Sidebar items={sidebar} />
        <DocFooter
          previous={{ label: 'Stops', href: '/docs/trips/stops' }}
          next={{ label: 'Tiles', href: '/docs/maps/tiles' }}
        />
      </>
    ),
  },
  argTypes: { Link: { control: false }, search: { control: false }, components: { control: false } },
  decorators: [inProse],
} satisfies Meta<typeof ThemeProvider>;
export default meta;
type Story = StoryObj<typeof meta>;

/** The location marks the sidebar's current link, and the labels rename the links under it. */
export const LocationAndLabels: Story = {
  async play({ canvas }) {
    await expect(canvas.getByRole('link', { current: 'page' })).toHaveTextContent('Fares');
    await expect(canvas.getByText('Onward')).toBeVisible();
  },
};
