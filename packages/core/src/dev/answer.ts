import fs from 'node:fs';
import { staticDir, type OwnedRoute } from '../content/collect.ts';
import { fileAt, pathKey } from '../content/output-paths.ts';
import { fileWithin } from '../serve/file-within.ts';
import { isFilePath, localeOf, localeRoot } from '../shared/paths.ts';
import type { Problem } from '../types/problem.ts';
import type { OutputFile } from '../types/route.ts';
import type { Snapshot } from './snapshot.ts';

export interface Answer {
  status: number;
  /** Absent for a redirect, and for a page that cannot be rendered. */
  file?: OutputFile;
  location?: string;
  problems?: Problem[];
}

async function pageAnswer(snapshot: Snapshot, route: OwnedRoute, status: number, name?: string): Promise<Answer> {
  const { files, problems } = await snapshot.page(route);
  // As text, since the server adds its script to a page.
  const html = files[0] && { path: files[0].path, content: Buffer.from(files[0].content).toString() };
  const file = name ? files.find(({ path }) => path === name) : html;
  return { status: file ? status : files.length > 0 ? 404 : 500, file, problems };
}

/** What a build would have at this path. */
export async function answer(snapshot: Snapshot, pathname: string): Promise<Answer> {
  const { content, session } = snapshot;
  const { site } = session.project;
  if (!pathname.startsWith(site.baseUrl)) return { status: 302, location: site.baseUrl };
  const name = fileAt(site, pathname);
  const found = (body: OutputFile['content'], path = name): Answer => ({ status: 200, file: { path, content: body } });

  const route = content.routes.get(pathKey(pathname));
  if (route) return route.path === pathname ? pageAnswer(snapshot, route, 200) : { status: 302, location: route.path };
  const redirect = content.redirects.get(pathKey(pathname));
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

  // The rest needs every page compiled, which a mistyped URL or a browser's own probe should not set off.
  const mayBeFinished =
    dataOf === undefined && /^[^.].*\.\w+$/.test(name) && !/\.(html|ico|png|jpe?g|svg|map)$/.test(name);
  const finished = mayBeFinished ? await snapshot.finishedFile(name) : undefined;
  if (finished !== undefined) return found(finished);
  if (isFilePath(name)) return { status: 404 };
  const notFound = `${localeRoot(site, localeOf(site, pathname))}404.html`;
  return pageAnswer(snapshot, content.routes.get(notFound) ?? content.routes.get(pathKey(notFound))!, 404);
}
