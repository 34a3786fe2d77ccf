import { beforeAll, describe, expect, it } from 'vitest';
import { chromium, open } from '../support/browser.ts';
import { request } from '../support/request.ts';
import { bareConfig, bareSite } from './bare-site.ts';

const SETTINGS = `
  baseUrl: '/lib/',
  image: 'social.png',
  metadata: [{ name: 'keywords', content: 'site' }, { name: 'twitter:card', content: 'app' }, { name: 'x', content: '"<' }],
  headTags: [
    { tagName: 'script', attributes: {}, innerHTML: 'window.ran = ["</script>"];\\r\\nran.push("config")' },
    { tagName: 'link', attributes: { rel: 'icon', href: 'data:image/png,' } },
  ],
  contentSecurityPolicy: { 'script-src': ["'wasm-unsafe-eval'"] },
  clientModules: ['./src/track.js', './src/extra.css'],
  vite: { resolve: { alias: { '~': import.meta.dirname + '/src' } }, define: { EDITION: '"pro"' } },`;

const HOOKS = `
  contentSecurityPolicy: { 'script-src': ['https://plugin.example'] },
  headTags: ({ locale }) => [{ tagName: 'script', innerHTML: 'ran.push("' + locale + '")' }],
  async finish(pages) {
    const bodies = await Promise.all(pages.map((page) => page.html?.()));
    const problems = [{ severity: process.env.SEVERITY ?? 'warning', message: 'The feed is short.' }];
    return { files: [{ path: 'og/feed.xml', content: bodies.filter(Boolean).join('\\n') }], problems };
  }`;

const TAGGED = `export default () => <>
  <meta property="article:tag" content="a>b" /><meta property="article:tag" content="c" />
  <meta name="keywords" content="own" /><meta content="NOINDEX" name="robots" />
</>;`;

describe('what the config and plugins add to pages', () => {
  const site = bareSite({
    'mapdocs.config.ts': bareConfig(SETTINGS, HOOKS),
    'pages/index.txt': 'See [a.txt]',
    'pages/a.txt': '{{~/Edition.jsx}}',
    'src/Edition.jsx': 'export default () => <b>{EDITION}</b>;',
    'src/pages/tagged.jsx': TAGGED,
    'src/extra.css': '.extra { order: 1 }',
    'src/track.js': `window.visits = [];
      export const onRouteDidUpdate = ({ location, previousLocation }) =>
        visits.push([previousLocation?.pathname, location.pathname + location.search, document.title].join());`,
  });
  let output = '';
  beforeAll(async () => void (output = await site.build()));
  const contents = (route, name) =>
    [...site.html(route).matchAll(new RegExp(`="${name}" content="(.*?)"`, 'g'))].map(([, content]) => content);

  it("puts the site's metadata over the defaults, and a page's over the site's", () => {
    expect(contents('/', 'og:image')).toEqual(['https://example.com/lib/social.png']);
    expect(contents('/', 'twitter:card')).toEqual(['app']);
    expect(contents('/', 'x')).toEqual(['&quot;&lt;']);
    expect([contents('/', 'keywords'), contents('/tagged/', 'keywords')]).toEqual([['site'], ['own']]);
    expect(site.html('/').match(/rel="icon"/g)).toHaveLength(1);
  });

  it('keeps repeated tags', () => expect(contents('/tagged/', 'article:tag')).toEqual(['a&gt;b', 'c']));

  it('leaves a page that asks not to be indexed out of the sitemap, in a warm build too', async () => {
    expect(site.read('sitemap.xml')).not.toContain('tagged');
    await site.build();
    expect(site.read('sitemap.xml')).toContain('/lib/a/');
    expect(site.read('sitemap.xml')).not.toContain('tagged');
  });

  it('gives finish the rendered bodies, and reports its problems', async () => {
    expect(site.read('og/feed.xml')).toMatch(/<b>pro<\/b>[^]*See <a href="\/lib\/a\/">/);
    expect(site.read('og/feed.xml')).not.toMatch(/<main|<h1/);
    expect(output).toContain('The feed is short.');
    expect((await site.run(['build'], { SEVERITY: 'error' })).code).toBe(1);
  });

  it.skipIf(!chromium)('runs inline scripts, WebAssembly and client modules under the policy', async () => {
    expect(contents('/', 'Content-Security-Policy')[0]).toContain("'wasm-unsafe-eval' https://plugin.example;");
    expect(site.html('/')).toContain('.extra{order:1}');
    const tab = await open(`${await site.serve()}/lib/?from=mail`);
    expect(await tab.evaluate('ran')).toEqual(['</script>', 'config', 'en']);
    await tab.evaluate('void new WebAssembly.Module(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]))');
    await tab.getByRole('link').click();
    await expect
      .poll(() => tab.evaluate('visits'))
      .toEqual([',/lib/?from=mail,index | Bare', '/lib/,/lib/a/,a | Bare']);
    expect(tab.errors).toEqual([]);
  });
});

describe('the Content-Security-Policy', () => {
  const site = bareSite({ 'pages/index.txt': '<script>track()</script>' });
  const buildWith = (settings) => {
    site.write({ 'mapdocs.config.ts': bareConfig(settings) });
    return site.run(['build']);
  };

  it('drops its hashes for unsafe-inline, and admits a script with no scheme by its host', async () => {
    const policy = `contentSecurityPolicy: { 'script-src': ["'unsafe-inline'"], 'object-src': ["'self'"] }`;
    expect((await buildWith(`${policy}, scripts: ['//stats.example/a.js']`)).output).toContain('0 warnings');
    expect(site.read('404.html')).toContain("script-src 'self' stats.example 'unsafe-inline'; object-src 'self';");
  });

  it('can be left out', async () => {
    expect((await buildWith('contentSecurityPolicy: false')).output).toContain('0 warnings');
    expect(site.html('/')).not.toContain('Content-Security-Policy');
  });

  it('refuses sources that would not work', async () => {
    const { output } = await buildWith(`contentSecurityPolicy: { 'script-src': ['unsafe-eval', 'a; b'] }`);
    expect(output).toMatch(/Put a keyword in single quotes[^]*Give one source in each string/);
  });
});

it('keeps the slash that each path has, and writes every page as a folder', async () => {
  const site = bareSite({
    'mapdocs.config.ts': bareConfig("trailingSlash: 'preserve', redirects: [{ from: '/old', to: '/a' }]"),
    'pages/index.txt': '[/a/] [guide/index.txt]',
    'pages/a.txt': 'A',
    'pages/guide/index.txt': 'Guide',
  });
  await site.build();
  expect([...site.html('/').matchAll(/<a href="(.*?)"/g)].map(([, href]) => href)).toEqual(['/a', '/guide/']);
  expect(['a/index.html', 'guide/index.html', 'old/index.html', 'a.html'].map(site.has)).toEqual([
    true,
    true,
    true,
    false,
  ]);
  const origin = await site.serve();
  for (const url of ['/a', '/a/', '/guide', '/guide/']) expect((await request(origin, url)).status, url).toBe(200);
});
