import { isExternal } from '../../../shared/paths.ts';
import type { HeadTag } from '../../../shared/types/head.ts';
import type { Site } from '../../../shared/types/site.ts';
import type { Project } from '../1-config/load-project.ts';

/** The minified code of `client/inline/retry-route.ts`, set when the package is built. */
declare const RETRY_WITH_SLASH_SCRIPT: string;
declare const RETRY_WITHOUT_SLASH_SCRIPT: string;

/** The URL for an option that takes either a URL or a path in `static/`. */
export function staticUrl({ baseUrl }: Site, url: string): string {
  return isExternal(url) || url.startsWith(baseUrl) ? url : baseUrl + url.replace(/^\//, '');
}

/** The script that runs before the first paint, if any plugin has a part in it. */
export function earlyScript({ site, clients }: Project, isNotFound: boolean): HeadTag[] {
  const retryScript = site.trailingSlash ? RETRY_WITH_SLASH_SCRIPT : RETRY_WITHOUT_SLASH_SCRIPT;
  const parts = [isNotFound && retryScript, ...Object.values(clients).map(({ script }) => script)];
  // Each part has a block of its own, so that neither its names nor its errors reach the others.
  const guarded = parts.filter(Boolean).map((part) => `try{${part}}catch{}`);
  return guarded.length > 0 ? [{ tagName: 'script', innerHTML: guarded.join('') }] : [];
}

/** The favicon, head tags, stylesheets and scripts of the config, with the head tags of the plugins. */
export function siteTags({ site, config }: Project, pluginTags: HeadTag[]): HeadTag[] {
  const tags: HeadTag[] = [...config.headTags, ...pluginTags];
  const hasIcon = tags.some(({ attributes }) => /(^| )icon$/.test(String(attributes?.rel)));
  if (config.favicon || !hasIcon) {
    // Without an icon, browsers ask for /favicon.ico and log its absence.
    const href = config.favicon ? staticUrl(site, config.favicon) : 'data:,';
    tags.unshift({ tagName: 'link', attributes: { rel: 'icon', href } });
  }
  for (const entry of config.stylesheets) {
    const given = typeof entry === 'string' ? { href: entry } : entry;
    tags.push({ tagName: 'link', attributes: { rel: 'stylesheet', ...given, href: staticUrl(site, given.href) } });
  }
  for (const entry of config.scripts) {
    const given = typeof entry === 'string' ? { src: entry } : entry;
    tags.push({ tagName: 'script', attributes: { ...given, src: staticUrl(site, given.src) } });
  }
  return tags;
}
