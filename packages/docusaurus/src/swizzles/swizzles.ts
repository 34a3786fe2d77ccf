import type { Draft } from '../config/draft.ts';
import { CODE_FILE, dist, generateModule, inSite, listFiles, quote } from '../files.ts';
import { isProvided, OF_THEME } from '../imports.ts';
import { findSwizzle, needsOf, ownFile } from './modules.ts';
import { readTable, type Origin } from './tables.ts';

/** What `src/theme` holds for mapdocs. Every value is a file. */
export interface Swizzles {
  /** What `@theme/` leads to, by the name after it. */
  aliases: Record<string, string>;
  /** For the theme's option `components`. */
  frame: Record<string, string>;
  /** What pages use without an import. */
  body: Record<string, string>;
  /** By the name in Docusaurus, those that wrap the whole site or a part of a page. */
  wrappers: Record<string, string>;
}

/** The theme's name for each. */
const FRAME = {
  Footer: 'Footer',
  Navbar: 'Navbar',
  'DocItem/Footer': 'DocFooter',
  'NotFound/Content': 'NotFound',
  NotFound: 'NotFound',
};
const WRAPPERS = ['Root', 'Layout', 'DocItem/Layout', 'DocItem/Content', 'MDXContent'];
const ELEMENTS = { 'MDXComponents/A': 'a', 'MDXComponents/Img': 'img' };

/** Markdown itself is drawn by components of these names, which take other props than in Docusaurus. */
const RESERVED = /^(?!(a|img|table)$)([^A-Z].*|CodeBlock|Heading|Table|Admonition|Mermaid)$/;

/** How the names of Docusaurus's own components start. Any other file in `src/theme` is the site's. */
const OF_DOCUSAURUS =
  /^(Admonition|AnnouncementBar|BackToTop|Blog|Code(Block|Inline)|ColorMode|ContentVisibility|Details|Doc[A-Zs]|Edit(MetaRow|ThisPage)|ErrorPage|Footer|Heading|Icon\/|LastUpdated|Layout|Logo|MDX|Mermaid|Navbar|NotFound|Paginator|Playground|ReactLive|Root|Search|SiteMetadata|SkipToContent|TOC|Tabs|TabItem|Tag|Theme|Unlisted|prism-)/;

/** The files of code in `src/theme`, by the name after `@theme/`. */
function listComponents(): Map<string, string> {
  const files = listFiles(inSite('src/theme')).filter((file) => CODE_FILE.test(file) && !/\.(d|test)\.\w+$/.test(file));
  return new Map(files.map((file) => [file.replace(/(\/index)?\.\w+$/, ''), inSite(`src/theme/${file}`)]));
}

export function readSwizzles({ report, hasMermaid }: Draft): Swizzles {
  const swizzles: Swizzles = { aliases: {}, frame: {}, body: {}, wrappers: {} };
  /** The files that are in use, or in the report as a part of another. */
  const covered = new Set<string>();

  /** Reports a module that cannot run, so that it does not fail the build. */
  function canRun(file: string, name: string): boolean {
    const { files, missing } = needsOf(file, hasMermaid);
    for (const used of files) covered.add(used);
    const advice = `It imports what mapdocs does not have: ${[...missing].join(', ')}. Rewrite it without.`;
    if (missing.size > 0) report.add(`src/theme/${name}`, advice);
    return missing.size === 0;
  }

  function usable(name: string): string | undefined {
    const file = findSwizzle(name);
    return file && canRun(file, name) ? file : undefined;
  }

  /** A module for each entry of a table. One that can be imported past the table is loaded only where it is used. */
  function tableModules(name: string, wants: (key: string, origin?: Origin) => boolean): Record<string, string> {
    const file = findSwizzle(name);
    if (!file) return {};
    covered.add(file);
    const { entries, isWhole, isPlain } = readTable(file);
    const needsItself = !isPlain && needsOf(file, hasMermaid).missing.size === 0;
    if (!isWhole) report.add(`src/theme/${name}`, 'Some of its keys are computed. Write each of them out.');
    const modules: Record<string, string> = {};
    for (const [key, origin] of [...entries].filter(([key, origin]) => wants(key, origin))) {
      const isDirect = origin && origin.name !== '*' && !needsItself;
      const module = isDirect
        ? `export { ${origin.name} as default } from ${quote(ownFile(origin.specifier, file) ?? origin.specifier)};`
        : `import table from ${quote(file)};\nexport default table[${quote(key)}];`;
      const generated = generateModule(module);
      if (canRun(generated, `${name}.${key}`)) modules[key] = generated;
    }
    return modules;
  }

  function wantsInPages(key: string, origin?: Origin): boolean {
    const original = /^@(?:theme|theme-original|docusaurus)\/(.*)/.exec(origin?.specifier ?? '')?.[1];
    const isThereAlready = original?.startsWith('MDXComponents/') || (original === key && OF_THEME.includes(key));
    if (!RESERVED.test(key)) return !isThereAlready;
    if (!original)
      report.add(`src/theme/MDXComponents.${key}`, 'Of what Markdown draws, a, img and table can be replaced.');
    return false;
  }

  for (const [name, part] of Object.entries(FRAME)) {
    const file = usable(name);
    const imports = `import Own from ${quote(file)};\nimport { inSlot } from ${quote(dist('client/slot.js'))};`;
    if (file) swizzles.frame[part] = generateModule(`${imports}\nexport default inSlot(Own);`);
  }
  for (const name of WRAPPERS) {
    const file = usable(name);
    if (file) swizzles.wrappers[name] = file;
  }
  for (const [name, tag] of Object.entries(ELEMENTS)) {
    const file = usable(name);
    if (file) swizzles.body[tag] = file;
  }
  const admonitionTypes = usable('Admonition/Types');
  if (admonitionTypes) {
    swizzles.aliases['Admonition/Types'] = admonitionTypes;
    swizzles.aliases.Admonition = swizzles.body.Admonition = dist('client/theme/Admonition.js');
  }
  Object.assign(swizzles.body, tableModules('MDXComponents', wantsInPages));
  const isCustom = (key: string) => key.startsWith('custom-');
  Object.assign(swizzles.frame, tableModules('NavbarItem/ComponentTypes', isCustom));

  const files = [...listComponents()];
  const unread = files.filter(([name, file]) => OF_DOCUSAURUS.test(name) && !covered.has(file)).map(([name]) => name);
  for (const name of unread.filter((inner) => !unread.some((outer) => inner.startsWith(`${outer}/`)))) {
    report.add(`src/theme/${name}`, "The theme's own component is shown. The manual lists those that can be swizzled.");
  }
  for (const [name, file] of files) if (!isProvided(`@theme/${name}`, hasMermaid)) swizzles.aliases[name] = file;
  return swizzles;
}
