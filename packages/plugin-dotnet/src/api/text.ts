import { code, splitLead } from '../markdown.ts';
import type { Text } from './api-overlay.ts';
import type { TypePage } from './catalog.ts';
import type { Reference } from './context.ts';
import type { ApiMember, Docs } from './types.ts';

export type FullText = Docs & Text;

/** Each later text wins, part by part. A summary from an overlay also takes the place of remarks and examples. */
export function mergeText(docs: Docs | undefined, ...overlays: (Text | undefined)[]): FullText {
  return overlays.reduce<FullText>(
    (under, over) => ({
      ...under,
      ...(over?.summary && { remarks: undefined, example: undefined }),
      ...over,
      parameters: { ...under.parameters, ...over?.parameters },
      typeParameters: { ...under.typeParameters, ...over?.typeParameters },
    }),
    docs ?? {},
  );
}

/** What an overlay says of all the overloads of a member. */
export function sharedText({ overlays }: Reference, page: TypePage, name: string): Text | undefined {
  const group = page.groups.find((candidate) => candidate.name === name)!;
  return overlays.get(page)!.written.members.get(group);
}

export function memberText(reference: Reference, page: TypePage, member: ApiMember): FullText {
  const own = reference.overlays.get(page)!.written.members.get(member);
  const found = member.default ? { default: code(member.default) } : {};
  return mergeText(member.docs, found, sharedText(reference, page, member.name), own);
}

/** The first paragraph of a type's page. */
export const typeSummary = ({ overlays }: Reference, page: TypePage): string =>
  overlays.get(page)!.file?.summary || splitLead(page.type.docs?.summary).lead;
