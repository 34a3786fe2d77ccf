import { blocks, bullets, markdownLines, splitLead } from '../markdown.ts';
import { ENGLISH, type Word } from '../words.ts';
import type { TypePage } from './catalog.ts';
import { sectionHeading, type Context } from './context.ts';
import { declarations, warnings } from './declarations.ts';
import { details, exampleText, memberSections } from './members.ts';
import { slugOf } from './names.ts';
import type { Placement } from './outline.ts';
import { overviewSections } from './overview.ts';
import { withLinks } from './references.ts';
import { mergeText, typeSummary } from './text.ts';
import { typeFacts } from './type-facts.ts';

/** The two headings that an overlay shares with generated pages follow the locale as those do. */
function withLocalHeadings(context: Context, page: TypePage, sections: string): string {
  if (!context.isForeign) return sections;
  const lines = markdownLines(sections).map(({ text, fenced }) => {
    const word = (['example', 'seeAlso'] as const).find((candidate) => text === `## ${ENGLISH[candidate]}`);
    const isFree = word && !page.groups.some(({ anchor }) => anchor === slugOf(ENGLISH[word]));
    return isFree && !fenced ? sectionHeading(context, page, word) : text;
  });
  return lines.join('\n');
}

function bodyOf(context: Context, page: TypePage): string {
  const { type } = page;
  const { file: overlay, written } = context.overlays.get(page)!;
  const text = mergeText(type.docs, written.intro);
  const moreSummary = overlay?.summary ? '' : splitLead(type.docs?.summary).rest;
  const ownTitles = (`${written.before}\n${written.after}`.match(/^## .*/gm) ?? []).map((line) =>
    line.slice(3).trim().toLowerCase(),
  );
  function unlessWritten(word: Word, content: string | undefined): string {
    const titles = [ENGLISH[word], context.text(word)].map((title) => title.toLowerCase());
    const isWritten = ownTitles.some((own) => titles.some((title) => own.startsWith(title)));
    return content && !isWritten ? blocks(sectionHeading(context, page, word), content) : '';
  }

  return blocks(
    typeSummary(context, page),
    declarations(context, type),
    typeFacts(context, page),
    warnings(context, type),
    written.intro.summary ?? blocks(moreSummary, text.remarks),
    details(context, [type], text),
    unlessWritten('example', type.docs?.example && exampleText(context, type.docs.example)),
    withLocalHeadings(context, page, written.before),
    ...overviewSections(context, page),
    ...memberSections(context, page),
    withLocalHeadings(context, page, written.after),
    unlessWritten('seeAlso', text.seeAlso && bullets(text.seeAlso)),
  );
}

export function typePage(context: Context, page: TypePage, { parent, section, position }: Placement) {
  const { type, stem } = page;
  const name = type.name.replace(/<[^>]*>/g, '');
  const fallback = context.text('typeDescription', { name: type.name, namespace: type.namespace || type.assembly });
  const needsNamespace = stem === type.id && type.namespace && !parent?.endsWith('.namespace');
  const frontMatter = {
    title: type.name,
    slug: `/${context.options.path}/${type.id.toLowerCase()}`,
    description: typeSummary(context, page) ? undefined : fallback,
    sidebar_label: needsNamespace ? `${type.name} (${type.namespace})` : undefined,
    sidebar_parent: parent,
    sidebar_section: section && context.text(section),
    sidebar_position: position,
    search: {
      reference: true,
      names: [...new Set([name, type.usage ? name.replace(/Attribute$/, '') : name, type.id.replace(/-\d+/g, '')])],
    },
  };
  return { frontMatter, body: withLinks(context.catalog, bodyOf(context, page)) };
}
