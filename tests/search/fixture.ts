import { config, createSite } from '../support/site.ts';

const notes = Array.from({ length: 25 }, (_, at) => [`docs/notes/n${at}.md`, `# Note ${at}\n\nA crumpet.`]);

/** Two versions, two locales and a context, under a base URL. */
export const createSearchSite = () =>
  createSite({
    'mapdocs.config.ts': config({
      site: "baseUrl: '/lib/', i18n: { defaultLocale: 'en', locales: ['en', 'de'] }",
      docs: "lastVersion: 'current', versions: { current: { label: '2.0' }, '1.0': { label: '1.0 LTS' } }",
      theme: "navbar: { items: [{ type: 'docsVersionDropdown' }] }",
      search: "contexts: [{ path: '/docs/api/', label: { en: 'API', de: 'Referenz' } }], synonyms: [['cuppa', 'tea']]",
    }),
    'docs/intro.md': '# Welcome\n\nPut the kettle on. 設定ファイルを作成します',
    'docs/drinks/tea.md': `---\nkeywords: [infusion]\n---\n# Tea\n\nLeaves.\n\n${'Wait.\n\n'.repeat(60)}## Brewing {#brew}\n\nFill the kettle, then call \`KettleBoiler\`.\n\n## Serving\n\nPour from the kettle.`,
    'docs/markup.md': '---\ntitle: "<img src=x onerror=alert(1)> Scones"\n---\nWith jam.',
    'docs/api/boiler.md': '---\nsearch: { reference: true, names: [KettleBoiler] }\n---\n# Boiler\n\nHeats a kettle.',
    'docs/hidden.md': '---\nsearch: false\n---\n# Hidden\n\nA secret kettle.',
    'docs/unlisted.md': '---\nunlisted: true\n---\n# Unlisted\n\nA secret kettle.',
    ...Object.fromEntries(notes),
    'i18n/de/docs/current/intro.md': '# Willkommen\n\nDas Haus hat einen Wasserkocher.',
    'versions.json': '["1.0"]',
    'versioned_docs/version-1.0/intro.md': '# Old welcome\n\nPut the kettle on.',
    'versioned_docs/version-1.0/api/boiler.md': '# Old boiler\n\nHeats a kettle.',
  });
