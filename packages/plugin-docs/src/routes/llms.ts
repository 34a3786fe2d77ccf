import type { OutputFile, Route, Site } from '@mapdocs/core';
import { getOrCreate } from '../collections.ts';

const asMarkdown = (text: string): string => text.replace(/\s+/g, ' ').replace(/[\\[\]<]/g, '\\$&');

/** Writes an `llms.txt` for each locale, which lists the Markdown copies of the latest version's pages. */
export function llmsFiles(pages: { route: Route }[], site: Site): OutputFile[] {
  return site.locales.map(({ name: locale }) => {
    const root = site.href('/', locale);
    const sections = new Map<string, string[]>();
    for (const { route } of pages) {
      const { props, title, description, trail, layout, versionPath, noIndex } = route;
      if (versionPath !== root || noIndex || typeof props.markdownUrl !== 'string') continue;
      const url = site.url + props.markdownUrl.replaceAll('(', '%28').replaceAll(')', '%29');
      const name = trail?.[0] ?? (layout === 'doc' ? 'Docs' : 'Pages');
      const lines = getOrCreate(sections, name, () => []);
      lines.push(`- [${asMarkdown(title)}](${url})${description ? `: ${asMarkdown(description)}` : ''}`);
    }
    const blocks = [
      `# ${asMarkdown(site.title)}`,
      ...(site.tagline ? [`> ${asMarkdown(site.tagline)}`] : []),
      ...[...sections].flatMap(([name, lines]) => [`## ${asMarkdown(name)}`, lines.join('\n')]),
    ];
    return { path: `${root.slice(site.baseUrl.length)}llms.txt`, content: `${blocks.join('\n\n')}\n` };
  });
}
