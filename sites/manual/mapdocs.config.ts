import { defineConfig } from '@mapdocs/core';
import docs from '@mapdocs/plugin-docs';
import search from '@mapdocs/search/plugin';
import theme from '@mapdocs/theme/plugin';

export default defineConfig({
  title: 'mapdocs',
  url: 'https://example.com',
  onBrokenAnchors: 'throw',
  plugins: [docs({ path: '../../docs', sidebarPath: './sidebars.ts' }), search(), theme({ customCss: './site.css' })],
});
