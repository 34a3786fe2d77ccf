import type { RedirectData } from '../../../shared/page-data.ts';
import type { OutputFile } from '../../../shared/types/route.ts';
import { escapeHtml } from '../../util/html.ts';
import type { Project } from '../1-config/load-project.ts';
import type { OwnedRoute, SiteContent } from '../2-routes/collect.ts';
import { dataFile, htmlFile } from '../2-routes/output-paths.ts';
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

/** The files that belong to no page. `unlisted` are the routes whose HTML asks not to be indexed. */
export function siteFiles(project: Project, content: SiteContent, unlisted = new Set<OwnedRoute>()): OutputFile[] {
  const { info, config } = project;
  const redirects = [...content.redirects.values()].flatMap((redirect) => [
    { path: htmlFile(info, redirect.from), content: redirectDocument(project, redirect) },
    { path: dataFile(info, redirect.from), content: JSON.stringify({ redirect: redirect.to } satisfies RedirectData) },
  ]);
  const listed = [...content.routes.values()].filter((route) => !route.noIndex && !unlisted.has(route));
  return [...redirects, ...content.files, ...(config.noIndex ? [] : [sitemap(project, listed)])];
}
