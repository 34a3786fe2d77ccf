// Finds the type or the member that a piece of inline code names.
import type { Catalog, TypePage } from '../api/catalog.ts';
import { localId } from '../api/names.ts';
import { getOrCreate } from '../collections.ts';

export interface Target {
  stem: string;
  anchor?: string;
}

/** A name that could mean two things is kept with no target, and leads nowhere. */
type Index = Map<string, Target | undefined>;

const HAS_SEVERAL_WORDS = /[a-z][A-Z]/;
const ARITY = /-\d+$/;

function add(index: Index, name: string, target: Target): void {
  index.set(name, index.has(name) ? undefined : target);
}

function addNames({ type, stem, groups }: TypePage, exact: Index, abbreviated: Index): void {
  const isAttribute = type.usage !== undefined;
  const local = localId(type);
  const short = isAttribute ? local.replace(/Attribute(?=-|$)/, '') : local;
  for (const name of new Set([type.id, local, short])) {
    // A single word such as `Mapper` is too likely to mean something else, unless it stands in brackets.
    if (name === local || name === type.id) add(exact, name, { stem });
    else if (HAS_SEVERAL_WORDS.test(name)) add(abbreviated, name, { stem });
    if (isAttribute) add(exact, `[${name}]`, { stem });
    for (const { name: member, anchor } of groups) add(exact, `${name}.${member}`, { stem, anchor });
  }
  if (ARITY.test(local)) add(abbreviated, local.replace(ARITY, ''), { stem });
  if (!isAttribute) return;
  // Prose names an attribute's settings without their type.
  for (const { name, anchor, overloads } of groups) {
    const isSettable = overloads[0].declaration.endsWith(' set; }');
    if (isSettable && HAS_SEVERAL_WORDS.test(name)) add(abbreviated, name, { stem, anchor });
  }
}

/** An exact name wins over an abbreviation of another. */
function indexNames(catalog: Catalog): Index {
  const exact: Index = new Map();
  const abbreviated: Index = new Map();
  for (const page of catalog.values()) addNames(page, exact, abbreviated);
  return new Map([...abbreviated, ...exact]);
}

const ATTRIBUTE = /^\[(?:\w+: *)?(.*)\]$/;
const CALL = /^([^(]*)\(.*\)$/;
const ASSIGNMENT = /^([\w.]+) = .*$/;
const INNERMOST_TYPE_ARGUMENTS = /<([^<>]*)>/;

/** `[assembly: Pair<A, B>(1)]` becomes `[Pair-2]`, and `Option = true` becomes `Option`. */
function normalize(code: string): string {
  const attribute = ATTRIBUTE.exec(code)?.[1];
  let name = (attribute ?? code).replace(CALL, '$1').replace(ASSIGNMENT, '$1').replace(/\?$/, '');
  while (INNERMOST_TYPE_ARGUMENTS.test(name)) {
    name = name.replace(INNERMOST_TYPE_ARGUMENTS, (_, list: string) => `-${list.split(',').length}`);
  }
  return attribute === undefined ? name : `[${name}]`;
}

const indexes = new WeakMap<Catalog, Index>();

export function findByName(catalog: Catalog, code: string): Target | undefined {
  const index = getOrCreate(indexes, catalog, () => indexNames(catalog));
  return index.get(normalize(code));
}
