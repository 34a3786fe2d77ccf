import { defineConfig } from '@mapdocs/core';
import docs from '@mapdocs/plugin-docs';
import dotnet from '@mapdocs/plugin-dotnet';
import search from '@mapdocs/search/plugin';
import theme from '@mapdocs/theme/plugin';
import notes from './notes/plugin.ts';

export default defineConfig({
  formatVersion: 1,
  title: 'Acme Shapes',
  url: 'https://example.com',
  baseUrl: '/shapes/',
  i18n: { defaultLocale: 'en', locales: ['en', 'de'] },
  customFields: { motto: 'Round and square' },
  redirects: [{ from: '/start', to: '/docs/intro' }],
  plugins: [
    docs({
      sidebarPath: 'sidebars.ts',
      lastVersion: 'current',
      versions: { current: { label: '2.0' } },
      variables: { version: '2.0.1' },
    }),
    dotnet({
      project: 'library/Acme.Shapes/Acme.Shapes.csproj',
      analyzers: ['library/Acme.Shapes.Generator/Acme.Shapes.Generator.csproj'],
      docsPath: 'docs',
      api: { exclude: ['Unfinished', 'DescribeAttribute.Experimental'] },
      examples: { usings: ['Acme.Shapes'] },
    }),
    search({ synonyms: [['circle', 'disc']], contexts: [{ path: 'docs/api', label: 'API' }] }),
    theme({
      announcementBar: { id: 'two', content: 'Version <b>2.0</b> is out.' },
      navbar: {
        items: [
          { type: 'docSidebar', sidebarId: 'docs', label: 'Guides' },
          { type: 'docsVersionDropdown', position: 'right' },
          { type: 'localeDropdown', position: 'right' },
        ],
      },
      footer: { links: [{ title: 'Docs', items: [{ label: 'Start', to: '/docs/intro' }] }], copyright: '© Acme' },
      customCss: 'src/site.css',
      components: { DocFooter: './src/DocFooter.tsx' },
      mdxComponents: { Counter: './src/Counter.tsx' },
    }),
    notes({ greeting: 'Hello' }),
  ],
});
