import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ReactNode } from 'react';
import { expect, waitFor } from 'storybook/test';
import { DocPage, Layout, ThemeProvider } from '../index.ts';
import { labelsFor, notInDocs, onPhone } from '../stories/helpers.tsx';
import { Article, footer, headings, navbar, search, sidebar } from '../stories/samples.tsx';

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
  parameters: { layout: 'fullscreen', isTall: true },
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

export const Default: Story = {};

export const FocusAfterALink: Story = {
  ...notInDocs,
  async play({ canvas, userEvent, globals }) {
    await userEvent.tab();
    await expect(canvas.getByRole('link', { name: labelsFor(globals).skipToContent })).toHaveFocus();
    await userEvent.click(canvas.getAllByRole('link', { name: /Stops/ })[0]!);
    await waitFor(() => expect(canvas.getByRole('article')).toHaveFocus());
  },
};

export const Phone: Story = onPhone;

export const RightToLeft: Story = { ...notInDocs, globals: { direction: 'rtl' } };

export const German: Story = {
  ...notInDocs,
  globals: { locale: 'de' },
  play: ({ canvas }) => expect(canvas.getByRole('navigation', { name: 'Auf dieser Seite' })).toBeVisible(),
};

export const Announced: Story = { ...notInDocs, args: { announcementBar: { content: 'Compass 2.1 is out.' } } };

export const Loading: Story = {
  ...notInDocs,
  args: { loading: true },
  play: async ({ canvas }) => expect(await canvas.findByRole('progressbar')).toBeVisible(),
};

export const SwitchDisabled: Story = {
  ...notInDocs,
  args: { colorMode: { disableSwitch: true } },
  async play({ canvas, globals }) {
    const { switchToDark, switchToLight } = labelsFor(globals);
    await expect(canvas.queryByTitle(globals.theme === 'dark' ? switchToLight : switchToDark)).toBeNull();
  },
};

export const ReplacedFooter: Story = {
  ...notInDocs,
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
  ...notInDocs,
  args: { children: <Broken /> },
  async play({ canvas, globals }) {
    await expect(canvas.getByRole('heading', { name: labelsFor(globals).crashed })).toBeVisible();
    await expect(canvas.getByRole('banner')).toBeVisible();
  },
};

export const UnknownNavbarItem: Story = {
  ...notInDocs,
  args: { navbar: { items: [{ type: 'custom-weather' }] } },
  async play({ canvas, globals }) {
    await expect(canvas.getByRole('alert')).toHaveTextContent(
      `A theme navbar item failed to render: {"type":"custom-weather"} ${labelsFor(globals).cause} No NavbarItem component found for type "custom-weather".`,
    );
  },
};

export const FailingNavbarItem: Story = {
  ...notInDocs,
  args: UnknownNavbarItem.args,
  decorators: [
    (Story) => (
      <ThemeProvider components={{ 'custom-weather': Broken }}>
        <Story />
      </ThemeProvider>
    ),
  ],
  async play({ canvas, globals }) {
    await expect(canvas.getByRole('alert')).toHaveTextContent(
      `A theme navbar item failed to render: {"type":"custom-weather"} ${labelsFor(globals).cause} The timetable is missing.`,
    );
  },
};
