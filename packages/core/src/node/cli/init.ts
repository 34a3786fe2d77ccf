import fs from 'node:fs';
import path from 'node:path';
import { findConfig } from '../steps/1-config/load-project.ts';
import { ownVersion } from '../util/files.ts';

const DOCUSAURUS_CONFIGS = ['ts', 'mts', 'cts', 'js', 'mjs', 'cjs'].map(
  (extension) => `docusaurus.config.${extension}`,
);

const CONFIG = `import { defineConfig } from '@mapdocs/core';
import docs from '@mapdocs/plugin-docs';
import search from '@mapdocs/search/plugin';
import theme from '@mapdocs/theme/plugin';

export default defineConfig({
  title: 'My docs',
  url: 'https://example.com',
  plugins: [docs(), search(), theme()],
});
`;

const INTRO = `---
sidebar_position: 1
description: Where this site starts.
---

# Welcome

This page is \`docs/intro.md\`. Edit it while \`npm run dev\` is running, and the browser follows.

Next, [write a page](./writing.md) of your own.
`;

const WRITING = `---
sidebar_position: 2
description: Add a Markdown file, and it is in the sidebar and the search.
---

# Write a page

Every Markdown file in \`docs/\` becomes a page, and every folder a category of the sidebar.

## Show code

\`\`\`csharp title="Program.cs"
Console.WriteLine("Hello");
\`\`\`

## Publish

:::tip
\`npm run build\` checks every link, and writes plain files to \`build/\` for any static host.
:::
`;

function packageJson(): string {
  const packages = ['core', 'plugin-docs', 'search', 'theme'].map((name) => [`@mapdocs/${name}`, `^${ownVersion()}`]);
  const scripts = { dev: 'mapdocs dev', build: 'mapdocs build', serve: 'mapdocs serve' };
  const dependencies = { ...(Object.fromEntries(packages) as object), react: '^19.0.0', 'react-dom': '^19.0.0' };
  return `${JSON.stringify({ private: true, type: 'module', scripts, dependencies }, null, 2)}\n`;
}

function writeNewFiles(dir: string, files: Record<string, string>): void {
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(dir, name);
    const exists = Boolean(fs.lstatSync(file, { throwIfNoEntry: false }));
    if (!exists) {
      fs.mkdirSync(path.dirname(file), { recursive: true });
      fs.writeFileSync(file, content, { flag: 'wx' });
    }
    console.log(`${exists ? 'kept   ' : 'created'} ${name}`);
  }
}

const configName = (dir: string): string => path.basename(findConfig(dir) ?? 'mapdocs.config.ts');

/** Returns the commands to run next. */
function startSite(dir: string): string[] {
  const hasPackage = fs.existsSync(path.join(dir, 'package.json'));
  const run = (text: string) => (hasPackage ? text.replaceAll('npm run ', 'npx mapdocs ') : text);
  writeNewFiles(dir, {
    [configName(dir)]: CONFIG,
    'docs/intro.md': run(INTRO),
    'docs/writing.md': run(WRITING),
    'package.json': packageJson(),
    '.gitignore': 'node_modules/\nbuild/\n.mapdocs/\n',
  });
  return hasPackage ? [run('npm run dev')] : ['npm install', 'npm run dev'];
}

/** Adds one file, so that both generators can build the same folder. Returns the commands to run next. */
function joinDocusaurusSite(dir: string, theirConfig: string): string[] {
  const config = [
    "import { fromDocusaurus } from '@mapdocs/docusaurus';",
    // The site's type checker would refuse the extension `.ts` in an import.
    `import config from './${theirConfig.replace(/\.ts$/, '')}';`,
    'export default fromDocusaurus(config);',
  ];
  writeNewFiles(dir, { [configName(dir)]: `${config.join('\n')}\n` });
  const isInstalled = fs.existsSync(path.join(dir, 'node_modules/@mapdocs/docusaurus'));
  return [...(isInstalled ? [] : ['npm install @mapdocs/docusaurus react@19 react-dom@19']), 'npx mapdocs build'];
}

export function init(cwd: string, folder = '.'): boolean {
  const dir = path.resolve(cwd, folder);
  const docusaurusConfig = DOCUSAURUS_CONFIGS.find((name) => fs.existsSync(path.join(dir, name)));
  const steps = docusaurusConfig ? joinDocusaurusSite(dir, docusaurusConfig) : startSite(dir);
  console.log(`\nNext: ${[...(dir === cwd ? [] : [`cd ${folder}`]), ...steps].join(' && ')}`);
  return true;
}
