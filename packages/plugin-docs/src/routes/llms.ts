import type { OutputFile, Route, Site } from '@mapdocs/core';

const oneLine = (text: string): string => text.replace(/\s+/g, ' ').replace(/[\\[\]<]/g, '\\$&');

/** An `llms.txt` for each locale, which lists the Markdown copies of the latest version's pages. */
export function llmsFiles(routes: Route[], site: Site): OutputFile[] {
  return site.locales.map(({ name: locale }) => {
    const root = site.href('/', locale);
    const sections = new Map<string, string[]>();
    for (const { props, title, description, trail, layout, versionPath, noIndex } of routes) {
      if (versionPath !== root || noIndex || typeof props.markdownUrl !== 'string') continue;
      const url = site.url + props.markdownUrl.replaceAll('(', '%28').replaceAll(')', '%29');
      const name = trail?.[0] ?? (layout === 'doc' ? 'Docs' : 'Pages');
      const lines = sections.get(name) ?? sections.set(name, []).get(name)!;
      lines.push(`- [${oneLine(title)}](${url})${description ? `: ${oneLine(description)}` : ''}`);
    }
    const blocks = [
      `# ${oneLine(site.title)}`,
      ...(site.tagline ? [`> ${oneLine(site.tagline)}`] : []),
      ...[...sections].flatMap(([name, lines]) => [`## ${oneLine(name)}`, lines.join('\n')]),
    ];
    return { path: `${root.slice(site.baseUrl.length)}llms.txt`, content: `${blocks.join('\n\n')}\n` };
  });
}
