import { Parser } from 'htmlparser2';
import { isExternal } from '../shared/paths.ts';
import type { HeadTag } from '../types/head.ts';
import { isCodeType } from '../util/html.ts';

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
  /** Those of links to other pages and files of the site. */
  hrefs: Set<string>;
  /** The `src` of images and other files of the site. */
  sources: Set<string>;
  /** The indexes of the prose strings that were rendered. */
  prose: Set<number>;
  hasInlineScript: boolean;
}

type Attributes = Record<string, string>;

function isHoistable(tagName: string, attributes: Attributes): boolean {
  if (tagName === 'script') return 'async' in attributes && 'src' in attributes;
  if (tagName === 'style') return 'data-precedence' in attributes;
  return ['title', 'meta', 'link'].includes(tagName);
}

const isWithinSite = (url: string): boolean => /^[^#?\s]/.test(url) && !isExternal(url);

function noteElement(scan: Scan, tagName: string, attributes: Attributes): void {
  const { id, name, href = '', src = '', 'data-prose': prose } = attributes;
  if (id !== undefined) scan.anchors.push(id);
  if (prose !== undefined) scan.prose.add(Number(prose));
  if (isWithinSite(src)) scan.sources.add(src);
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
  let hoisting: HoistedTag | undefined;
  let isInScript = false;
  const parser = new Parser({
    onopentag(tagName, attributes) {
      if (parser.startIndex === bodyStart && isHoistable(tagName, attributes)) {
        hoisting = { tagName, attributes, html: '', text: '' };
      }
      isInScript = tagName === 'script' && !('src' in attributes) && isCodeType(attributes.type);
      noteElement(scan, tagName, attributes);
    },
    ontext(text) {
      if (hoisting) hoisting.text += text;
      if (isInScript && text.trim()) scan.hasInlineScript = true;
    },
    onclosetag() {
      isInScript = false;
      if (!hoisting) return;
      const end = parser.endIndex + 1;
      scan.hoisted.push({ ...hoisting, html: markup.slice(bodyStart, end) });
      bodyStart = end;
      hoisting = undefined;
    },
  });
  parser.end(markup);
  return { ...scan, body: markup.slice(bodyStart) };
}
