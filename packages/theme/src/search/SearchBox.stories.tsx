import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, userEvent, within } from 'storybook/test';
import type { SearchSetup } from '../provider/search.ts';
import { ThemeProvider } from '../provider/ThemeProvider.tsx';
import { SearchBox } from './SearchBox.tsx';
import { storyClient, storySearch } from './story-search.ts';

type Story = StoryObj<Partial<SearchSetup>>;

export default {
  title: 'Search/SearchBox',
  render: (setup) => (
    <ThemeProvider
      search={{ ...storySearch, ...setup }}
      location={{ pathname: '/docs/api/', search: '', hash: '' }}
      navigate={() => {}}
    >
      <div style={{ maxWidth: '34rem', minHeight: '28rem' }}>
        <SearchBox />
      </div>
    </ThemeProvider>
  ),
} satisfies Meta<Partial<SearchSetup>>;

/** Types the query, and expects the text to appear. */
const typing =
  (query: string, text: string | RegExp): Story['play'] =>
  async ({ canvasElement }) => {
    const canvas = within(canvasElement);
    await userEvent.type(canvas.getByRole('combobox'), query);
    await expect(await canvas.findByText(text, {}, { timeout: 10_000 })).toBeVisible();
  };

export const Unfocused: Story = {};

export const Suggestions: Story = { play: typing('shape', 'Rounded corners') };

export const RecentHits: Story = {
  async play(context) {
    const canvas = within(context.canvasElement);
    await typing('shape', 'Rounded corners')!(context);
    await userEvent.click(canvas.getByText('Rounded corners'));
    await userEvent.clear(canvas.getByRole('combobox'));
    await expect(await canvas.findByText('Recently opened')).toBeVisible();
  },
};

export const NoResults: Story = { play: typing('teapot', 'No results') };

export const QueryError: Story = { play: typing('gradient +', /expecting term or field/) };

export const WithinContext: Story = {
  args: { contexts: [{ path: 'docs/api', label: 'API' }] },
  play: typing('builder', 'See all results within "API"'),
};

export const Loading: Story = {
  args: { client: { ...storyClient, fetchIndexes: () => new Promise(() => {}) } },
  play: typing('shape', 'See all results'),
};

export const Failed: Story = {
  args: { client: { ...storyClient, fetchIndexes: () => Promise.reject(new Error('The network is down.')) } },
  play: typing('shape', 'Retry'),
};
