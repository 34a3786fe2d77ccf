import type { ApiMember, ApiType } from './types.ts';

/** `Pair-2` for `Acme.Pair-2`. */
export const localId = ({ id, namespace }: ApiType): string => id.slice(namespace ? namespace.length + 1 : 0);

/** The id of the type that declares a nested one. Empty for any other. */
export const outerId = (type: ApiType): string => (localId(type).includes('.') ? type.id.replace(/\.[^.]*$/, '') : '');

/** `Circle`, `Circle.Scale(double)`, or `Circle(double)` for a constructor. */
export function labelOf(type: ApiType, member?: ApiMember): string {
  if (!member) return type.name;
  return `${member.kind === 'constructor' ? type.name : `${type.name}.${member.name}`}${member.overload ?? ''}`;
}

/** Format 1 stored none, but a type's follows from its id. */
export const uidOf = (type: ApiType): string => type.uid ?? type.id.replaceAll('-', '`');

/** A part of a URL or an anchor, in lower case. */
export const slugOf = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[^\p{L}\d_]+/gu, '-')
    .replace(/^-|-$/g, '');
