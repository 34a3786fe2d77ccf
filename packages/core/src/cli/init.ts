import fs from 'node:fs';
import path from 'node:path';
import { findConfig } from '../config/load-project.ts';
import { ownVersion } from '../util/files.ts';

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

export function init(cwd: string, folder = '.'): boolean {
  const dir = path.resolve(cwd, folder);
  const hasPackage = fs.existsSync(path.join(dir, 'package.json'));
  const run = (text: string) => (hasPackage ? text.replaceAll('npm run ', 'npx mapdocs ') : text);
  const files = {
    [path.basename(findConfig(dir) ?? 'mapdocs.config.ts')]: CONFIG,
    'docs/intro.md': run(INTRO),
    'docs/writing.md': run(WRITING),
    'package.json': packageJson(),
    '.gitignore': 'node_modules/\nbuild/\n.mapdocs/\n',
  };
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(dir, name);
    const exists = Boolean(fs.lstatSync(file, { throwIfNoEntry: false }));
    if (!exists) {
      fs.mkdirSync(path.dirname(file), { recursive: true });
      fs.writeFileSync(file, content, { flag: 'wx' });
    }
    console.log(`${exists ? 'kept   ' : 'created'} ${name}`);
  }
  const steps = [dir !== cwd && `cd ${folder}`, !hasPackage && 'npm install', run('npm run dev')];
  console.log(`\nNext: ${steps.filter(Boolean).join(' && ')}`);
  return true;
}
