// This runs in the browser, on each page that stands at one of DocFX's URLs.
import type { RedirectTarget } from './redirects.ts';

const { to, anchors } = JSON.parse(document.getElementById('target')!.textContent) as RedirectTarget;
const docfxAnchor = decodeURIComponent(location.hash.slice(1));
const anchor = new Map(anchors).get(docfxAnchor);
location.replace(anchor ? `${to}#${anchor}` : to);
