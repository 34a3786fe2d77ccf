import { createHash } from 'node:crypto';
import type { Project } from '../config/load-project.ts';
import { NOT_FOUND, type PageData } from '../shared/page-data.ts';
import { isExternal } from '../shared/paths.ts';
import type { Site } from '../types/site.ts';
import { openTag } from '../util/html.ts';
import type { RenderJob } from './render-job.ts';

/** A static host answers `/docs/intro.html` with the not-found page, which then tries the route before it paints. */
const retryScript = ({ trailingSlash }: Site): string =>
  `{let l=location,p=l.pathname.replace(/(\\/index)?\\.html$${trailingSlash ? '/,"/"' : '|(?!^)\\/$/,""'});` +
  `if(p!=l.pathname&&!/\\/404\\.html$/.test(l.pathname))l.replace(l.origin+p+l.search+l.hash)}`;

function staticUrl({ baseUrl }: Site, url: string): string {
  return isExternal(url) || (baseUrl !== '/' && url.startsWith(baseUrl)) ? url : baseUrl + url.replace(/^\//, '');
}

/** The Content-Security-Policy, and the one inline script that it admits. */
export function policyTags(code: string, origins: string[] = []): { policy: string; script: string } {
  const inline = code && `'sha256-${createHash('sha256').update(code).digest('base64')}'`;
  const sources = [...new Set(["'self'", inline, ...origins])].filter(Boolean).join(' ');
  const content = `script-src ${sources}; object-src 'none'; base-uri 'self'`.replaceAll('"', '');
  return {
    policy: `<meta http-equiv="Content-Security-Policy" content="${content}">`,
    script: code && `<script>${code}</script>`,
  };
}

export function pagePolicy({ site, config, clients }: Project, notFound: boolean): ReturnType<typeof policyTags> {
  const parts = [notFound && retryScript(site), ...Object.values(clients).map(({ script }) => script)].filter(Boolean);
  const code = parts
    .map((part) => `try{${part}}catch{}`)
    .join('')
    .replace(/<(?=\/script|!--)/gi, '\\x3C');
  const urls = config.scripts.map((script) => (typeof script === 'string' ? script : script.src));
  return policyTags(
    code,
    urls.filter((url) => /^(https?:)?\/\//.test(url)).map((url) => new URL(url, site.url).origin),
  );
}

/** The favicon, stylesheets and scripts of the config. */
export function configuredTags({ site, config }: Project): string[] {
  return [
    // Without an icon, browsers ask for /favicon.ico and log its absence.
    openTag('link', { rel: 'icon', href: config.favicon ? staticUrl(site, config.favicon) : 'data:,' }),
    ...config.stylesheets.map((entry) => {
      const attributes = typeof entry === 'string' ? { href: entry } : entry;
      return openTag('link', { rel: 'stylesheet', ...attributes, href: staticUrl(site, attributes.href) });
    }),
    ...config.scripts.map((entry) => {
      const attributes = typeof entry === 'string' ? { src: entry } : entry;
      return `${openTag('script', { ...attributes, src: staticUrl(site, attributes.src) })}</script>`;
    }),
  ];
}

/** What only machines read, so the router need not keep it current. */
export function machineTags(
  { site, config }: Project,
  job: RenderJob,
  page: PageData,
  keywords: string[] = [],
): string[] {
  const { route, translations } = job;
  const image = route.image && new URL(staticUrl(site, route.image), site.url).href;
  const named = {
    generator: 'mapdocs',
    robots: config.noIndex || route.noIndex ? 'noindex, nofollow' : '',
    keywords: keywords.join(', '),
    'twitter:card': image ? 'summary_large_image' : 'summary',
  };
  const openGraph = {
    title: page.title,
    description: page.description,
    type: 'website',
    site_name: site.title,
    url: page.layout === NOT_FOUND ? '' : site.url + page.path,
    locale: site.locales.find(({ name }) => name === route.locale)?.htmlLang.replace('-', '_'),
    image,
  };
  const languages = [...site.locales, { name: site.defaultLocale, htmlLang: 'x-default' }].filter(
    ({ name }) => site.locales.length > 1 && translations[name],
  );
  return [
    ...Object.entries(named).flatMap(([name, content]) => (content ? openTag('meta', { name, content }) : [])),
    ...Object.entries(openGraph).flatMap(([name, content]) =>
      content ? openTag('meta', { property: `og:${name}`, content }) : [],
    ),
    ...languages.map(({ name, htmlLang }) =>
      openTag('link', { rel: 'alternate', hreflang: htmlLang, href: site.url + translations[name] }),
    ),
  ];
}

const HOISTED =
  /<title>[^<]*<\/title>|<(?:meta|link) [^>]*>|<script (?=[^>]*\basync="")[^>]*><\/script>|<style [^>]*\bdata-precedence=[^]*?<\/style>/y;

/** React puts the tags that belong in the head before all others. */
export function splitHoisted(markup: string): { hoisted: string[]; body: string } {
  const hoisted: string[] = [];
  let end = (HOISTED.lastIndex = 0);
  for (let match; (match = HOISTED.exec(markup)); end = HOISTED.lastIndex) hoisted.push(match[0]);
  return { hoisted, body: markup.slice(end) };
}

/** A title or a description that a component set is meant for shared links too. Its text is escaped already. */
export function ownOpenGraph(hoisted: string[]): string[] {
  const titles = hoisted.filter((tag) => tag.startsWith('<title>')).slice(1);
  const descriptions = hoisted.filter((tag) => tag.includes(' name="description"'));
  return [
    ...titles.map((tag) => `<meta property="og:title" content="${tag.replace(/<\/?title>/g, '')}">`),
    ...descriptions.map((tag) => tag.replace(' name="description"', ' property="og:description"')),
  ];
}

/** Of two titles, or two tags of the same name, the later one wins: the author's comes after ours. */
export function withoutOverridden(tags: string[]): string[] {
  const nameOf = (tag: string) =>
    /^<title|^<meta.* (?:name|property)="[^"]*"| rel="canonical"/.exec(tag)?.[0].replace(/.* /, '');
  return [...new Map(tags.map((tag) => [nameOf(tag) ?? tag, tag])).values()];
}
