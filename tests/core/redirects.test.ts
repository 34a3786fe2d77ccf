import { beforeAll, describe, expect, it } from 'vitest';
import { bareConfig, bareSite } from './bare-site.ts';

describe('redirects', () => {
  const site = bareSite({
    'mapdocs.config.ts': bareConfig(`
      baseUrl: '/lib/', i18n: { locales: ['en', 'ar', 'de'] },
      redirects: [
        { from: ['/docs/vue.js', '/docs/older.html', '/a.html', '/ar/only'], to: '/a#top' },
        { from: '/node', to: '/next.js' },
      ],
      createRedirects: (path) => (path === '/next.js/' ? ['/v1' + path, '/a'] : undefined)`),
    'pages/a.txt': 'The page',
    'pages/next.js.txt': 'Next',
  });
  beforeAll(async () => expect(await site.build()).toContain('0 warnings'));
  const target = (file) => /url=(.*?)"/.exec(site.read(file))?.[1];

  it.each(['', 'ar/', 'de/'])('lead within their locale "%s", even where a path ends like a file', (prefix) => {
    expect(target(`${prefix}docs/vue.js/index.html`)).toBe(`/lib/${prefix}a/#top`);
    expect(target(`${prefix}node/index.html`)).toBe(`/lib/${prefix}next.js/`);
    expect(target(`${prefix}v1/next.js/index.html`)).toBe(`/lib/${prefix}next.js/`);
  });

  it('stay in the locale that their path names', () => expect(target('ar/only/index.html')).toBe('/lib/ar/a/#top'));

  it('are written at the HTML file that they start from, and leave the page beside it alone', () => {
    for (const file of ['docs/older.html', 'docs/older/index.html', 'a.html']) expect(target(file)).toBe('/lib/a/#top');
    expect(site.html('/a/')).toContain('The page');
    expect(site.data('/a/').title).toBe('a');
  });
});
