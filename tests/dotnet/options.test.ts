import { expect, it } from 'vitest';
import { config, createSite } from '../support/site.ts';

const build = (dotnet: string) =>
  createSite({
    'mapdocs.config.ts': config({
      imports: "import dotnet from '@mapdocs/plugin-dotnet';",
      docs: "path: 'guide'",
      plugins: `dotnet({ assembly: 'a.dll', api: false, diagnostics: false, ${dotnet} })`,
    }),
    'guide/a.md': '# A',
  }).run(['build']);

it('refuses an instance that no docs() has', async () => {
  expect(await build("instance: 'sdk'")).toEqual({ code: 1, output: expect.stringContaining('with the id "sdk"') });
});

it("finds the docs' path by itself, and warns of a docsPath that does not exist", async () => {
  expect((await build('')).output).toContain('with 0 warnings');
  expect((await build("docsPath: 'docs'")).output).toContain('dotnet().docsPath is "docs", which does not exist.');
});
