import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, within } from 'storybook/test';
import { ThemeProvider } from '../provider/ThemeProvider.tsx';
import { SearchPage } from './SearchPage.tsx';
import { storySearch } from './story-search.ts';

type Args = { parameters: string };

const search = { ...storySearch, contexts: [{ path: 'docs/api', label: 'API' }] };

export default {
  title: 'Search/SearchPage',
  render: ({ parameters }) => (
    <ThemeProvider
      search={search}
      location={{ pathname: '/search/', search: parameters, hash: '' }}
      navigate={() => {}}
    >
      <SearchPage />
    </ThemeProvider>
  ),
} satisfies Meta<Args>;

const showing = (parameters: string, text: string | RegExp): StoryObj<Args> => ({
  args: { parameters },
  play: async ({ canvasElement }) => expect(await within(canvasElement).findByText(text)).toBeVisible(),
});

export const Blank = showing('', 'title:word');
export const Results = showing('?q=shape', '4 results');
export const NoResults = showing('?q=teapot', 'No results');
export const OlderVersion = showing('?q=gradient&ctx=docs/api&version=docs/1.0/', /version 1\.0/);
