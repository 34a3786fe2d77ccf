import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor, within } from 'storybook/test';
import { Navbar, ThemeProvider } from '../index.ts';
import { navbar, onDesktop, onPhone, search, sidebar } from '../stories/samples.tsx';

const meta = {
  title: 'Frame/Navbar',
  component: Navbar,
  parameters: { layout: 'fullscreen' },
  args: navbar,
  ...onDesktop,
} satisfies Meta<typeof Navbar>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {
  play: ({ canvas }) => expect(canvas.getByRole('link', { name: 'Guides' })).toHaveAttribute('aria-current'),
};

export const WithSearch: Story = {
  decorators: [
    (Story) => (
      <ThemeProvider search={search}>
        <Story />
      </ThemeProvider>
    ),
  ],
};

export const DropdownOpen: Story = {
  async play({ canvas, userEvent }) {
    const [summary, entry] = [canvas.getByText('Version:').parentElement!, canvas.getByText('1.4')];
    await userEvent.click(summary);
    await expect(entry).toBeVisible();
    entry.focus();
    await userEvent.keyboard('{Escape}');
    await expect(entry).not.toBeVisible();
    await expect(summary).toHaveFocus();
    await userEvent.click(summary);
    await userEvent.click(document.body);
    await expect(entry).not.toBeVisible();
    await userEvent.click(summary);
  },
};

export const ColourToggle: Story = {
  globals: { theme: 'light' },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Switch to dark mode' }));
    await expect(document.documentElement).toHaveAttribute('data-theme', 'dark');
    await userEvent.click(await canvas.findByRole('button', { name: 'Switch to light mode' }));
    await expect(document.documentElement).toHaveAttribute('data-theme', 'light');
  },
};

export const HtmlAndCustomItems: Story = {
  args: {
    items: [
      { type: 'html', html: '<em>Beta</em>' },
      { type: 'custom-status', text: 'All lines running', position: 'right' },
    ],
  },
  decorators: [
    (Story) => (
      <ThemeProvider
        components={{
          'custom-status': ({ text }) => (
            <span className="md-badge" data-tone="success">
              {String(text)}
            </span>
          ),
        }}
      >
        <Story />
      </ThemeProvider>
    ),
  ],
  play: ({ canvas }) => expect(canvas.getByText('All lines running')).toBeVisible(),
};

export const HideOnScroll: Story = {
  args: { hideOnScroll: true },
  decorators: [
    (Story) => (
      <div style={{ height: '400vh' }}>
        <Story />
      </div>
    ),
  ],
  async play({ canvas }) {
    const bottom = () => canvas.getByRole('banner').getBoundingClientRect().bottom;
    scrollTo(0, 500);
    await waitFor(() => expect(bottom()).toBeLessThanOrEqual(0));
    scrollTo(0, 400);
    await waitFor(() => expect(bottom()).toBe(60));
  },
};

export const MainMenu: Story = {
  ...onPhone,
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Open navigation' }));
    const menu = within(await canvas.findByRole('dialog'));
    await waitFor(() => expect(menu.getByRole('link', { name: 'Repository' })).toBeVisible());
  },
};

export const SecondaryMenu: Story = {
  ...onPhone,
  args: { sidebar: { items: sidebar } },
  async play({ canvas, userEvent }) {
    const open = canvas.getByRole('button', { name: 'Open navigation' });
    await userEvent.click(open);
    await userEvent.click(await canvas.findByRole('button', { name: 'Back to main menu' }));
    await expect(canvas.getByRole('link', { name: 'Guides' })).toHaveFocus();
    await userEvent.click(canvas.getByRole('button', { name: 'Close menu' }));
    await waitFor(() => expect(open).toHaveAttribute('aria-expanded', 'false'));
    await userEvent.click(open);
    await waitFor(() => expect(canvas.getByRole('link', { name: 'Fares' })).toBeVisible());
  },
};

export const NothingToShow: Story = {
  ...onPhone,
  args: { items: [] },
  play: ({ canvas }) => expect(canvas.queryByRole('button', { name: 'Open navigation' })).toBeNull(),
};
