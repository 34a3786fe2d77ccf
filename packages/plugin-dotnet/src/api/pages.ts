import path from 'node:path';
import type { Problem } from '@mapdocs/core';
import type { VirtualFile } from '@mapdocs/plugin-docs';
import { readPart } from '../library.ts';
import { blocks, bullets, code, facts } from '../markdown.ts';
import { readOverlay, virtualPage, type Generated } from '../overlay.ts';
import { didYouMean, docsFolder, error, filesIn, type Workspace } from '../workspace.ts';
import { readApiOverlay } from './api-overlay.ts';
import { catalogOf, type Catalog, type TypePage } from './catalog.ts';
import { details, memberSections, mergeText, obsoleteNote, sectionHeading } from './members.ts';
import { firstId, signatureBlock, typeLink, withLinks } from './references.ts';
import type { ApiType } from './types.ts';

const toWords = (name: string): string => name.replace(/\B[A-Z]/g, ' $&').toLowerCase();

function typeFacts(catalog: Catalog, type: ApiType, targets = type.usage?.targets): string {
  const links = (names: string[] = [], separator = ', '): string =>
    names.map((name) => typeLink(catalog, name)).join(separator);
  const children = [...catalog.values()]
    .map((page) => page.type)
    .filter(({ bases = [], interfaces = [] }) =>
      [...bases.slice(-1), ...interfaces].some((name) => firstId(name) === type.id),
    );
  return facts({
    Namespace: type.namespace && code(type.namespace),
    Assembly: type.assembly !== type.namespace && code(type.assembly),
    'Applies to': targets
      ?.map(toWords)
      .join(', ')
      .replace(/^./, (first) => first.toUpperCase()),
    Repeatable: type.usage && (type.usage.allowMultiple ? 'Yes' : 'No'),
    Inherited: type.usage && !type.usage.inherited && 'No',
    // The declaration shows the direct base already.
    Inheritance: (type.bases?.length ?? 0) > 1 && links([...type.bases!, type.name], ' → '),
    [type.kind === 'interface' ? 'Implemented by' : 'Derived types']: links(
      children.map(({ name, id }) => `«${name}|${id}»`),
    ),
  });
}

/** The id of a type, and of all that it derives from or implements. */
function lineage(catalog: Catalog, id: string): string[] {
  const { bases = [], interfaces = [] } = catalog.get(id)?.type ?? {};
  return [id, ...[...bases, ...interfaces].flatMap((name) => lineage(catalog, firstId(name)))];
}

/** Members that are documented on other pages: those of base types, and extension methods. */
function borrowedSections(catalog: Catalog, page: TypePage): string[] {
  const { type } = page;
  const listOf = (owner: TypePage, names: string[]): string[] =>
    names.length > 0
      ? [
          `From «${owner.type.name}|${owner.type.id}»: ${names.map((name) => `«${name}|${owner.type.id}#${name}»`).join(', ')}`,
        ]
      : [];
  const seen = new Set(page.groups.map(({ name }) => name));
  const parents = [...(type.bases ?? []).toReversed(), ...(type.kind === 'interface' ? (type.interfaces ?? []) : [])];
  const inherited = parents
    .flatMap((name) => catalog.get(firstId(name)) ?? [])
    .flatMap((parent) => {
      const groups = parent.groups.filter(
        ({ kind, name }) => kind !== 'constructor' && !seen.has(name) && seen.add(name),
      );
      return listOf(
        parent,
        groups.map(({ name }) => name),
      );
    });
  const family = lineage(catalog, type.id);
  const extensions = [...catalog.values()].flatMap((owner) => {
    const groups = owner.groups.filter(({ overloads }) =>
      overloads.some((member) => member.extends && family.includes(member.extends)),
    );
    return listOf(
      owner,
      groups.map(({ name }) => name),
    );
  });
  return Object.entries({ 'Inherited members': inherited, 'Extension methods': extensions }).map(([title, lists]) =>
    lists.length > 0 ? blocks(sectionHeading(page, title), ...lists) : '',
  );
}

function typePage(
  workspace: Workspace,
  folder: string,
  page: TypePage,
  position: number,
  problems: Problem[],
): VirtualFile {
  const catalog = catalogOf(readPart(workspace, 'api'));
  const { type, stem } = page;
  const overlay = readOverlay(workspace, `${folder}/${stem}`, problems);
  const written = readApiOverlay(page, overlay, problems);
  const text = mergeText(type.docs, written.intro);
  const [first = '', ...more] = type.docs?.summary?.split('\n\n') ?? [];
  const summary = overlay?.summary || first;
  const sections = `${written.before}\n${written.after}`;
  const unlessWritten = (title: string, content: string | undefined) =>
    content && !new RegExp(`^## +${title}`, 'im').test(sections) && blocks(sectionHeading(page, title), content);

  const body = blocks(
    summary,
    signatureBlock(catalog, [type.declaration]),
    typeFacts(catalog, type, written.targets),
    obsoleteNote(type),
    written.intro.summary ?? blocks(...(overlay?.summary ? [] : more), text.remarks),
    details([type], text),
    unlessWritten('Example', type.docs?.example),
    written.before,
    ...memberSections(catalog, page, written),
    ...borrowedSections(catalog, page),
    written.after,
    unlessWritten('See also', text.seeAlso && bullets(text.seeAlso)),
  );
  const name = type.name.replace(/<[^>]*>/g, '');
  const frontMatter = {
    title: type.name,
    slug: `/${folder}/${type.id.toLowerCase()}`,
    description: summary ? undefined : `The ${type.kind} ${type.name} in ${type.namespace || type.assembly}.`,
    sidebar_label: stem === type.id && type.namespace ? `${type.name} (${type.namespace})` : undefined,
    sidebar_position: position,
    search: {
      reference: true,
      names: [...new Set([name, type.usage ? name.replace(/Attribute$/, '') : name, type.id.replace(/-\d+/g, '')])],
    },
  };
  return virtualPage(`${folder}/${stem}`, overlay, frontMatter, withLinks(catalog, body));
}

/** A file that is named like a type, or lists members, is meant as an overlay. Any other is an ordinary page. */
function strayOverlays(workspace: Workspace, files: string[], catalog: Catalog): Problem[] {
  const names = [...catalog.values()].map(({ stem }) => `${stem}.md`);
  return files.flatMap((file) => {
    const name = path.basename(file);
    const isOverlay = /^[A-Z].*[a-z].*\./.test(name) || /^## +Members\s*$/m.test(workspace.read(file) ?? '');
    if (names.includes(name) || !isOverlay) return [];
    const remedy = didYouMean(name, names, 'Remove the file, or give an ordinary page a name in lower case.');
    return error('This overlay is for a type that the library does not have.', remedy, { file, line: 1 });
  });
}

export function apiPages(workspace: Workspace): Generated {
  const { api } = workspace.options;
  const catalog = catalogOf(readPart(workspace, 'api'));
  if (!api || catalog.size === 0) return { files: [], problems: [] };
  const folder = path.join(docsFolder(workspace), api.path);
  const real = filesIn(folder, /./).filter((file) => path.dirname(file) === folder);
  const problems = strayOverlays(
    workspace,
    real.filter((file) => /\.mdx?$/.test(file)),
    catalog,
  );
  const files = [...catalog.values()].map((page, index) => typePage(workspace, api.path, page, index + 1, problems));
  if (!real.some((file) => /^(_category_|index|readme)\./i.test(path.basename(file)))) {
    const category = { label: 'API', link: { type: 'generated-index', title: 'API reference' } };
    files.push({ path: `${api.path}/_category_.json`, text: JSON.stringify(category) });
  }
  return { files, problems };
}
