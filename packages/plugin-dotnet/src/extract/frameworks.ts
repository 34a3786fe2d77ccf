import { plain } from '../api/references.ts';
import type { ApiType, Declared } from '../api/types.ts';

const FAMILIES = [/^net\d+\.\d/, /^netcoreapp/, /^netstandard/, /^net\d+$/];

function rank(framework: string): { family: number; version: string } {
  const family = FAMILIES.findIndex((pattern) => pattern.test(framework));
  const digits = /[\d.]+/.exec(framework)?.[0] ?? '';
  // `net462` is 4.6.2, and older than `net48`.
  const version = digits.includes('.') ? digits : [...digits].join('.');
  return { family: family < 0 ? FAMILIES.length : family, version };
}

/** .NET, .NET Core, .NET Standard and then .NET Framework, each from the newest. */
export function byFramework(a: string, b: string): number {
  const [first, second] = [rank(a), rank(b)];
  const newerFirst = second.version.localeCompare(first.version, 'en', { numeric: true });
  return first.family - second.family || newerFirst || a.localeCompare(b, 'en');
}

/** A declaration without its layout, and without the nullable annotations that older frameworks cannot express. */
export const essence = (declaration: string): string =>
  plain(declaration).replace(/\[(Not|Maybe|Allow|Disallow|Caller)[^\]]*\]|[\s?]/g, '');

/** Types or members as one target framework has them. */
export interface InFramework<Item> {
  framework: string;
  items: Item[];
}

type Sighting<Item> = { framework: string; item: Item };

function groupBy<Item>(items: Item[], keyOf: (item: Item) => string | undefined): Item[][] {
  const groups = new Map<string | undefined, Item[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return [...groups.values()];
}

const frameworksOf = (sightings: Sighting<unknown>[]): string[] =>
  sightings.map(({ framework }) => framework).sort(byFramework);

const sightingsIn = <Item extends Declared>(lists: InFramework<Item>[]): Sighting<Item>[][] =>
  groupBy(
    lists.flatMap(({ framework, items }) => items.map((item) => ({ framework, item }))),
    ({ item }) => item.uid,
  );

/** The first framework that has a type or member describes it. */
function combine<Item extends Declared>(sightings: Sighting<Item>[], frameworkCount: number): Item {
  const [, ...others] = groupBy(sightings, ({ item }) => essence(item.declaration));
  const variants = others.map((alike) => ({
    declaration: alike[0]!.item.declaration,
    frameworks: frameworksOf(alike),
  }));
  return {
    ...sightings[0]!.item,
    frameworks: sightings.length < frameworkCount ? frameworksOf(sightings) : undefined,
    variants: variants.length > 0 ? variants : undefined,
  };
}

/** The types and members of all frameworks, each marked with those that have it, unless all do. */
export function mergeFrameworks<Type extends ApiType>(builds: InFramework<Type>[]): Type[] {
  return sightingsIn(builds).map((sightings) => {
    const lists = sightings.map(({ framework, item }) => ({ framework, items: item.members }));
    const members = sightingsIn(lists).map((member) => combine(member, sightings.length));
    return { ...combine(sightings, builds.length), members };
  });
}
