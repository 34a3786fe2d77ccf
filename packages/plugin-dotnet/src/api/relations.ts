import type { Catalog, MemberGroup, TypePage } from './catalog.ts';
import { outerId } from './names.ts';
import { firstId } from './references.ts';

/** Members that one page lists, and another documents. */
export interface Borrowed {
  owner: TypePage;
  groups: MemberGroup[];
}

export interface Relations {
  /** The types that derive from a type or implement it, directly. */
  childrenOf(page: TypePage): TypePage[];
  nestedIn(page: TypePage): TypePage[];
  /** From the nearest base type on, without what a nearer one hides. */
  inheritedBy(page: TypePage): Borrowed[];
  extensionsOf(page: TypePage): Borrowed[];
}

function indexBy(catalog: Catalog, idsOf: (page: TypePage) => string[]): (id: string) => TypePage[] {
  const index = new Map<string, TypePage[]>();
  for (const page of catalog.values()) {
    for (const id of new Set(idsOf(page))) {
      if (index.has(id)) index.get(id)!.push(page);
      else index.set(id, [page]);
    }
  }
  return (id) => index.get(id) ?? [];
}

/** The id of a type, and of all that it derives from or implements. */
function lineage(catalog: Catalog, id: string): string[] {
  const { bases = [], interfaces = [] } = catalog.get(id)?.type ?? {};
  const parents = [...bases.toReversed(), ...interfaces].map(firstId);
  return [...new Set([id, ...parents.flatMap((parent) => lineage(catalog, parent))])];
}

/** The groups of a page with only the overloads that pass. */
function borrow(owner: TypePage, passes: (member: MemberGroup['overloads'][number]) => boolean): Borrowed[] {
  const groups = owner.groups
    .map((group) => ({ ...group, overloads: group.overloads.filter(passes) }))
    .filter(({ overloads }) => overloads.length > 0);
  return groups.length > 0 ? [{ owner, groups }] : [];
}

function inheritedBy(catalog: Catalog, { type }: TypePage): Borrowed[] {
  const ids =
    type.kind === 'interface' ? lineage(catalog, type.id).slice(1) : (type.bases ?? []).map(firstId).toReversed();
  const seen = new Set(type.members.map(({ name, overload = '' }) => name + overload));
  const inherited: Borrowed[] = [];
  for (const parent of ids.flatMap((id) => catalog.get(id) ?? [])) {
    const isInherited = ({ kind }: { kind: string }): boolean => kind !== 'constructor' && kind !== 'explicit';
    inherited.push(
      ...borrow(parent, (member) => isInherited(member) && !seen.has(member.name + (member.overload ?? ''))),
    );
    for (const { name, overload = '' } of parent.type.members) seen.add(name + overload);
  }
  return inherited;
}

export function relate(catalog: Catalog): Relations {
  const children = indexBy(catalog, ({ type }) =>
    [...(type.bases?.slice(-1) ?? []), ...(type.interfaces ?? [])].map(firstId),
  );
  const nested = indexBy(catalog, ({ type }) => [outerId(type)]);
  const extenders = indexBy(catalog, ({ type }) => type.members.flatMap((member) => member.extends ?? []));
  return {
    childrenOf: ({ type }) => children(type.id),
    nestedIn: ({ type }) => nested(type.id),
    inheritedBy: (page) => inheritedBy(catalog, page),
    extensionsOf({ type }) {
      const family = lineage(catalog, type.id);
      const owners = [...new Set(family.flatMap(extenders))];
      return owners.flatMap((owner) => borrow(owner, (member) => !!member.extends?.every((id) => family.includes(id))));
    },
  };
}
