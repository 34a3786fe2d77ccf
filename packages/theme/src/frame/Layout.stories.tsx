import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ReactNode } from 'react';
import { expect, waitFor } from 'storybook/test';
import { DocPage, Layout, ThemeProvider } from '../index.ts';
import { Article, footer, headings, navbar, onDesktop, onPhone, search, sidebar } from '../stories/samples.tsx';

const page = (
  <DocPage
    title="Planning a trip"
    headings={headings}
    breadcrumbs={[{ label: 'Trips', href: '/docs/trips' }]}
    previous={{ label: 'Stops', href: '/docs/trips/stops' }}
    next={{ label: 'Fares', href: '/docs/trips/fares' }}
  >
    <Article />
  </DocPage>
);

const meta = {
  title: 'Frame/Layout',
  component: Layout,
  parameters: { layout: 'fullscreen' },
  args: { navbar, footer, sidebar: { items: sidebar }, children: page },
  decorators: [
    (Story) => (
      <ThemeProvider search={search}>
        <Story />
      </ThemeProvider>
    ),
  ],
} satisfies Meta<typeof Layout>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Desktop: Story = {
  ...onDesktop,
  async play({ canvas, userEvent }) {
    await userEvent.tab();
    await expect(canvas.getByRole('link', { name: 'Skip to main content' })).toHaveFocus();
    await userEvent.click(canvas.getAllByRole('link', { name: 'Stops' })[0]!);
    await waitFor(() => expect(canvas.getByRole('article')).toHaveFocus());
  },
};

export const Phone: Story = onPhone;

export const RightToLeft: Story = { globals: { direction: 'rtl' } };

export const German: Story = {
  globals: { locale: 'de' },
  play: ({ canvas }) => expect(canvas.getByRole('navigation', { name: 'Auf dieser Seite' })).toBeVisible(),
};

export const Announced: Story = { args: { announcementBar: { content: 'Compass 2.1 is out.' } } };

export const Loading: Story = {
  args: { loading: true },
  play: async ({ canvas }) => expect(await canvas.findByRole('progressbar')).toBeVisible(),
};

export const SwitchDisabled: Story = {
  args: { colorMode: { disableSwitch: true } },
  play: ({ canvas }) => expect(canvas.queryByRole('button', { name: /mode/ })).toBeNull(),
};

export const ReplacedFooter: Story = {
  decorators: [
    (Story) => (
      <ThemeProvider components={{ Footer: () => <footer>A footer of our own</footer> }}>
        <Story />
      </ThemeProvider>
    ),
  ],
  play: ({ canvas }) => expect(canvas.getByRole('contentinfo')).toHaveTextContent('A footer of our own'),
};

function Broken(): ReactNode {
  throw new Error('The timetable is missing.');
}

export const CrashedPage: Story = {
  args: { children: <Broken /> },
  async play({ canvas }) {
    await expect(canvas.getByRole('heading', { name: 'This page crashed' })).toBeVisible();
    await expect(canvas.getByRole('banner')).toBeVisible();
  },
};

export const UnknownNavbarItem: Story = {
  args: { navbar: { items: [{ type: 'custom-weather' }] } },
  async play({ canvas }) {
    await expect(canvas.getByRole('alert')).toHaveTextContent(
      'A theme navbar item failed to render: {"type":"custom-weather"} Cause: No NavbarItem component found for type "custom-weather".',
    );
  },
};

export const FailingNavbarItem: Story = {
  args: UnknownNavbarItem.args,
  decorators: [
    (Story) => (
      <ThemeProvider components={{ 'custom-weather': Broken }}>
        <Story />
      </ThemeProvider>
    ),
  ],
  async play({ canvas }) {
    await expect(canvas.getByRole('alert')).toHaveTextContent(
      'A theme navbar item failed to render: {"type":"custom-weather"} Cause: The timetable is missing.',
    );
  },
};
