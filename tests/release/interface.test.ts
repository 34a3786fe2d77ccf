// `released/` records what commit 6ea6e2e promised. Additions pass; never take anything out of those files.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import { describe, expect, it } from 'vitest';
import { config, createSite } from '../support/site.ts';
import css from './released/css.json';
import defaults from './released/defaults.json';
import types from './released/types.json';
import values from './released/values.json';
import { typePaths } from './type-paths.ts';

const missing = (released: string[], present: string[]) => released.filter((name) => !present.includes(name));

describe('the released exports', () => {
  it.each(Object.entries(values))('are all still in %s', async (entry, names) => {
    expect(missing(names, Object.keys(await import(entry)))).toEqual([]);
  });

  it('keep every type, member, parameter and option', () => {
    const present = typePaths(Object.keys(types), types);
    const lost = Object.entries(types).flatMap(([entry, paths]) =>
      missing(paths, present[entry]).map((typePath) => `${entry} ${typePath}`),
    );
    expect(lost).toEqual([]);
  });
});

describe('the released defaults', () => {
  it.each(Object.entries(defaults))('hold in %s', async (entry, { given, resolved }) => {
    const { default: plugin } = await import(entry);
    expect(plugin(given).options).toMatchObject(resolved);
  });

  it('hold in the config', async () => {
    const report = `{ name: 'report', finish: (_, site) => [{ path: 'site.json', content: JSON.stringify(site) }] }`;
    const site = createSite({
      'mapdocs.config.ts': config({ plugins: report }),
      'docs/a.md': '# A\n\n[No such anchor](#nowhere)',
      'docs/b.md': '---\nslug: /a\n---\n\n# The same route',
    });
    expect(await site.build()).toContain('with 2 warnings');
    expect(JSON.parse(site.read('site.json'))).toMatchObject({
      tagline: '',
      baseUrl: '/',
      trailingSlash: true,
      defaultLocale: 'en',
      locales: [{ name: 'en', label: 'English', htmlLang: 'en', direction: 'ltr' }],
      customFields: {},
    });
    expect(site.read('sitemap.xml')).toContain('https://example.com/docs/a/');

    site.write({ 'docs/a.md': '# A\n\n[By URL](/lost) [By file](./gone.md)' });
    const { code, output } = await site.run(['build']);
    expect(code).toBe(1);
    expect(output).toMatch(/error.*\n.*\/lost/);
    expect(output).toMatch(/error.*\n.*gone\.md/);
  });
});

describe('the released commands', () => {
  const site = createSite({
    'mapdocs.config.ts': config({
      imports: "import dotnet from '@mapdocs/plugin-dotnet';",
      plugins: "dotnet({ package: 'Acme', version: '1.0.0' })",
    }),
  });

  it.each([
    ['init', ['[folder]']],
    ['dev', ['--port', ' -p', '3000', '--host', '127.0.0.1']],
    ['build', []],
    ['serve', ['--port', ' -p', '3000', '--host', '127.0.0.1']],
    ['docs:version', ['<version>']],
    ['dotnet update', ['[paths…]', '--show', '--force']],
    ['dotnet check', ['[paths…]', '--show']],
  ])('include %s, with its flags', async (command, flags) => {
    const { code, output } = await site.run([...command.split(' '), '--help']);
    expect(code).toBe(0);
    for (const text of [`Usage: mapdocs ${command}`, '--debug', ...flags]) expect(output).toContain(text);
  });

  it.each(['--version', '-v'])('include %s', async (flag) => {
    expect((await site.run([flag])).output).toMatch(/^\d+\.\d+\.\d+/);
  });
});

describe('the released stylesheet', () => {
  const styles = fs.readFileSync(createRequire(import.meta.url).resolve('@mapdocs/theme/styles.css'), 'utf8');

  it('defines and uses every documented token', () => {
    expect(missing(css.tokens, styles.match(/--md-[\w-]+(?=\s*:)/g)!)).toEqual([]);
    expect(missing(css.tokens, styles.match(/(?<=var\()--md-[\w-]+/g)!)).toEqual([]);
  });

  it('styles every documented class', () => {
    expect(missing(css.classes, styles.match(/(?<=\.)md-[\w-]+/g)!)).toEqual([]);
  });
});
