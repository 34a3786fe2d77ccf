import { localId, slugOf } from './names.ts';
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
  /** Each member's own anchor. One with no overloads has that of its group. */
  anchors: Map<ApiMember, string>;
}

/** The pages by the id of their type. */
export type Catalog = Map<string, TypePage>;

/** `write-t-string-array` for `Write<T>(string[])`, and `write-void` for `Write()`. */
const overloadSlug = (overload = ''): string => slugOf(overload.replace('()', '(void)').replace(/\[,*\]/g, ' array '));

function groupMembers({ members }: ApiType): Pick<TypePage, 'groups' | 'anchors'> {
  const taken = new Set<string>();
  function claim(wanted: string): string {
    let anchor = wanted;
    while (taken.has(anchor)) anchor += '-1';
    taken.add(anchor);
    return anchor;
  }

  const groups = new Map<string, MemberGroup>();
  for (const member of members) {
    const { name, kind } = member;
    if (!groups.has(name)) {
      const anchor = claim(kind === 'explicit' ? slugOf(name) : (member.anchor ?? name).toLowerCase());
      groups.set(name, { name, kind, anchor, overloads: [] });
    }
    groups.get(name)!.overloads.push(member);
  }

  const anchors = new Map<ApiMember, string>();
  for (const { anchor, overloads } of groups.values()) {
    for (const member of overloads) {
      anchors.set(member, overloads.length > 1 ? claim(`${anchor}-${overloadSlug(member.overload)}`) : anchor);
    }
  }
  return { groups: [...groups.values()], anchors };
}

const catalogs = new WeakMap<ApiType[], Catalog>();

export function catalogOf(types: ApiType[]): Catalog {
  if (catalogs.has(types)) return catalogs.get(types)!;
  // A file with one of these names would become the page of its folder.
  const uses = new Map(['index', 'readme', 'api'].map((name) => [name, 1]));
  for (const name of types.map((type) => localId(type).toLowerCase())) uses.set(name, (uses.get(name) ?? 0) + 1);
  const pages = types.map((type) => {
    const stem = uses.get(localId(type).toLowerCase()) === 1 ? localId(type) : type.id;
    return { type, stem, ...groupMembers(type) };
  });
  const order = new Intl.Collator('en').compare;
  pages.sort((a, b) => order(localId(a.type), localId(b.type)));
  catalogs.set(types, new Map(pages.map((page) => [page.type.id, page])));
  return catalogs.get(types)!;
}

export const namespaceStem = (namespace: string): string => `${namespace}.namespace`;
