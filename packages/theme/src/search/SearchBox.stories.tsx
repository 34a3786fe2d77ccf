import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { SearchBox, ThemeProvider, type Labels, type SearchClient, type SearchSetup } from '../index.ts';
import { fill } from '../labels/fill.ts';
import { labelsFor, notInDocs } from '../stories/helpers.tsx';
import { storyClient, storySearch } from './story-search.ts';

const CLIENTS = {
  working: storyClient,
  loading: { ...storyClient, fetchIndexes: () => new Promise(() => {}) },
  failing: { ...storyClient, fetchIndexes: () => Promise.reject(new Error('The network is down.')) },
} satisfies Record<string, SearchClient>;

type Args = Omit<SearchSetup, 'client' | 'versions'> & { client: keyof typeof CLIENTS };

const ofProvider = (description: string, type = 'string') => ({
  description,
  table: { category: 'Search setup', type: { summary: type } },
});

const meta: Meta<Args> = {
  title: 'Search/SearchBox',
  component: SearchBox,
  parameters: { path: '/docs/api/' },
  args: { ...storySearch, client: 'working', contexts: [] },
  argTypes: {
    client: {
      ...ofProvider('The search engine. This fake one finds "shape" and "gradient".', 'SearchClient'),
      control: 'inline-radio',
      options: Object.keys(CLIENTS),
    },
    contexts: ofProvider(
      'Parts of the site, each a `path` and a `label`. Within one, only that part is searched.',
      '{ path, label }[]',
    ),
    pagePath: ofProvider('The path of the page of all results.'),
    baseUrl: { control: false, ...ofProvider('The path that every version and context starts from.') },
    versionPath: {
      ...ofProvider('The version to search.'),
      control: 'inline-radio',
      options: ['/', '/docs/1.0/'],
    },
  },
  render: ({ client, ...setup }) => (
    <ThemeProvider search={{ ...setup, client: CLIENTS[client] }}>
      <div style={{ maxWidth: '34rem', minHeight: '26rem' }}>
        <SearchBox />
      </div>
    </ThemeProvider>
  ),
};
export default meta;
type Story = StoryObj<Args>;

/** A story that types the query, and expects a text to appear. */
const typing = (query: string, textIn: (labels: Labels) => string | RegExp): Story => ({
  ...notInDocs,
  async play({ canvas, globals, userEvent }) {
    await userEvent.type(canvas.getByRole('combobox'), query);
    await expect(await canvas.findByText(textIn(labelsFor(globals)), {}, { timeout: 10_000 })).toBeVisible();
  },
});

/** Type "shape" to see suggestions. */
export const Default: Story = {};

export const Suggestions: Story = typing('shape', () => 'Rounded corners');

export const RecentHits: Story = {
  ...notInDocs,
  async play(context) {
    const { canvas, globals, userEvent } = context;
    await Suggestions.play!(context);
    await userEvent.click(canvas.getByText('Rounded corners'));
    await userEvent.clear(canvas.getByRole('combobox'));
    await expect(await canvas.findByText(labelsFor(globals).searchRecent!)).toBeVisible();
  },
};

export const NoResults: Story = typing('teapot', (labels) => labels.searchNoResults);

export const QueryError: Story = typing('gradient +', () => /expecting term or field/);

export const WithinContext: Story = {
  ...typing('builder', (labels) => fill(labels.searchSeeAllWithin, { context: 'API' })),
  args: { contexts: [{ path: 'docs/api', label: 'API' }] },
};

export const Loading: Story = { ...typing('shape', (labels) => labels.searchSeeAll), args: { client: 'loading' } };

export const Failed: Story = { ...typing('shape', (labels) => labels.retry), args: { client: 'failing' } };
