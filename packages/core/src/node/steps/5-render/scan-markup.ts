import { isExternal } from '../../../shared/paths.ts';
import type { HeadTag } from '../../../shared/types/head.ts';
import { isCodeType } from '../../util/html.ts';
import { startTags, type StartTag } from './start-tags.ts';

/** A tag that React moved to the start of the markup, since it belongs in the head. */
export interface HoistedTag extends HeadTag {
  html: string;
  text: string;
}

/** What a prerendered page holds. */
export interface Scan {
  hoisted: HoistedTag[];
  /** The markup after the hoisted tags. */
  body: string;
  anchors: string[];
  /** The `href` of links to other pages and files of the site. */
  hrefs: Set<string>;
  /** The `src` of images and other files of the site. */
  sources: Set<string>;
  /** The indexes of the prose strings that were rendered. */
  prose: Set<number>;
  hasInlineScript: boolean;
}

function isHoistable({ tagName, attributes }: StartTag): boolean {
  if (tagName === 'script') return 'async' in attributes && 'src' in attributes;
  if (tagName === 'style') return 'data-precedence' in attributes;
  return ['title', 'meta', 'link'].includes(tagName);
}

/** A URL that is empty, or only a query or a hash, stays on its page. */
const isWithinSite = (url: string): boolean => /^[^#?\s]/.test(url) && !isExternal(url);

function noteElement(scan: Scan, { tagName, attributes, text }: StartTag): void {
  const { id, name, href = '', src = '', 'data-prose': prose } = attributes;
  if (id !== undefined) scan.anchors.push(id);
  if (prose !== undefined) scan.prose.add(Number(prose));
  if (isWithinSite(src)) scan.sources.add(src);
  if (tagName === 'script' && !src && text.trim() && isCodeType(attributes.type)) scan.hasInlineScript = true;
  if (tagName !== 'a') return;
  if (name !== undefined) scan.anchors.push(name);
  if (isWithinSite(href) && !('data-unchecked' in attributes)) scan.hrefs.add(href);
}

export function scanMarkup(markup: string): Scan {
  const scan: Scan = {
    hoisted: [],
    body: '',
    anchors: [],
    hrefs: new Set(),
    sources: new Set(),
    prose: new Set(),
    hasInlineScript: false,
  };
  let bodyStart = 0;
  for (const tag of startTags(markup)) {
    noteElement(scan, tag);
    if (tag.start !== bodyStart || !isHoistable(tag)) continue;
    scan.hoisted.push({ ...tag, html: markup.slice(tag.start, tag.end) });
    bodyStart = tag.end;
  }
  return { ...scan, body: markup.slice(bodyStart) };
}
