import { namespaceStem, type Catalog, type TypePage } from '../api/catalog.ts';
import { labelOf, uidOf } from '../api/names.ts';

/** What DocFX knows by one uid, and where it is here. */
export interface UidTarget {
  stem: string;
  anchor?: string;
  name: string;
  nameWithType: string;
  fullName: string;
}

export function uidsOfPage({ type, stem, groups, anchors }: TypePage): [uid: string, UidTarget][] {
  const target = (name: string, nameWithType: string, anchor?: string): UidTarget => {
    const fullName = type.namespace ? `${type.namespace}.${nameWithType}` : nameWithType;
    return { stem, anchor, name, nameWithType, fullName };
  };
  const members = groups.flatMap(({ name, kind, anchor, overloads }): [string, UidTarget][] => {
    const [first] = overloads;
    const bare =
      first!.uid?.replace(/``\d+|[(~].*/g, '') ?? `${uidOf(type)}.${kind === 'constructor' ? '#ctor' : name}`;
    const group = target(name, `${type.name}.${name}`, anchor);
    // Format 1 has no uids, and only that of a member with no parameters follows from its name.
    const each = overloads.flatMap((member): [string, UidTarget][] => {
      const uid = member.uid ?? ((member.overload ?? '()') === '()' ? bare : undefined);
      return uid ? [[uid, target(name + (member.overload ?? ''), labelOf(type, member), anchors.get(member))]] : [];
    });
    return ['field', 'value', 'event'].includes(kind) ? each : [...each, [`${bare}*`, group]];
  });
  return [[uidOf(type), target(type.name, type.name)], ...members];
}

const indexes = new WeakMap<Catalog, Map<string, UidTarget>>();

/** Every namespace, type, member and group of overloads. The uid of a group ends in `*`. */
export function uidsOf(catalog: Catalog): Map<string, UidTarget> {
  if (indexes.has(catalog)) return indexes.get(catalog)!;
  const pages = [...catalog.values()];
  const namespaces = [...new Set(pages.map(({ type }) => type.namespace).filter(Boolean))].map(
    (name): [string, UidTarget] => [name, { stem: namespaceStem(name), name, nameWithType: name, fullName: name }],
  );
  indexes.set(catalog, new Map([...namespaces, ...pages.flatMap(uidsOfPage)]));
  return indexes.get(catalog)!;
}
