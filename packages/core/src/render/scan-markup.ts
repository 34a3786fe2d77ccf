import { unescapeHtml } from '../util/html.ts';

export interface Scan {
  anchors: string[];
  /** Those of links that start at the site's root. */
  hrefs: Set<string>;
  /** The indexes of the prose strings that were rendered. */
  prose: Set<number>;
  hasInlineScript: boolean;
}

/** How `@docusaurus/Link` starts a link that is not to be checked. */
const UNCHECKED = '<a data-unchecked';
const ATTRIBUTE = / (id|name|href|data-prose)="([^"]*)"/g;
const INLINE_SCRIPT = /<script(?![^>]* (?:src=|type="(?!module|[^"]*javascript)))[^>]*>\s*[^\s<]/;

export function scanMarkup(markup: string): Scan {
  const scan: Scan = { anchors: [], hrefs: new Set(), prose: new Set(), hasInlineScript: INLINE_SCRIPT.test(markup) };
  for (const { 1: name, 2: escaped = '', index } of markup.matchAll(ATTRIBUTE)) {
    const tagStart = markup.lastIndexOf('<', index);
    // The same characters can stand in the text of a code block.
    if (markup.lastIndexOf('>', index) > tagStart) continue;
    const isLink = markup.startsWith('<a ', tagStart);
    const value = escaped.includes('&') ? unescapeHtml(escaped) : escaped;
    if (name === 'data-prose') scan.prose.add(Number(value));
    else if (name === 'id' || (name === 'name' && isLink)) scan.anchors.push(value);
    else if (name === 'href' && isLink && /^\/(?!\/)/.test(value) && !markup.startsWith(UNCHECKED, tagStart))
      scan.hrefs.add(value);
  }
  return scan;
}
