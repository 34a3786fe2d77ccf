import { createSite, type Files } from '../support/site.ts';

// Core knows nothing of Markdown or looks, so these fixtures bring a plugin of their own: each `pages/*.txt` is a page
// of HTML, with `[target]` for a link and `{{Name}}` for a component.
const PLUGIN = `
import fs from 'node:fs';
import path from 'node:path';
import { linkToken } from '@mapdocs/core';

export default (overrides = {}) => ({
  name: 'bare',
  routes: (site) => ({
    routes: site.locales.flatMap(({ name: locale }) =>
      fs.readdirSync(path.join(site.dir, 'pages'), { recursive: true }).filter((name) => name.endsWith('.txt')).sort().map((name) => ({
        path: site.href(name.replace(/(index)?\\.txt$/, ''), locale),
        locale,
        versionPath: site.href('/', locale),
        layout: 'plain',
        props: {},
        title: path.basename(name, '.txt'),
        source: { file: path.join(site.dir, 'pages', name) },
      })),
    ),
  }),
  compile({ text }) {
    if (text.includes('EXIT')) process.exit(3);
    const links = [];
    const html = text.replace(/\\[(.+?)\\]/g, (_, target, index) => {
      const line = text.slice(0, index).split('\\n').length;
      links.push({ kind: /\\.txt(#|$)/.test(target) ? 'file' : 'url', target, line });
      return '<a href="' + linkToken(links.length - 1) + '">' + target + '</a>';
    });
    const imports = [];
    const body = html.split(/\\{\\{(.+?)\\}\\}/).map((part, index) =>
      index % 2 ? { component: { import: imports.push({ specifier: part, line: 1 }) - 1, name: 'default' } } : part);
    return { body, headings: [], sections: [], links, imports, problems: [] };
  },
  client: (site) => {
    const layout = path.join(site.dir, 'Layout.jsx');
    return { layouts: { plain: layout, 'not-found': layout }, styles: [path.join(site.dir, 'style.css')] };
  },
  ...overrides,
});
`;

const LAYOUT = `
import { useNavigation, usePage } from '@mapdocs/core/client';
export default ({ children }) => <main data-status={useNavigation().status}><h1>{usePage().title}</h1>{children}</main>;
`;

export const bareConfig = (site = '', overrides = '') => `
import bare from './plugin.js';
export default { title: 'Bare', url: 'https://example.com', plugins: [bare({ ${overrides} })], ${site} };
`;

export const COUNTER = `
import { useState } from 'react';
export default function Counter() {
  const [count, setCount] = useState(0);
  return <button onClick={() => setCount(count + 1)}>Count {count}</button>;
}
`;

export const bareSite = (files: Files) =>
  createSite({
    'mapdocs.config.ts': bareConfig(),
    'plugin.js': PLUGIN,
    'Layout.jsx': LAYOUT,
    'style.css': 'h1 { color: rgb(1, 2, 3) }',
    ...files,
  });
