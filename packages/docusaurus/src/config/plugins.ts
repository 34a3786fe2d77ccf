import path from 'node:path';
import { addGtag, addTagManager } from './analytics.ts';
import { addBlog, addDocs } from './content.ts';
import { listOf, type Draft, type Options } from './draft.ts';
import { addOwnPlugin } from './own-plugins.ts';
import { addRedirects } from './redirects.ts';

/** `name` is what the report calls the plugin. */
type Reader = (options: Options, draft: Draft, name: string) => void;

/** mapdocs does the work of such a plugin by itself, so only its options are reported. */
const builtIn =
  (advice: string): Reader =>
  (options, { report }, name) => {
    for (const key of Object.keys(options)) report.add(`${name}.${key}`, advice);
  };

/** The key is the package's name without its scope, and without `docusaurus-`, `plugin-` and `theme-`. */
const READERS: Record<string, Reader> = {
  'content-docs': addDocs,
  'content-blog': addBlog,
  'content-pages'(options, draft) {
    draft.pagesOptions = options;
  },
  'client-redirects': addRedirects,
  'google-gtag': addGtag,
  'google-tag-manager': addTagManager,
  classic({ customCss, ...others }, draft, name) {
    draft.customCss.push(...listOf<string>(customCss));
    draft.report.addOptions(name, others);
  },
  mermaid(_, draft) {
    draft.hasMermaid = true;
  },
  sass({ sassOptions, additionalData }, draft) {
    draft.sassOptions = { ...(sassOptions as Options), additionalData };
  },
  sitemap: builtIn('The sitemap lists every page that may be indexed. A page can opt out with "unlisted".'),
  svgr: builtIn('An imported SVG file becomes a component as it is.'),
  'ideal-image': builtIn('Images in Markdown get their sizes by themselves. <IdealImage> is a plain, lazy image.'),
  'search-algolia': builtIn('The built-in search takes its place.'),
};

/** The keys of the classic preset, and the plugins that they stand for. */
const PRESET = {
  docs: 'content-docs',
  blog: 'content-blog',
  pages: 'content-pages',
  theme: 'classic',
  sitemap: 'sitemap',
  svgr: 'svgr',
  gtag: 'google-gtag',
  googleTagManager: 'google-tag-manager',
};
const ON_BY_DEFAULT = ['docs', 'blog', 'pages'];

/** These parts of the preset cannot be turned off in mapdocs. */
const ALWAYS_ON: Record<string, string> = {
  sitemap: 'A sitemap is written unless noIndex is set.',
  pages: 'src/pages is published. Rename the folder.',
};

const ADVICE: [RegExp, string][] = [
  [/search|lunr|typesense|pagefind|orama/, 'The built-in search takes its place.'],
  [/llms/, 'Every build writes llms.txt, and a Markdown copy of each page.'],
  [/pwa/, 'The site gets no service worker. Give the manifest and the icons in headTags.'],
  [/live-codeblock/, 'A block marked "live" is a plain code block.'],
  [/zoom/, 'Images in Markdown can be enlarged without it.'],
  [/google-?analytics/i, 'Google has shut down Universal Analytics. Use gtag.'],
  [/analytics|umami|plausible|posthog|segment|hotjar|clarity|matomo|fathom/, "Give the service's script in headTags."],
  [/openapi|typedoc|redoc/, 'Generate its pages as Markdown before the build, or keep them on Docusaurus.'],
];

const adviceFor = (name: string): string =>
  ADVICE.find(([pattern]) => pattern.test(name))?.[1] ?? 'Do without it, or port it to a mapdocs plugin.';

const LAST_PACKAGE_IN_PATH = /.*node_modules\/((?:@[^/]+\/)?[^/]+)/;

/** A config may give a package as the path that `require.resolve` found. */
const packageName = (given: string): string => LAST_PACKAGE_IN_PATH.exec(given.replaceAll(path.sep, '/'))?.[1] ?? given;

const shortName = (name: string): string => name.replace(/^(@docusaurus\/|docusaurus-)?(plugin-|theme-|preset-)?/, '');

function entriesOf(list: unknown): [plugin: unknown, options: Options][] {
  return listOf(list).map((entry) => {
    const [plugin, options] = (Array.isArray(entry) ? entry : [entry]) as [unknown, Options?];
    return [typeof plugin === 'string' ? packageName(plugin) : plugin, options ?? {}];
  });
}

function readClassicPreset(given: Options, draft: Draft): void {
  const options = { ...Object.fromEntries(ON_BY_DEFAULT.map((key) => [key, {}])), ...given };
  for (const [key, value] of Object.entries(options)) {
    const reader = READERS[PRESET[key as keyof typeof PRESET]];
    const isOn = value === undefined ? ON_BY_DEFAULT.includes(key) : value !== false;
    if (isOn && reader) reader((value ?? {}) as Options, draft, key);
    else if (isOn) draft.report.add(key, adviceFor(key));
    else if (value === false && ALWAYS_ON[key]) draft.report.add(key, ALWAYS_ON[key]);
  }
}

export async function readPlugins(config: Options, draft: Draft): Promise<void> {
  for (const [preset, options] of entriesOf(config.presets)) {
    const name = typeof preset === 'string' ? preset : 'a preset function';
    if (shortName(name) === 'classic') readClassicPreset(options, draft);
    else draft.report.add(name, 'Only the classic preset is read. List its plugins and themes in the config.');
  }
  for (const [plugin, options] of [...entriesOf(config.plugins), ...entriesOf(config.themes)]) {
    if (typeof plugin !== 'string' || plugin.startsWith('.') || path.isAbsolute(plugin)) {
      await addOwnPlugin(plugin, options, draft, config);
      continue;
    }
    const key = shortName(plugin);
    const reader = Object.hasOwn(READERS, key) ? READERS[key] : undefined;
    if (reader) reader(options, draft, plugin);
    else draft.report.add(plugin, adviceFor(plugin));
  }
}
