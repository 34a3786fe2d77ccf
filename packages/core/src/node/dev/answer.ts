import fs from 'node:fs';
import { staticDir, type OwnedRoute } from '../steps/2-routes/collect.ts';
import { fileAt, pathKey } from '../steps/2-routes/output-paths.ts';
import { fileWithin } from '../serve/file-within.ts';
import { isFilePath, localeOf, localeRoot } from '../../shared/paths.ts';
import type { Problem } from '../../shared/types/problem.ts';
import type { OutputFile } from '../../shared/types/route.ts';
import type { Snapshot } from './snapshot.ts';

export interface Answer {
  status: number;
  /** Absent for a redirect, and for a page that cannot be rendered. */
  file?: OutputFile;
  location?: string;
  problems?: Problem[];
  /** The URL of a page's stylesheet. */
  stylesheet?: string;
}

async function pageAnswer(snapshot: Snapshot, route: OwnedRoute, status: number, name?: string): Promise<Answer> {
  const { files, problems, style } = await snapshot.page(route);
  // As text, since the server adds its script to a page.
  const html = files[0] && { path: files[0].path, content: Buffer.from(files[0].content).toString() };
  const file = name ? files.find(({ path }) => path === name) : html;
  if (!file) return { status: files.length > 0 ? 404 : 500, problems };
  const stylesheet = style && 'file' in style ? snapshot.session.project.site.baseUrl + style.file : undefined;
  return { status, file, problems, stylesheet };
}

/** Browsers ask for these by themselves. */
const PROBE = /^(favicon\.ico|apple-touch-icon.*|\.well-known\/appspecific\/.*|.*\.map)$/;

/** What a build would have at this path. `movedTo` is where the page that was here has gone. */
export async function answer(snapshot: Snapshot, pathname: string, movedTo?: string): Promise<Answer> {
  const { content, session } = snapshot;
  const { site } = session.project;
  if (!pathname.startsWith(site.baseUrl)) return { status: 302, location: site.baseUrl };
  const name = fileAt(site, pathname);
  const found = (body: OutputFile['content'], path = name): Answer => ({ status: 200, file: { path, content: body } });

  const route = content.routes.get(pathKey(pathname));
  const redirect = content.redirects.get(pathname) ?? content.redirects.get(pathKey(pathname));
  if (route && !redirect)
    return route.path === pathname ? pageAnswer(snapshot, route, 200) : { status: 302, location: route.path };
  if (redirect) return { status: 302, location: redirect.to };

  const dataOf = /^page-data(.*)\.json$/s.exec(pathname.slice(site.baseUrl.length))?.[1];
  const dataRoute = dataOf !== undefined && content.routes.get(pathKey(site.baseUrl.slice(0, -1) + dataOf));
  if (dataRoute) return pageAnswer(snapshot, dataRoute, 200, name);

  const file = session.assets.get(name) ?? fileWithin(staticDir(site), name.replace(/\/$/, '/index.html'));
  if (file) return found(fs.readFileSync(file), file);
  const generated = snapshot.siteFile(name) ?? snapshot.pageFile(name);
  if (generated !== undefined) return found(generated);
  const original = isFilePath(name) && snapshot.routeOfCopy(pathname);
  if (original) return pageAnswer(snapshot, original, 200, name);

  if (movedTo && content.routes.has(pathKey(movedTo))) return { status: 302, location: movedTo };
  if (dataOf !== undefined || PROBE.test(name)) return { status: 404 };

  // This comes last, since it needs every page compiled.
  const finished = await snapshot.finishedFiles();
  const finishedName = [name, `${name}index.html`, `${name}.html`].find((other) => finished.has(other));
  if (finishedName !== undefined) return found(finished.get(finishedName)!, finishedName);
  if (isFilePath(name)) return { status: 404 };
  const notFound = `${localeRoot(site, localeOf(site, pathname))}404.html`;
  return pageAnswer(snapshot, content.routes.get(notFound) ?? content.routes.get(pathKey(notFound))!, 404);
}
