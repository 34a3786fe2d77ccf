import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { chromium, open } from '../support/browser.ts';
import { config, createSite } from '../support/site.ts';
import { violations } from './axe.ts';
import { PHONE } from './fixture.ts';

const STATIC = `# Static

## Setup <Badge text="New" type="tip" />

<Steps>

1. Unpack the archive.

   <FileTree>

   - src/
     - **main.cs** where it starts
     - \`my notes.txt\`
     - ...
   - assets/

   </FileTree>

2. Run it.

</Steps>

<CardGrid>
  <LinkCard title="Install" href="./live.md#install" description="With any package manager." />
  <LinkCard title="Elsewhere" href="https://example.org" />
</CardGrid>
`;

const LIVE = `# Live

## Install

<Steps>

1. Add the package.

   \`\`\`bash npm2yarn
   npm install acme
   \`\`\`

2. Run it.

   \`\`\`bash npm2yarn
   npm run start
   \`\`\`

</Steps>
`;

describe('the authoring components', () => {
  const site = createSite({
    'mapdocs.config.ts': config({ site: `baseUrl: '/lib/',` }),
    'docs/plain.md': '# Plain',
    'docs/static.md': STATIC,
    'docs/live.md': LIVE,
    'docs/imported.mdx': `import { Steps } from '@mapdocs/theme';\n\n# Imported\n\n<Steps>\n\n1. One\n\n</Steps>`,
  });
  let root: string;
  beforeAll(async () => {
    await site.build();
    root = await site.serve();
  });

  const scripts = (route: string) => new Set(site.html(route).match(/assets\/[^"]+\.js/g));

  test('add no script, and add styles only to the pages that show them', () => {
    expect(scripts('/docs/static/')).toEqual(scripts('/docs/plain/'));
    const downloads = [...scripts('/docs/plain/')].map((file) => site.read(file));
    expect(site.html('/docs/plain/') + downloads.join()).not.toMatch(/md-(steps|file-tree|link-card)/);
    for (const route of ['/docs/static/', '/docs/live/', '/docs/imported/'])
      expect(site.html(route), route).toMatch(/<style[^>]*>[^<]*\.md-steps/);
  });

  test('are plain Markdown with finished links in the copy of a page', () => {
    const copy = fs.readFileSync(path.join(site.dir, 'build/docs/static.md'), 'utf8');
    expect(copy).not.toContain('<');
    expect(copy).toMatch(/^- \[Install\]\(\S*\/lib\/docs\/live\S*#install\): With any package manager\.$/m);
  });

  test.skipIf(!chromium)('keep their look from page to page, fit a phone and satisfy axe', async () => {
    const tab = await open(`${root}/lib/docs/static/`, PHONE);
    const stepShape = () =>
      tab.evaluate(() => getComputedStyle(document.querySelector('.md-steps li')!, '::before').borderRadius);
    expect(await stepShape()).toBe('50%');
    expect(await tab.locator('h2').getAttribute('id')).toBe('setup');
    expect(await tab.locator('[data-kind=folder]').allInnerTexts()).toEqual(['src/', 'assets/']);
    expect(await tab.locator('[data-kind=file] .md-file-name').allInnerTexts()).toEqual(['main.cs', 'my notes.txt']);
    expect(await tab.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
    expect(await violations(tab)).toEqual([]);

    await tab.getByRole('link', { name: /^Install/ }).click();
    await tab.getByRole('tab', { name: 'pnpm' }).first().click();
    const commands = await tab.getByRole('tabpanel').allInnerTexts();
    expect(commands.map((text) => text.trim())).toEqual(['pnpm add acme', 'pnpm run start']);
    expect(await stepShape()).toBe('50%');
    await tab.goBack();
    await tab.locator('.md-file-tree').waitFor();
    expect(await stepShape()).toBe('50%');
    expect(tab.errors).toEqual([]);
  });
});
