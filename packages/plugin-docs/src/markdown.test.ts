import { expect, it } from 'vitest';
import { openSite, show } from '../test/support.ts';
import { createMarkdownCompiler, readFrontMatter } from './markdown.ts';

it("compiles another plugin's page, with its options", async () => {
  const compile = createMarkdownCompiler({ variables: { version: 2 }, admonitions: { keywords: ['news'] } });
  const { site, dir } = openSite();
  const source = { file: `${dir}/blog/post.md`, text: '# Out now\n\n:::news\nVersion {{version}}\n:::' };
  const page = await compile(source, { site, components: ['Admonition'], readFile: () => undefined });
  expect(page).toMatchObject({ title: 'Out now', problems: [] });
  expect(show(page.body)).toBe('<Admonition {"type":"news"}><p>Version 2</p></Admonition>');
});

it('reads front matter, with the keys of another plugin', () => {
  expect(readFrontMatter('---\ndate: 2025-01-31\nauthors: [ann]\n---\n\n# Title\n\nFirst *words*.')).toEqual({
    frontMatter: { date: '2025-01-31', authors: ['ann'] },
    title: 'Title',
    description: 'First words.',
    problems: [],
  });
});
