import path from 'node:path';
import type { OutputFile, Site } from '@mapdocs/core';
import type { Catalog } from '../api/catalog.ts';
import { uidsOf } from './uids.ts';

const SCRIPT_FILE = 'assets/docfx-redirect.js';
const SCRIPT = `const { to, anchors } = JSON.parse(document.getElementById('target').textContent);
const anchor = new Map(anchors).get(decodeURIComponent(location.hash.slice(1)));
location.replace(anchor ? to + '#' + anchor : to);
`;

const html = (text: string): string => text.replace(/[&<>"]/g, (char) => `&#${char.charCodeAt(0)};`);

/** The script carries a member's anchor over. Without it, the reader arrives at the top of the page. */
function redirectPage({ url, baseUrl }: Site, title: string, to: string, anchors: [string, string][]): string {
  return `<!doctype html>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="script-src 'self'; object-src 'none'; base-uri 'self'">
<title>${html(title)}</title>
<link rel="canonical" href="${html(url + to)}">
<script type="application/json" id="target">${JSON.stringify({ to, anchors }).replaceAll('<', '\\u003c')}</script>
<script src="${html(baseUrl + SCRIPT_FILE)}"></script>
<noscript><meta http-equiv="refresh" content="0; url=${html(to)}"></noscript>
<a href="${html(to)}">${html(title)}</a>
`;
}

/** A file at DocFX's URL of each namespace and type, such as `api/Acme.Pair-2.html`. */
export function docfxRedirects(
  site: Site,
  folder: string,
  catalog: Catalog,
  pathOf: (stem: string) => string | undefined,
): OutputFile[] {
  const pages = new Map<string, { uid: string; title: string; anchors: [string, string][] }>();
  // A page's own uid comes before those of its members.
  for (const [uid, { stem, anchor, fullName }] of uidsOf(catalog)) {
    if (anchor) pages.get(stem)!.anchors.push([uid.replace(/[^\p{L}\d]/gu, '_'), anchor]);
    else pages.set(stem, { uid, title: fullName, anchors: [] });
  }
  const files = [...pages].flatMap(([stem, { uid, title, anchors }]) => {
    const to = pathOf(stem);
    const file = path.posix.join('.', folder, `${uid.replaceAll('`', '-')}.html`);
    // Where case does not count, this would overwrite the page itself.
    const isThePage = `${site.baseUrl}${file}`.toLowerCase() === `${to}.html`.toLowerCase();
    return to && !isThePage ? { path: file, content: redirectPage(site, title, to, anchors) } : [];
  });
  return [...files, { path: SCRIPT_FILE, content: SCRIPT }];
}
