import { dist } from './files.ts';

/** Core resolves these by itself. */
const OF_CORE = ['Link', 'useBaseUrl', 'Head', 'BrowserOnly', 'Translate'];

/** The theme resolves these by itself. */
export const OF_THEME = ['Tabs', 'TabItem', 'CodeBlock', 'Admonition', 'Details', 'DocCardList', 'TOCInline'];

const same = (names: string[]): [string, string][] => names.map((name) => [name, name]);

/** The file in `client/docusaurus` for each name after `@docusaurus/`. */
const DOCUSAURUS = [
  ...same(['ErrorBoundary', 'ExecutionEnvironment', 'Interpolate', 'isInternalUrl', 'router', 'theme-common']),
  ...same(['useBrokenLinks', 'useDocusaurusContext', 'useGlobalData', 'useIsBrowser', 'useIsomorphicLayoutEffect']),
  ['theme-common/internal', 'theme-common'],
  ['plugin-content-docs/client', 'docs'],
];

/** The file in `client/theme` for each name after `@theme/`. */
const THEME = [
  ...same(['DocCard', 'Footer', 'Heading', 'IdealImage', 'Layout', 'MDXComponents', 'Navbar', 'NavbarItem']),
  ...same(['NotFound', 'SearchBar', 'ThemedImage']),
  ...['Root', 'MDXContent', 'DocItem/Content', 'DocItem/Layout'].map((name) => [name, 'Children']),
  ...['DefaultNavbarItem', 'DropdownNavbarItem', 'NavbarNavLink'].map((name) => [`NavbarItem/${name}`, 'NavbarItem']),
  ['NavbarItem/ComponentTypes', 'NavbarItemTypes'],
  ['Admonition/Types', 'AdmonitionTypes'],
  ['DocItem/Footer', 'DocFooter'],
  ['NotFound/Content', 'NotFound'],
  ['MDXComponents/A', 'Anchor'],
  ['MDXComponents/Img', 'IdealImage'],
  ...['Copy', 'Edit', 'ExternalLink', 'Success'].map((name) => [`Icon/${name}`, `${name}Icon`]),
];

export const docusaurusModules = (): Record<string, string> =>
  Object.fromEntries(DOCUSAURUS.map(([name, file]) => [`@docusaurus/${name}`, dist(`client/docusaurus/${file}.js`)]));

/** Returns the file for each name after `@theme/` or `@theme-original/`. */
export function themeModules(hasMermaid: boolean): Record<string, string> {
  const all = hasMermaid ? [...THEME, ...same(['Mermaid'])] : THEME;
  return Object.fromEntries(all.map(([name, file]) => [name, dist(`client/theme/${file}.js`)]));
}

/** Tells whether mapdocs has a module for one of Docusaurus's specifiers. */
export function isProvided(specifier: string, hasMermaid: boolean): boolean {
  const component = /^@theme(?:-original)?\/(.*)/.exec(specifier)?.[1];
  if (component) return OF_THEME.includes(component) || component in themeModules(hasMermaid);
  const others = [...OF_CORE.map((name) => `@docusaurus/${name}`), '@generated/docusaurus.config'];
  return specifier in docusaurusModules() || others.includes(specifier);
}
