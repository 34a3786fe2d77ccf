import path from 'node:path';
import type { Problem } from '@mapdocs/core';
import type { VirtualFile } from '@mapdocs/plugin-docs';
import { readOverlay, type Generated, type Overlay } from '../overlay.ts';
import { voicedPage, type Voice } from '../voice.ts';
import { didYouMean, docsFolder, error, type Workspace } from '../workspace.ts';
import { changesPage } from './changes-page.ts';
import { loadReference, type Context, type Reference } from './context.ts';
import { groupPage, namespacePage, overviewPage, OVERVIEW_TAG } from './listing-pages.ts';
import { outlineOf, type Outline } from './outline.ts';
import { filesInApiFolder, slugMaker } from './slugs.ts';
import { typePage } from './type-page.ts';

const CHANGES_STEM = 'api-changes';

type Draft = { frontMatter: object; body: string };

/** A page that lists types or changes. */
interface Listing {
  stem: string;
  slug: string;
  write(context: Context, overlay: Overlay | undefined): Draft;
}

/** In the order of the sidebar. */
function listingsOf(
  { options, catalog, releases }: Reference,
  { groups, namespaces }: Outline,
  files: string[],
): Listing[] {
  const slugFor = slugMaker(options.path, catalog, files);
  const ofNamespaces = namespaces.map((namespace): Listing => ({
    stem: namespace.stem,
    slug: slugFor(namespace.name, 'namespace'),
    write: (context, overlay) => namespacePage(context, namespace, overlay, groups.length > 0),
  }));
  const ofGroups = groups.map((group): Listing => ({
    stem: group.stem,
    slug: slugFor(group.slug, 'group'),
    write: (context, overlay) => groupPage(context, group, overlay),
  }));
  const changes =
    releases.length > 0 ? [{ stem: CHANGES_STEM, slug: slugFor('changes', 'list'), write: changesPage }] : [];
  return [...ofGroups, ...ofNamespaces, ...changes];
}

/** A file that is named like a type, or lists members, is meant as an overlay. Any other is an ordinary page. */
function strayOverlays({ workspace, options }: Reference, files: string[], stems: string[]): Problem[] {
  const names = new Set(stems.map((stem) => `${stem}.md`));
  return files.flatMap((name) => {
    if (names.has(name) || !/\.mdx?$/.test(name)) return [];
    const file = path.join(docsFolder(workspace), options.path, name);
    const isOverlay = /^[A-Z].*[a-z].*\./.test(name) || /^## +Members\s*$/m.test(workspace.read(file) ?? '');
    if (!isOverlay) return [];
    const otherwise =
      'Remove the file, or give an ordinary page a name in lower case. Name a type that the library hides in api.include.';
    return error('This overlay is for a type that the library does not have.', didYouMean(name, names, otherwise), {
      file,
      line: 1,
    });
  });
}

function categoryFile(folder: string, voices: Voice[]): VirtualFile {
  const textIn = ({ text }: Voice): string =>
    JSON.stringify({ label: 'API', link: { type: 'generated-index', title: text('apiReference') } });
  const localized = Object.fromEntries(voices.map((voice) => [voice.locale, textIn(voice)]));
  return { path: `${folder}/_category_.json`, text: textIn(voices[0]!), localized };
}

export function apiPages(workspace: Workspace, voices: Voice[]): Generated {
  const { api: options } = workspace.options;
  const problems: Problem[] = [];
  const reference = options && loadReference(workspace, options, problems);
  if (!options || !reference || reference.catalog.size === 0) return { files: [], problems };

  const real = filesInApiFolder(workspace, options.path);
  const outline = outlineOf(reference.catalog, options.groups, problems);
  const listings = listingsOf(reference, outline, real);
  const stems = [...reference.catalog.values(), ...listings].map(({ stem }) => stem);
  problems.push(...strayOverlays(reference, real, stems));

  const pageAt = (stem: string, overlay: Overlay | undefined, write: (context: Context) => Draft): VirtualFile =>
    voicedPage(voices, `${options.path}/${stem}`, overlay, (voice) => write({ ...reference, ...voice }));
  const files = [...outline.placements].map(([page, placement]) =>
    pageAt(page.stem, reference.overlays.get(page)!.file, (context) => typePage(context, page, placement)),
  );
  for (const [index, { stem, slug, write }] of listings.entries()) {
    const overlay = readOverlay(workspace, `${options.path}/${stem}`, problems);
    // Types have the positions from 1 on. Those with no namespace stand between the listings and the changes.
    const position = stem === CHANGES_STEM ? stems.length + 1 : (index + 1) / (listings.length + 1);
    files.push(
      pageAt(stem, overlay, (context) => {
        const { frontMatter, body } = write(context, overlay);
        return { frontMatter: { ...frontMatter, slug, sidebar_position: position }, body };
      }),
    );
  }

  const index = path.join(docsFolder(workspace), options.path, 'index.md');
  if (OVERVIEW_TAG.test(workspace.read(index) ?? '')) {
    const overlay = readOverlay(workspace, `${options.path}/index`, problems)!;
    files.push(pageAt('index', overlay, (context) => overviewPage(context, outline, overlay)));
  }
  if (!real.some((name) => /^(_category_|index|readme)\./i.test(name))) files.push(categoryFile(options.path, voices));
  return { files, problems };
}
