import { code, splitLead } from '../markdown.ts';
import type { TypePage } from './catalog.ts';
import { overlayOf, type Reference } from './context.ts';
import type { OverlayText } from './overlay-text.ts';
import type { ApiMember, Docs } from './types.ts';

export type FullText = Docs & OverlayText;

/** Each later text wins, part by part. A summary from an overlay also takes the place of remarks and examples. */
export function mergeText(docs: Docs | undefined, ...overlays: (OverlayText | undefined)[]): FullText {
  let merged: FullText = docs ?? {};
  for (const overlay of overlays) {
    const kept = overlay?.summary ? { ...merged, remarks: undefined, example: undefined } : merged;
    const parameters = { ...merged.parameters, ...overlay?.parameters };
    const typeParameters = { ...merged.typeParameters, ...overlay?.typeParameters };
    merged = { ...kept, ...overlay, parameters, typeParameters };
  }
  return merged;
}

/** Returns what an overlay says of all the overloads of a member. */
export function sharedText(reference: Reference, page: TypePage, name: string): OverlayText | undefined {
  const group = page.groups.find((candidate) => candidate.name === name);
  return group && overlayOf(reference, page).written.members.get(group);
}

export function memberText(reference: Reference, page: TypePage, member: ApiMember): FullText {
  const own = overlayOf(reference, page).written.members.get(member);
  const defaultValue = member.default ? { default: code(member.default) } : {};
  return mergeText(member.docs, defaultValue, sharedText(reference, page, member.name), own);
}

/** The first paragraph of a type's page. */
export const typeSummary = (reference: Reference, page: TypePage): string =>
  overlayOf(reference, page).file?.summary || splitLead(page.type.docs?.summary).lead;
