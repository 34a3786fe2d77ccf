import fs from 'node:fs';
import path from 'node:path';
import { checkPackage, createPackageFromTarballData } from '@arethetypeswrong/core';
import { publint } from 'publint';
import { beforeAll, describe, expect, test } from 'vitest';
import { chromium, newTab, open } from '../support/browser.ts';
import { createProject, PNPM, ROOT, type Project } from './project.ts';

const PACKAGES = fs.readdirSync(path.join(ROOT, 'packages'));
const tarballs = createProject();
const tarball = (name: string) => path.join(tarballs.dir, `${name}.tgz`);
const tarballArguments = (names: string[]) => names.map((name) => `"${tarball(name)}"`).join(' ');

beforeAll(async () => {
  // `prepack` would empty `dist/` while other test files use it.
  const pack = (name: string) => `${PNPM} pack --config.ignore-scripts=true --out "${tarball(name)}"`;
  await Promise.all(PACKAGES.map((name) => tarballs.run(pack(name), path.join(ROOT, 'packages', name))));
});

describe.each(PACKAGES)('the tarball of %s', (name) => {
  const bytes = () => new Uint8Array(fs.readFileSync(tarball(name)));

  test('passes publint', async () => {
    const { messages } = await publint({ pack: { tarball: bytes().buffer }, level: 'warning' });
    expect(messages).toEqual([]);
  });

  test('has types that resolve from ES modules and in bundlers', async () => {
    const result = await checkPackage(createPackageFromTarballData(bytes()), { excludeEntrypoints: [/\.css$/] });
    if (!result.types) throw new Error('The package has no types. Run "npm run build" first.');
    const isCommonJs = (problem) => ['node10', 'node16-cjs'].includes(problem.resolutionKind);
    expect(result.problems.filter((problem) => !isCommonJs(problem))).toEqual([]);
  });

  test('holds a README, the licence and what runs, and nothing else', async () => {
    const listing = await tarballs.run(`tar -tzf ${name}.tgz`);
    const files = listing.match(/(?<=^package\/).+/gm)!;
    const code =
      /^(bin\/mapdocs\.js|dist\/.+\.(js|css|d\.ts)|starter\/.+\.(md|ts)|(tool|playground)\/.+\.(cs|csproj))$/;
    const stray = /\.(test|stories)\.|\/(testing|obj|bin)\//;
    const others = files.filter((file) => file !== 'CHANGELOG.md' && (!code.test(file) || stray.test(file)));
    expect(others.sort()).toEqual(['LICENSE', 'README.md', 'package.json']);
  });

  test('leaves React and the other mapdocs packages to the site', async () => {
    const { dependencies } = JSON.parse(await tarballs.run(`tar -xzOf ${name}.tgz package/package.json`));
    expect(Object.keys(dependencies).filter((key) => /^(react(-dom)?$|@mapdocs\/)/.test(key))).toEqual([]);
  });
});

describe.each([
  { manager: 'npm', add: 'npm install --prefer-offline', exec: 'npx --no --' },
  { manager: 'pnpm', add: `${PNPM} add --prefer-offline --config.hoist=false`, exec: `${PNPM} exec` },
])('in an empty folder, with $manager', ({ manager, add, exec }) => {
  const site = createProject();

  beforeAll(async () => {
    await site.run(`${add} ${tarballArguments(PACKAGES)} react react-dom @types/react`);
    await site.run(`${exec} mapdocs init`);
  });

  test.skipIf(!chromium)('init makes a site that builds, serves and searches', async () => {
    expect(await site.run(`${exec} mapdocs build`)).toContain('0 warnings');
    const tab = await open(await site.listen('@mapdocs/core/bin/mapdocs.js', 'serve'));
    expect(await tab.locator('h1').textContent()).toBe('Welcome');
    await tab.getByRole('combobox').fill('publish');
    await tab.getByRole('option', { name: /Publish/ }).click();
    await tab.waitForURL(/\/docs\/writing\/.*#publish$/);
    await tab.getByRole('heading', { name: 'Write a page' }).waitFor();
    expect(tab.errors).toEqual([]);
  });

  // Without hoisting, pnpm hides what a package imports but does not depend on.
  if (manager === 'pnpm') {
    test('the config and the declarations of every package pass the type checker', async () => {
      const imports = [
        './mapdocs.config.js',
        '@mapdocs/core/client',
        '@mapdocs/docusaurus',
        '@mapdocs/plugin-blog',
        '@mapdocs/plugin-dotnet',
      ];
      fs.writeFileSync(path.join(site.dir, 'all.mts'), imports.map((name) => `export * from '${name}';`).join('\n'));
      const tsc = `node "${path.join(ROOT, 'node_modules/typescript/bin/tsc')}"`;
      expect(await site.run(`${tsc} --noEmit --strict --skipDefaultLibCheck --module nodenext all.mts`)).toBe('');
    });
  }

  test('the .NET plugin loads', async () => {
    const script = "console.log(typeof (await import('@mapdocs/plugin-dotnet')).default)";
    expect(await site.run(`node --input-type=module --eval "${script}"`)).toBe('function\n');
  });
});

describe.skipIf(!chromium)('an example app', () => {
  /** Its build checks the types too, those of the package included. */
  async function buildExample(name: string): Promise<Project> {
    const app = createProject();
    const filter = (file: string) => !/^(node_modules|dist|package-lock\.json)$/.test(path.basename(file));
    fs.cpSync(path.join(ROOT, 'examples', `${name}-only`), app.dir, { recursive: true, filter });
    await app.run(`${PNPM} add --prefer-offline "@mapdocs/${name}@file:${tarball(name)}"`);
    const installed = fs.readdirSync(path.join(app.dir, 'node_modules/.pnpm'));
    expect(installed.join('\n').match(/^@mapdocs\+[\w-]+/gm)).toEqual([`@mapdocs+${name}`]);
    await app.run('npm run build');
    return app;
  }

  test('works with only the theme', async () => {
    const app = await buildExample('theme');
    const tab = await newTab();
    await tab.goto(await app.listen('vite/bin/vite.js', 'preview'));
    await tab.getByRole('tab', { name: 'pnpm' }).click();
    expect(await tab.getByRole('tabpanel').innerText()).toContain('pnpm add kettle');

    const background = () => tab.evaluate(() => getComputedStyle(document.body).backgroundColor);
    const light = await background();
    await tab.getByRole('button', { name: /dark/i }).click();
    await expect.poll(background).not.toBe(light);

    await tab.getByRole('link', { name: 'Descaling', exact: true }).click();
    await tab.getByText('Rinse twice afterwards.').waitFor();
    expect(await tab.locator('[aria-current=page]').allInnerTexts()).toEqual(['Descaling']);
    expect(tab.paths).not.toContain('/descaling');
    expect(tab.errors).toEqual([]);
  });

  test('works with only search, built and in development', async () => {
    const app = await buildExample('search');
    for (const command of ['preview', 'dev']) {
      const tab = await newTab();
      await tab.goto(await app.listen('vite/bin/vite.js', command));
      await tab.getByRole('searchbox').fill('temprature');
      await tab.getByRole('link', { name: 'Set the temperature' }).waitFor();
      expect(tab.workers()).toHaveLength(1);
      await tab.getByRole('link', { name: 'Set the temperature' }).click();
      await tab.waitForURL(/\/boiling#temperature$/);
      expect(tab.errors).toEqual([]);
    }
  });
});
