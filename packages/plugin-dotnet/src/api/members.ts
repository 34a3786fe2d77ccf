import { blocks, code, escape, facts } from '../markdown.ts';
import type { ApiOverlay, Text } from './api-overlay.ts';
import type { Catalog, MemberGroup, TypePage } from './catalog.ts';
import { signatureBlock } from './references.ts';
import type { ApiMember, Declared, Docs } from './types.ts';

const SECTIONS: Record<ApiMember['kind'], string> = {
  constructor: 'Constructors',
  value: 'Values',
  field: 'Fields',
  property: 'Properties',
  method: 'Methods',
  event: 'Events',
  operator: 'Operators',
};

/** A member called `Properties` keeps its anchor, and the section gives way. */
export function sectionHeading({ groups }: TypePage, title: string): string {
  const id = title.toLowerCase().replaceAll(' ', '-');
  return groups.some(({ anchor }) => anchor === id) ? `## ${title} {#${id}-section}` : `## ${title}`;
}

export const obsoleteNote = ({ obsolete }: Pick<Declared, 'obsolete'>): string | false =>
  obsolete !== undefined && `:::warning[Obsolete]\n\n${escape(obsolete) || 'Do not use this in new code.'}\n\n:::`;

/** Each later text wins, part by part. A summary from an overlay also takes the place of remarks and examples. */
export function mergeText(docs: Docs | undefined, ...overlays: (Text | undefined)[]): Docs & Text {
  return overlays.reduce<Docs & Text>(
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

/** The facts under a declaration's text. */
export function details(subjects: Declared[], text: Docs & Text): string {
  function described(key: 'parameters' | 'typeParameters'): Record<string, string | undefined> {
    const descriptions = new Map(Object.entries(text[key] ?? {}));
    const names = new Set(subjects.flatMap((subject) => subject[key] ?? []));
    return Object.fromEntries([...names].map((name) => [code(name), descriptions.get(name)]));
  }
  return facts({
    ...described('typeParameters'),
    ...described('parameters'),
    [subjects[0]!.declaration.endsWith('}') ? 'Value' : 'Returns']: text.returns,
    Default: text.default,
    Throws: text.exceptions?.join('\n\n'),
  });
}

function groupText(catalog: Catalog, group: MemberGroup, overlay: ApiOverlay): string {
  const shared = overlay.members.get(group);
  // Overloads of which the same is said share one block.
  const alike = new Map<string, { members: ApiMember[]; text: Docs & Text }>();
  for (const member of group.overloads) {
    const text = mergeText(
      member.docs,
      member.default ? { default: code(member.default) } : {},
      shared,
      overlay.members.get(member),
    );
    const key = JSON.stringify([text, member.obsolete]);
    alike.set(key, { members: [...(alike.get(key)?.members ?? []), member], text });
  }
  // What is said of them all comes first, and once.
  const lead = alike.size > 1 && shared?.summary;
  const explained = new Set<string>();
  const parts = [...alike.values()].map(({ members, text }) => {
    const lists = details(members, text);
    const isNew = !shared || !explained.has(lists);
    explained.add(lists);
    return blocks(
      signatureBlock(
        catalog,
        members.map((member) => member.declaration),
      ),
      obsoleteNote(members[0]!),
      text.summary !== lead && text.summary,
      text.remarks,
      isNew && lists,
      text.example,
      text.seeAlso && `See also: ${text.seeAlso.join(', ')}`,
    );
  });
  return blocks(`### ${escape(group.name)} {#${group.anchor}}`, lead, ...parts);
}

export function memberSections(catalog: Catalog, page: TypePage, overlay: ApiOverlay): string[] {
  return Object.entries(SECTIONS).map(([kind, title]) => {
    const groups = page.groups.filter((group) => group.kind === kind);
    return groups.length > 0
      ? blocks(sectionHeading(page, title), ...groups.map((group) => groupText(catalog, group, overlay)))
      : '';
  });
}
