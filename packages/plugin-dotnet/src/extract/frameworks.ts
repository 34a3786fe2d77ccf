import { plain } from '../api/references.ts';
import type { ApiType, Declared } from '../api/types.ts';
import { groupBy, type NonEmpty } from '../collections.ts';

const FAMILIES = [/^net\d+\.\d/, /^netcoreapp/, /^netstandard/, /^net\d+$/];

function rank(framework: string): { family: number; version: string } {
  const family = FAMILIES.findIndex((pattern) => pattern.test(framework));
  const digits = /[\d.]+/.exec(framework)?.[0] ?? '';
  // `net462` is 4.6.2, and older than `net48`.
  const version = digits.includes('.') ? digits : [...digits].join('.');
  return { family: family < 0 ? FAMILIES.length : family, version };
}

/** Sorts .NET first, then .NET Core, .NET Standard and .NET Framework, each from the newest. */
export function byFramework(a: string, b: string): number {
  const first = rank(a);
  const second = rank(b);
  const newerFirst = second.version.localeCompare(first.version, 'en', { numeric: true });
  return first.family - second.family || newerFirst || a.localeCompare(b, 'en');
}

const NULLABILITY_OR_CALLER_ATTRIBUTE = /\[(Not|Maybe|Allow|Disallow|Caller)[^\]]*\]/g;

/** Removes the layout, and the annotations that older frameworks cannot express, so that declarations can be compared. */
export const normalizeDeclaration = (declaration: string): string =>
  plain(declaration).replace(NULLABILITY_OR_CALLER_ATTRIBUTE, '').replace(/[\s?]/g, '');

/** Types or members as one target framework has them. */
export interface InFramework<Item> {
  framework: string;
  items: Item[];
}

/** One type or member in one framework. */
type Occurrence<Item> = { framework: string; item: Item };

const frameworksOf = (occurrences: Occurrence<unknown>[]): string[] =>
  occurrences.map(({ framework }) => framework).sort(byFramework);

function groupByUid<Item extends Declared>(lists: InFramework<Item>[]): NonEmpty<Occurrence<Item>>[] {
  const occurrences = lists.flatMap(({ framework, items }) => items.map((item) => ({ framework, item })));
  return [...groupBy(occurrences, ({ item }) => item.uid).values()];
}

/** The first framework that has a type or member describes it. */
function combine<Item extends Declared>(occurrences: NonEmpty<Occurrence<Item>>, frameworkCount: number): Item {
  const [, ...others] = groupBy(occurrences, ({ item }) => normalizeDeclaration(item.declaration)).values();
  const variants = others.map((alike) => ({ declaration: alike[0].item.declaration, frameworks: frameworksOf(alike) }));
  return {
    ...occurrences[0].item,
    frameworks: occurrences.length < frameworkCount ? frameworksOf(occurrences) : undefined,
    variants: variants.length > 0 ? variants : undefined,
  };
}

/** Merges the types and members of all frameworks. One that some framework lacks lists those that have it. */
export function mergeFrameworks<Type extends ApiType>(builds: InFramework<Type>[]): Type[] {
  return groupByUid(builds).map((ofType) => {
    const lists = ofType.map(({ framework, item }) => ({ framework, items: item.members }));
    const members = groupByUid(lists).map((ofMember) => combine(ofMember, ofType.length));
    return { ...combine(ofType, builds.length), members };
  });
}
