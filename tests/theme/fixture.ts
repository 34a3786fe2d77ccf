import path from 'node:path';
import type { Page } from 'playwright-core';
import { config, createSite } from '../support/site.ts';

export const PHONE = { viewport: { width: 360, height: 740 } };

const filler = 'A line of text that fills the page.\n\n'.repeat(25);

const tabs = (page: string) => `
<Tabs groupId="shell">
<TabItem value="bash" label="Bash">

Bash on ${page}

</TabItem>
<TabItem value='pw"sh' label="PowerShell">

PowerShell on ${page}

#### Inside a tab

</TabItem>
</Tabs>
`;

const GUIDE = `# Guide

## First

${filler}
### Deeper

#### Too deep

\`\`\`js title="a.js"
const less = a < b;

done();
\`\`\`

:::tip
| A | B |
|---|---|
| ${'wide'.repeat(30)} | 2 |
:::

${filler}
## Last

${tabs('the guide')}
`;

const THEME = `
  announcementBar: { id: 'one', content: 'A <b>new</b> release', backgroundColor: '#123456', textColor: '#fff' },
  navbar: {
    hideOnScroll: true,
    logo: { src: 'logo.svg' },
    title: 'Fixture',
    items: [
      { type: 'doc', docId: 'guide', label: 'Docs' },
      { to: '/crash', label: 'Crash' },
      { type: 'custom-status', text: 'All well', position: 'right' },
      { type: 'docsVersionDropdown', position: 'right' },
      { type: 'localeDropdown', position: 'right' },
    ],
  },
  footer: { links: [{ title: 'More', items: [{ label: 'About', to: '/about' }] }], copyright: '© <i>Fixture</i>' },
  customCss: 'src/site.css',
  components: { 'custom-status': './src/Status.tsx', DocFooter: './src/DocFooter.tsx' },
  mdxComponents: { Fuse: './src/Fuse.tsx' },
`;

const many = Array.from({ length: 240 }, (_, index) => [
  `big/part-${Math.floor(index / 60)}/page-${String(index).padStart(3, '0')}.md`,
  `# Page ${index}`,
]);

/** A site under `/lib/` that uses most of the theme: versions, languages, replacements and a large sidebar. */
export function createFixture() {
  const site = createSite({
    'mapdocs.config.ts': config({
      site: `baseUrl: '/lib/', i18n: { defaultLocale: 'en', locales: ['en', 'de', 'ar'] },`,
      theme: THEME,
      plugins: `docs({ id: 'big', path: 'big', routeBasePath: 'big' })`,
    }),
    'static/logo.svg': '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0h1v1z"/></svg>',
    'docs/guide.md': GUIDE,
    'docs/only-next.md': '# Only in next',
    'versions.json': '["2.0", "1.0"]',
    'versioned_docs/version-2.0/guide.md': GUIDE,
    'versioned_docs/version-2.0/tabs.md': `---\ntitle: TabsThatStayInStepAcrossPages\nsidebar_label: Tabs\n---\n${tabs('the second page')}`,
    'versioned_docs/version-2.0/diagram.md': '# Diagram\n\n```mermaid\ngraph LR; A-->B\n```',
    'versioned_docs/version-1.0/guide.md': '# Old guide',
    'i18n/de/theme.json': '{ "labels": { "onThisPage": "Inhalt" }, "text": { "Docs": "Anleitung" } }',
    'i18n/de/docusaurus-theme-classic/footer.json': '{ "link.title.More": { "message": "Mehr" } }',
    'src/pages/index.md': '# Home',
    'src/pages/crash.mdx': '# Fragile\n\n<Fuse />',
    'src/pages/about.tsx': `import Layout from '@theme/Layout';
      export default () => <Layout title="About us"><main className="md-page"><h1>About</h1></main></Layout>;`,
    'src/site.css': ':root { --md-radius: 3px }',
    'src/Status.tsx': 'export default ({ text }) => <span>{text}</span>;',
    'src/DocFooter.tsx': `import { DocFooter } from '@mapdocs/theme';
      export default (props) => <><p>Was this helpful?</p><DocFooter {...props} /></>;`,
    'src/Fuse.tsx': `import { useState } from 'react';
      export default function Fuse() {
        const [blown, setBlown] = useState(false);
        if (blown) throw new Error('It blew.', { cause: new Error('Too much current.') });
        return <button onClick={() => setBlown(true)}>Blow</button>;
      }`,
    // The real library takes longer to bundle than all these tests take to run.
    'stand-ins/mermaid/index.js': `let theme;
      export default {
        initialize: (config) => (theme = config.theme),
        render: async (id, source) => ({ svg: '<svg><text y="20">' + theme + ' ' + source.length + '</text></svg>' }),
      };`,
    ...Object.fromEntries(many),
  });
  const build = () => site.build({ NODE_PATH: path.join(site.dir, 'stand-ins') });
  return { ...site, build };
}

export const heading = (tab: Page) => tab.locator('h1').textContent();

/** Leaves the page as the browser first paints it: with its inline script, and never hydrated. */
export const blockScripts = (tab: Page) => tab.route('**/assets/*.js', (route) => route.abort());
