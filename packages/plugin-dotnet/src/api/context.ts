import type { Problem } from '@mapdocs/core';
import { readApi } from '../library.ts';
import type { ApiOptions } from '../options.ts';
import { readOverlay, type Overlay } from '../overlay.ts';
import type { Voice } from '../voice.ts';
import { ENGLISH, type Word } from '../words.ts';
import type { Workspace } from '../workspace.ts';
import { readApiOverlay, type ApiOverlay } from './api-overlay.ts';
import { catalogOf, type Catalog, type TypePage } from './catalog.ts';
import { slugOf } from './names.ts';
import { relate, type Relations } from './relations.ts';
import type { Api } from './types.ts';

/** All that the API pages are written from. A page shows what overlays say of other types too. */
export interface Reference extends Api {
  workspace: Workspace;
  options: ApiOptions;
  catalog: Catalog;
  relations: Relations;
  overlays: Map<TypePage, { file?: Overlay; written: ApiOverlay }>;
}

/** The reference, while it is written for one locale. */
export type Context = Reference & Voice;

export function loadReference(workspace: Workspace, options: ApiOptions, problems: Problem[]): Reference {
  const api = readApi(workspace);
  const catalog = catalogOf(api.api);
  const overlays: Reference['overlays'] = new Map();
  for (const page of catalog.values()) {
    const file = readOverlay(workspace, `${options.path}/${page.stem}`, problems);
    overlays.set(page, { file, written: readApiOverlay(page, file, problems) });
  }
  return { ...api, workspace, options, catalog, relations: relate(catalog), overlays };
}

/** Its anchor is English in every locale. A member called `Properties` keeps its own, and the section gives way. */
export function sectionHeading({ say }: Context, { groups }: TypePage, word: Word): string {
  const id = slugOf(ENGLISH[word]);
  return `## ${say(word)} {#${groups.some(({ anchor }) => anchor === id) ? `${id}-section` : id}}`;
}
