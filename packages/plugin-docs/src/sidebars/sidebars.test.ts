import { describe, expect, it } from 'vitest';
import { page, routesOf } from '../../test/support.ts';

const outline = (items) =>
  items.map((item) =>
    item.items ? { [`${item.label} ${item.href ?? ''}`.trim()]: outline(item.items) } : (item.label ?? item.html),
  );
const pages = (...names) => Object.fromEntries(names.map((name) => [`docs/${name}.md`, '']));
const withSidebars = (sidebars, files) =>
  routesOf({ ...files, 'sidebars.json': sidebars }, { sidebarPath: 'sidebars.json' });

describe('a generated sidebar', () => {
  it('is ordered, labelled and linked as in Docusaurus', async () => {
    const { byPath, problems, redirects } = await routesOf({
      ...pages(
        'b',
        'Z',
        '10-ten',
        '2-two',
        '03-tools/x',
        'api/one',
        'api/two',
        'own/page',
        'own/more',
        'plain/index',
        'plain/y',
        '_hidden/z',
        '_part',
      ),
      'docs/first.md': page('sidebar_position: -1\nsidebar_label: Start\ntitle: Long'),
      'docs/alone/index.md': '# Alone',
      'docs/guide/README.md': page('title: The guide\nsidebar_position: 2.5'),
      'docs/guide/step.md': '',
      'docs/api/_category_.json': {
        label: 'API & more',
        position: 1,
        link: { type: 'generated-index', description: 'All' },
      },
      'docs/own/_category_.yml': 'label: 1.10\nlink:\n  type: doc\n  id: page',
      'docs/plain/_category_.json': { link: null },
    });
    expect(problems).toEqual([]);
    expect(outline(byPath['/docs/b/'].props.sidebar.items)).toEqual([
      'Start',
      { 'API & more /docs/category/api--more/': ['one', 'two'] },
      'two',
      { 'The guide /docs/guide/': ['step'] },
      { tools: ['x'] },
      'ten',
      'Z',
      'Alone',
      'b',
      { '1.10 /docs/own/page/': ['more'] },
      { plain: ['index', 'y'] },
    ]);
    expect(byPath['/docs/category/api--more/'].props).toMatchObject({
      description: 'All',
      cards: [{ label: 'one' }, { label: 'two' }],
      previous: { label: 'Start' },
    });
    expect(byPath['/docs/api/two/']).toMatchObject({
      trail: ['API & more'],
      props: { breadcrumbs: [{ href: '/docs/category/api--more/' }], next: { href: '/docs/two/' } },
    });
    expect(Object.fromEntries(redirects.map(({ from, to }) => [from, to]))).toMatchObject({
      '/': '/docs/first/',
      '/docs/': '/docs/first/',
      '/docs/api/': '/docs/category/api--more/',
      '/docs/category/': '/docs/category/api--more/',
      '/docs/tools/': '/docs/tools/x/',
    });
  });

  it('hides drafts from a build, and unlisted pages from every other page', async () => {
    const files = {
      ...pages('a', 'd/e'),
      'docs/b.md': page('unlisted: true'),
      'docs/c/x.md': page('draft: true'),
      'docs/d/index.md': page('unlisted: true\ntitle: D'),
    };
    const { byPath, paths } = await routesOf(files);
    expect(paths).not.toContain('/docs/c/x/');
    expect(byPath['/docs/a/'].props).toMatchObject({
      next: { label: 'e' },
      sidebar: { items: [{ label: 'a' }, { label: 'D', linkUnlisted: true }] },
    });
    expect(byPath['/docs/b/']).toMatchObject({
      noIndex: true,
      props: { unlisted: true, sidebar: { items: [{}, { label: 'b', unlisted: true }, {}] } },
    });
    expect((await routesOf(files, {}, { mode: 'dev' })).paths).toContain('/docs/c/x/');
  });

  it('takes no label from a draft', async () => {
    const { routes } = await routesOf({ 'docs/g/index.md': page('draft: true\ntitle: Secret'), 'docs/g/a.md': '' });
    expect(outline(routes[0].props.sidebar.items)).toEqual([{ g: ['a'] }]);
  });

  it('gives DocCardList the items of its category', async () => {
    const { byPath } = await routesOf({
      'docs/g/index.md': '<DocCardList />',
      'docs/g/a.md': 'About a.',
      'docs/g/h/b.md': '',
    });
    expect(byPath['/docs/g/'].props.cards).toEqual([
      { label: 'a', href: '/docs/g/a/', description: 'About a.' },
      { label: 'h', href: '/docs/g/h/b/', count: 1 },
    ]);
  });

  it('does not make a page heavier as the site grows', async () => {
    async function weigh(count) {
      const { byPath, files } = await routesOf(
        pages(
          ...Array.from({ length: count }, (_, n) => `g${100 + (n % 30)}/p${1000 + n}`),
          ...Array.from({ length: count }, (_, n) => `g115/q${1000 + n}`),
        ),
      );
      const { sidebar } = byPath['/docs/g115/q1050/'].props;
      expect([sidebar.url, JSON.parse(files[0].content).length]).toEqual([`/${files[0].path}`, 30]);
      expect(sidebar.items[12].items[12].label).toBe('q1050');
      expect(sidebar.items[0]).toMatchObject({ items: [], firstHref: '/docs/g103/p1003/' });
      return JSON.stringify(sidebar).length;
    }
    expect(await weigh(400)).toBe(await weigh(110));
  });
});

describe('a sidebars file', () => {
  it('takes every kind of item and shorthand', async () => {
    const { byPath, data, problems } = await withSidebars(
      {
        main: [
          { type: 'doc', id: 'a', label: 'First' },
          { Short: ['b', { Inner: ['c'] }] },
          {
            type: 'category',
            label: 'Mixed',
            collapsed: false,
            link: { type: 'generated-index', slug: '/mixed' },
            items: [
              { type: 'autogenerated', dirName: 'g' },
              { type: 'ref', id: 'd' },
            ],
          },
          { type: 'link', label: 'Out', href: 'https://a.example' },
          { type: 'link', label: 'In', href: '/docs/a' },
          { type: 'html', value: '<hr>' },
        ],
        other: { Other: ['d'] },
        links: [{ type: 'link', label: 'Out', href: 'https://a.example' }],
      },
      {
        ...pages('a', 'b', 'c', 'd', 'g/x', 'lone'),
        'docs/guest.md': page('displayed_sidebar: other\npagination_prev: a\npagination_next: null'),
      },
    );
    const { items } = byPath['/docs/a/'].props.sidebar;
    expect(problems).toEqual([]);
    expect(outline(items)).toEqual([
      'First',
      { Short: ['b', { Inner: ['c'] }] },
      { 'Mixed /docs/mixed/': ['x', 'd'] },
      'Out',
      'In',
      '<hr>',
    ]);
    expect([items[2].collapsed, items[4].href]).toEqual([false, '/docs/a/']);
    expect(['d', 'guest', 'lone'].map((id) => byPath[`/docs/${id}/`].props.sidebar?.id)).toEqual([
      'other',
      'other',
      undefined,
    ]);
    expect([byPath['/docs/guest/'].props.previous.href, byPath['/docs/g/x/'].props.next]).toEqual([
      '/docs/a/',
      undefined,
    ]);
    expect(data.versionsByLocale.en[0]).toMatchObject({
      mainDocId: 'a',
      sidebars: { main: { href: '/docs/a/' }, links: null },
    });
  });

  it('has all its faults reported in one run', async () => {
    const { problems } = await withSidebars(
      {
        main: [
          'intor',
          '01-intro.md',
          { type: 'categry' },
          { type: 'category', lable: 'A', items: [{ type: 'link', label: 'B' }] },
          { type: 'autogenerated', dirName: 'guide' },
        ],
      },
      {
        'docs/01-intro.md': page('displayed_sidebar: mian\npagination_next: nope'),
        'docs/guides/a.md': '',
        'docs/guides/_category_.json': { position: 'x' },
      },
    );
    expect(problems).toEqual([
      expect.stringMatching(/^error sidebars.json.* main\[2\].type cannot be "categry"/),
      expect.stringMatching(/^error sidebars.json.* main\[3\].label is missing/),
      expect.stringMatching(/^error sidebars.json.* main\[3\].lable is not a known key. Did you mean "label"/),
      expect.stringMatching(/^error sidebars.json.* main\[3\].items\[0\].href is missing/),
      expect.stringMatching(/^error docs\/guides\/_category_.json:2 position cannot be "x"/),
      'error sidebars.json:3 No doc has the id "intor" in version current. Did you mean "intro"?',
      'error sidebars.json:4 No doc has the id "01-intro.md" in version current. Did you mean "intro"?',
      expect.stringMatching(/^warning sidebars.json:\d+ No sidebar items come from "guide".*"guides"/),
      'error docs/01-intro.md:2 No sidebar has the id "mian". Did you mean "main"?',
      expect.stringContaining('error docs/01-intro.md:3 No doc has the id "nope"'),
    ]);
  });
});
