import type { Bundle } from '../bundle/bundle.ts';
import type { Project } from '../config/load-project.ts';
import {
  BOOT_DATA_ID,
  componentId,
  componentNames,
  layoutId,
  NOT_FOUND,
  ROOT_ID,
  type BootData,
} from '../shared/page-data.ts';
import { isExternal } from '../shared/paths.ts';
import type { Redirect } from '../types/route.ts';
import type { SiteInfo } from '../types/site.ts';
import { escapeHtml, openTag } from '../util/html.ts';
import { configuredTags, ownOpenGraph, pagePolicy, policyTags, splitHoisted, withoutOverridden } from './head.ts';

const START = '<head><meta charset="utf-8">';
const VIEWPORT = '<meta name="viewport" content="width=device-width, initial-scale=1">';

function scriptTags(bundle: Bundle, { site, page }: BootData): string {
  const ids = [layoutId(page.layout), ...[...componentNames(page.body)].map(componentId), ...page.imports];
  const [entry, ...chunks] = new Set([...bundle.scripts, ...ids.flatMap((id) => bundle.chunks[id] ?? [])]);
  const preloads = [...chunks.map((chunk) => site.baseUrl + chunk), ...(page.module ? [page.module] : [])];
  // Last and with low priority: the page is readable without them.
  return (
    `${openTag('script', { type: 'module', src: site.baseUrl + entry, fetchpriority: 'low' })}</script>` +
    preloads.map((href) => openTag('link', { rel: 'modulepreload', href, fetchpriority: 'low' })).join('')
  );
}

function styleTag({ style }: Bundle, { baseUrl }: SiteInfo): string {
  if (!style) return '';
  return 'text' in style
    ? `<style>${style.text}</style>`
    : openTag('link', { rel: 'stylesheet', href: baseUrl + style.file });
}

/** The stylesheet is half of a page, and is encoded only once. */
const encodedStyles = new WeakMap<Bundle, Buffer>();

export function pageDocument(project: Project, bundle: Bundle, data: BootData, markup: string, tags: string[]): Buffer {
  const { htmlLang, direction, name } = data.site.locales.find((locale) => locale.name === data.locale)!;
  const { policy, script } = pagePolicy(project, data.page.layout === NOT_FOUND);
  const { hoisted, body } = splitHoisted(markup);
  if (!encodedStyles.has(bundle)) encodedStyles.set(bundle, Buffer.from(styleTag(bundle, data.site)));
  const before = [
    '<!doctype html>',
    openTag('html', { lang: htmlLang, dir: direction, 'data-locale': name }),
    START,
    policy,
    ...withoutOverridden([VIEWPORT, ...tags, ...ownOpenGraph(hoisted), ...hoisted]),
    script,
    '<style>[data-prose],[data-page]{display:contents}</style>',
  ];
  const after = [
    ...configuredTags(project),
    `</head><body><div id="${ROOT_ID}">${body}</div>`,
    `<script type="application/json" id="${BOOT_DATA_ID}">${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>`,
    scriptTags(bundle, data),
    '</body></html>',
  ];
  return Buffer.concat([Buffer.from(before.join('')), encodedStyles.get(bundle)!, Buffer.from(after.join(''))]);
}

// The refresh tag alone would drop the query and the hash.
const FOLLOW =
  'let u=new URL(document.querySelector("a").href);u.search||=location.search;u.hash||=location.hash;location.replace(u)';

export function redirectDocument(site: SiteInfo, { to }: Redirect): string {
  const { policy, script } = policyTags(FOLLOW);
  return [
    `<!doctype html>${openTag('html', { lang: site.locales.find(({ name }) => name === site.defaultLocale)?.htmlLang })}`,
    `${START}${policy}<title>${escapeHtml(site.title)}</title>`,
    '<meta name="robots" content="noindex"><link rel="icon" href="data:,">',
    openTag('link', { rel: 'canonical', href: isExternal(to) ? to : site.url + to }),
    openTag('meta', { 'http-equiv': 'refresh', content: `0; url=${to}` }),
    `</head><body>${openTag('a', { href: to })}${escapeHtml(to)}</a>${script}</body></html>`,
  ].join('');
}
