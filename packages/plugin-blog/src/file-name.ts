const DATE = /(?<year>\d{4})[-/](?<month>\d\d?)[-/](?<day>\d\d?)(?!\d)/;
const DATED = new RegExp(`^(?<folder>.*)${DATE.source}[-/]?(?<rest>.*)$`);

/** `2024-05-01-hello.md`, `2024/05/01/hello.md` and `2024-05-01-hello/index.md` all give `2024/05/01/hello`. */
export function readFileName(name: string): { slug: string; title: string; date?: string } {
  const stem = name.normalize().replace(/(\/index)?\.mdx?$/i, '');
  const parts = DATED.exec(stem)?.groups;
  if (!parts) return { slug: stem, title: stem };
  const { folder = '', year = '', month = '', day = '', rest = '' } = parts;
  return {
    slug: `${year}/${month}/${day}/${folder}${rest}`.replace(/\/$/, ''),
    title: rest || stem,
    date: `${year}-${month}-${day}`,
  };
}
