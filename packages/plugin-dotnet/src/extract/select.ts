import { localId, outerId } from '../api/names.ts';
import type { ApiType } from '../api/types.ts';
import type { ApiOptions } from '../options.ts';
import { wildcardMatcher } from '../wildcards.ts';
import type { ReadMember, ReadType } from './read-build.ts';

/** The names by which an option can pick a type, or one of its members. */
export const namesOf = (type: ApiType, member?: { name: string }): string[] =>
  [type.id, localId(type)].map((name) => (member ? `${name}.${member.name}` : name));

export const allNames = (types: ApiType[]): string[] =>
  types.flatMap((type) => [...namesOf(type), ...type.members.flatMap((member) => namesOf(type, member))]);

/** A type that is left out takes its nested types with it. */
function without(types: ReadType[], isGone: (type: ReadType, member?: ReadMember) => boolean): ReadType[] {
  const byId = new Map(types.map((type) => [type.id, type]));
  function isOut(type: ReadType): boolean {
    const outer = byId.get(outerId(type));
    return isGone(type) || (outer !== undefined && isOut(outer));
  }
  return types
    .filter((type) => !isOut(type))
    .map((type) => ({ ...type, members: type.members.filter((member) => !isGone(type, member)) }));
}

/** Applies the options `exclude` and `include`. What the library hides is still there, and marked. */
export function applyPatterns(types: ReadType[], { exclude, include }: ApiOptions): ReadType[] {
  const isExcluded = wildcardMatcher(exclude);
  const isIncluded = wildcardMatcher(include);
  const kept = without(types, (type, member) => namesOf(type, member).some(isExcluded));
  for (const type of kept) {
    if (namesOf(type).some(isIncluded)) type.hidden = undefined;
    for (const member of type.members) if (namesOf(type, member).some(isIncluded)) member.hidden = undefined;
  }
  return kept;
}

export const withoutHidden = (types: ReadType[]): ReadType[] =>
  without(types, (type, member) => Boolean((member ?? type).hidden));
