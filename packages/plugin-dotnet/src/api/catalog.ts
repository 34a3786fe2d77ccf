import type { ApiMember, ApiType } from './types.ts';

export interface MemberGroup {
  name: string;
  kind: ApiMember['kind'];
  anchor: string;
  overloads: ApiMember[];
}

export interface TypePage {
  type: ApiType;
  /** The page's file name, without an extension. */
  stem: string;
  groups: MemberGroup[];
}

/** The pages by the id of their type. */
export type Catalog = Map<string, TypePage>;

/** `Pair-2` for `Acme.Pair-2`. */
export const localId = ({ id, namespace }: ApiType): string => id.slice(namespace ? namespace.length + 1 : 0);

function groupMembers({ members }: ApiType): MemberGroup[] {
  const groups = new Map<string, MemberGroup>();
  const anchors = new Set<string>();
  for (const member of members) {
    const { name, kind } = member;
    if (!groups.has(name)) {
      let anchor = (member.anchor ?? name).toLowerCase();
      while (anchors.has(anchor)) anchor += '-1';
      anchors.add(anchor);
      groups.set(name, { name, kind, anchor, overloads: [] });
    }
    groups.get(name)!.overloads.push(member);
  }
  return [...groups.values()];
}

const catalogs = new WeakMap<ApiType[], Catalog>();

export function catalogOf(types: ApiType[]): Catalog {
  if (catalogs.has(types)) return catalogs.get(types)!;
  // A file with one of these names would become the page of its folder.
  const uses = new Map(['index', 'readme', 'api'].map((name) => [name, 1]));
  for (const name of types.map((type) => localId(type).toLowerCase())) uses.set(name, (uses.get(name) ?? 0) + 1);
  const pages = types.map((type) => {
    const stem = uses.get(localId(type).toLowerCase()) === 1 ? localId(type) : type.id;
    return { type, stem, groups: groupMembers(type) };
  });
  const order = new Intl.Collator('en').compare;
  pages.sort((a, b) => order(localId(a.type), localId(b.type)));
  catalogs.set(types, new Map(pages.map((page) => [page.type.id, page])));
  return catalogs.get(types)!;
}
