import fs from 'node:fs';
import type { BodyComponent, ClientSetup } from '@mapdocs/core';
import type { Options } from './config/draft.ts';
import { generateSiteConfig } from './config/site-config.ts';
import { CODE_FILE, generate, generatedFile, generateModule, inSite, listFiles, quote } from './files.ts';
import { docusaurusModules, OF_THEME, themeModules } from './imports.ts';
import type { Swizzles } from './swizzles/swizzles.ts';

export const DOCS_DATA = 'docs-data.js';

/** Docusaurus gives a React page the site's config as a prop. These aliases do so for the pages that may read it. */
function pagesWithConfig(): Record<string, string> {
  const pages = listFiles(inSite('src/pages')).filter((name) => CODE_FILE.test(name) && !/(^|\/)[_.]/.test(name));
  const aliases: Record<string, string> = {};
  for (const name of pages.map((page) => `@site/src/pages/${page}`)) {
    if (!/\b(config|props)\b/.test(fs.readFileSync(inSite(name), 'utf8'))) continue;
    const file = quote(inSite(name));
    aliases[name] = generateModule(`import config from '@generated/docusaurus.config';
      import Page from ${file};
      export * from ${file};
      export default (props) => <Page config={config} {...props} />;`);
  }
  return aliases;
}

/** A module for a component that draws `outer` around `inner`, and `innerWrappers` around the children of that. */
export function generateWrapped(name: string, outer: string[], inner: string, innerWrappers: string[]): string {
  const files = [...outer, inner, ...innerWrappers];
  const open = files.map((file, index) => `<Part${index}${file === inner ? ' {...props}' : ''}>`);
  const close = files.map((_, index) => `</Part${index}>`).reverse();
  const code = [
    ...files.map((file, index) => `import Part${index} from ${quote(file)};`),
    `export default ({ children, ...props }) => ${open.join('')}{children}${close.join('')};`,
  ];
  return generate(`${name}.jsx`, code.join('\n'));
}

function wrappedLayouts({ wrappers }: Swizzles, layouts: Record<string, string>): Record<string, string> {
  const named = (...names: string[]) => names.flatMap((name) => wrappers[name] ?? []);
  const parts = {
    doc: { outer: named('DocItem/Layout'), inner: named('DocItem/Content', 'MDXContent') },
    page: { outer: [], inner: named('MDXContent') },
  };
  const wrapped = Object.entries(parts).filter(([, { outer, inner }]) => outer.length + inner.length > 0);
  return Object.fromEntries(
    wrapped.map(([name, { outer, inner }]) => [name, generateWrapped(name, outer, layouts[name]!, inner)]),
  );
}

export function clientSetup(
  config: Options,
  swizzles: Swizzles,
  mermaid: string | undefined,
  theme: ClientSetup,
): ClientSetup {
  const under = (prefix: string, files: Record<string, string | undefined>) =>
    Object.fromEntries(Object.entries(files).map(([name, file]) => [`${prefix}/${name}`, file!]));
  const ofTheme = Object.fromEntries([...OF_THEME, 'Layout'].map((name) => [name, theme.aliases![`@theme/${name}`]]));
  const originals = { ...ofTheme, ...themeModules(Boolean(mermaid)) };
  const components = Object.entries(swizzles.body).map(([name, module]): [string, BodyComponent] => [
    name,
    { module, mode: 'heavy', readsChildren: name !== 'Admonition' },
  ]);
  if (mermaid) components.push(['Mermaid', { module: originals.Mermaid!, mode: 'heavy' }]);
  return {
    components: Object.fromEntries(components),
    layouts: wrappedLayouts(swizzles, theme.layouts!),
    aliases: {
      ...docusaurusModules(),
      ...pagesWithConfig(),
      ...under('@theme', { ...originals, ...swizzles.aliases }),
      // The frame is around every page already, so a swizzled `Layout` wraps the frame.
      ...under('@theme-original', { ...originals, Layout: originals.Root }),
      '@mapdocs-original/Layout': ofTheme.Layout!,
      '@generated/docusaurus.config': generateSiteConfig(config),
      '@generated/docs-data': generatedFile(DOCS_DATA),
      ...(mermaid && { mermaid }),
    },
  };
}
