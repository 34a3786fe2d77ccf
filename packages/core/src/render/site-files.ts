import type { Project } from '../config/load-project.ts';
import type { OwnedRoute, SiteContent } from '../content/collect.ts';
import { dataFile, htmlFile } from '../content/output-paths.ts';
import type { PageSummary } from '../pages/compile.ts';
import type { RedirectData } from '../shared/page-data.ts';
import type { OutputFile } from '../types/route.ts';
import { escapeHtml } from '../util/html.ts';
import { redirectDocument } from './document.ts';

function sitemap({ site }: Project, routes: OwnedRoute[]): OutputFile {
  const urls = routes.map(({ path, lastModified }) => {
    const date = lastModified ? `<lastmod>${escapeHtml(lastModified)}</lastmod>` : '';
    return `<url><loc>${escapeHtml(site.url + path)}</loc>${date}</url>\n`;
  });
  const start =
    '<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n';
  return { path: 'sitemap.xml', content: `${start}${urls.join('')}</urlset>\n` };
}

/** The files that belong to no page, and need no page compiled. */
export function siteFiles(project: Project, content: SiteContent): OutputFile[] {
  const { info, config } = project;
  const redirects = [...content.redirects.values()].flatMap((redirect) => [
    { path: htmlFile(info, redirect.from), content: redirectDocument(info, redirect) },
    { path: dataFile(info, redirect.from), content: JSON.stringify({ redirect: redirect.to } satisfies RedirectData) },
  ]);
  const listed = [...content.routes.values()].filter((route) => !route.noIndex);
  return [...redirects, ...content.files, ...(config.noIndex ? [] : [sitemap(project, listed)])];
}

/** What the plugins make of all the pages' digests. */
export async function finishedFiles(
  { config, site }: Project,
  content: SiteContent,
  summaries: Map<OwnedRoute, PageSummary>,
): Promise<OutputFile[]> {
  const files = [];
  for (const { name, finish } of config.plugins) {
    if (!finish) continue;
    const pages = [...content.routes.values()].map((route) => ({
      route,
      data: summaries.get(route)?.digests[route.locale]?.[name],
    }));
    files.push(await finish(pages, site));
  }
  return files.flat();
}
