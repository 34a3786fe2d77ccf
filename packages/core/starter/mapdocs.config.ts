import { defineConfig } from '@mapdocs/core';
import docs from '@mapdocs/plugin-docs';
import search from '@mapdocs/search/plugin';
import theme from '@mapdocs/theme/plugin';

export default defineConfig({
  title: 'My docs',
  url: 'https://example.com',
  plugins: [docs(), search(), theme()],
});
