import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { NotFound, ThemeProvider } from '../index.ts';
import { search } from '../stories/samples.tsx';

const meta = { title: 'Status/NotFound', component: NotFound, args: { path: '/old/planning.html' } } satisfies Meta<
  typeof NotFound
>;
export default meta;
type Story = StoryObj<typeof meta>;

export const WithoutSearch: Story = {};

/** With a search engine, the last part of `path` is searched for. */
export const WithSuggestions: Story = {
  decorators: [
    (Story) => (
      <ThemeProvider search={search}>
        <Story />
      </ThemeProvider>
    ),
  ],
  play: async ({ canvas }) => expect(await canvas.findByRole('link', { name: /Planning a trip/ })).toBeVisible(),
};
