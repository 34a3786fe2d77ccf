import fs from 'node:fs';
import path from 'node:path';
import { hash, nearest } from '@mapdocs/core';
import { decodeUrl } from '../docs/slug.ts';
import { isFolder, MARKDOWN, relativeTo } from '../source/files.ts';
import type { Compilation, Place } from './compilation.ts';

const isExternal = (url: string): boolean => /^([a-z][a-z\d+.-]*:|\/\/)/i.test(url);

function split(url: string): [path: string, suffix: string] {
  const end = url.search(/[?#]|$/);
  return [url.slice(0, end).replaceAll('\\', '/'), url.slice(end)];
}

export function reportMissing(page: Compilation, what: string, target: string, place: Place): undefined {
  const [file = ''] = page.candidates(target, place.file);
  const folder = path.dirname(file);
  const match = isFolder(folder) ? nearest(path.basename(file), fs.readdirSync(folder).sort()) : undefined;
  const remedy = match
    ? `Did you mean "${target.replace(/[^/]*$/, () => match)}"?`
    : `It should be at ${relativeTo(page.context.site.dir, file)}.`;
  return page.error(place, `The ${what} "${target}" does not exist.`, remedy);
}

/** Copies a file to the output under a hashed name. */
export function addAsset(page: Compilation, file: string, bytes: Uint8Array): string {
  const { name, ext } = path.parse(file);
  const safe = (text: string) => text.replace(/[^\w.-]+/g, '-');
  const output = `assets/${safe(name).slice(0, 60)}-${hash(bytes).slice(0, 12)}${safe(ext).toLowerCase()}`;
  if (!page.assets.some((asset) => asset.path === output)) page.assets.push({ path: output, file });
  const token = page.addLink({ kind: 'asset', target: output });
  page.files.set(token, file);
  return token;
}

export function findAsset(page: Compilation, target: string, place: Place): string | undefined {
  const found = page.find(decodeUrl(target), place.file) ?? page.find(target, place.file);
  return found && addAsset(page, found.file, found.bytes);
}

/** Docusaurus's way to have a path neither checked nor changed, but for the base URL. */
function unchecked(page: Compilation, url: string): string | undefined {
  if (!url.startsWith('pathname://')) return isExternal(url) ? url : undefined;
  return page.addLink({ kind: 'url', target: url });
}

/** Core starts a file link from the page, so one in a partial is restated from there. */
function fromPage(page: Compilation, target: string, partial?: string): string {
  if (!partial || /^(\/|@site\/)/.test(target)) return target;
  if (!target.startsWith('.') && !page.find(decodeUrl(target), partial)) return target;
  const { file, address = '' } = page.source;
  const isBesideOriginal = !relativeTo(page.context.site.dir, partial).startsWith('i18n/');
  const folder = path.dirname(address && isBesideOriginal ? path.resolve(page.context.site.dir, address) : file);
  return path.posix.join(relativeTo(folder, path.dirname(partial)), target).replace(/^(?!\.\.\/)/, './');
}

/** What to write in place of a link's URL. A lenient link only warns when it is broken. */
export function linkTo(page: Compilation, url: string, place: Place, lenient?: boolean): string {
  const asTyped = unchecked(page, url);
  if (asTyped !== undefined || !url || url === '#') return asTyped ?? url;
  const [target, suffix] = split(url);
  if (MARKDOWN.test(target)) {
    return page.addLink({ kind: 'file', target: fromPage(page, target, place.file) + suffix, ...place, lenient });
  }
  // A dot does not make a file: `./acme.core.widget` is a page.
  const asset = /^(?!\/).*\.(?!html$)\w+$/.test(target) ? findAsset(page, target, place) : undefined;
  if (asset) return asset + encodeURI(decodeUrl(suffix)).replaceAll("'", '%27');
  if (target.startsWith('@site/')) return reportMissing(page, 'file', target, place) ?? url;
  return page.addLink({ kind: 'url', target: target + suffix, ...place, lenient });
}

/** What to write in place of the URL of an image or another medium. */
export function mediaAt(page: Compilation, url: string, place: Place, lenient?: boolean): string {
  const asTyped = unchecked(page, url);
  if (asTyped !== undefined) return asTyped;
  const [target, suffix] = split(url);
  if (!target) return page.error(place, 'This image has no path.', 'Put the path of a file in the parentheses.') ?? url;
  // A file in `static/` is in the output already, and other sites may link to it there.
  const published = path.join(page.context.site.dir, 'static', decodeUrl(target));
  const isPublished = target.startsWith('/') && page.context.readFile(published) !== undefined;
  const asset = isPublished ? undefined : findAsset(page, target, place);
  if (asset) return asset + encodeURI(decodeUrl(suffix).replace(/^[^#]*/, ''));
  if (!lenient && !target.startsWith('/')) return reportMissing(page, 'image', decodeUrl(target), place) ?? url;
  const token = page.addLink({ kind: 'url', target: target + suffix, ...place, lenient });
  if (isPublished) page.files.set(token, published);
  return token;
}
