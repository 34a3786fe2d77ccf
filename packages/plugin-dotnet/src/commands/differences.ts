import { isDeepStrictEqual } from 'node:util';
import { labelOf } from '../api/names.ts';
import { plain } from '../api/references.ts';
import type { Api, ApiMember, ApiType } from '../api/types.ts';
import type { Rule } from '../rules/types.ts';

const MAX_NAMES = 10;

type Named<Item> = [name: string, item: Item][];
type Entry = Partial<Pick<ApiMember, 'default'>> & (Omit<ApiType, 'members'> | ApiMember);

/** Overloads that differ only in `ref` and `out` have one name, and are told apart by their order. */
function toMap<Item>(items: Named<Item>): Map<string, Item> {
  const map = new Map<string, Item>();
  for (const [name, item] of items) {
    let key = name;
    while (map.has(key)) key += ' ';
    map.set(key, item);
  }
  return map;
}

/** Returns one line each for what the library has added, removed and changed since the snapshot. */
function differences<Item>(
  stored: Named<Item>,
  fresh: Named<Item>,
  isSame: (old: Item, now: Item) => boolean,
): string[] {
  const before = toMap(stored);
  const after = toMap(fresh);
  function hasChanged([name, now]: [string, Item]): boolean {
    const old = before.get(name);
    return old !== undefined && !isSame(old, now);
  }
  const lists = {
    Added: [...after.keys()].filter((name) => !before.has(name)),
    Removed: [...before.keys()].filter((name) => !after.has(name)),
    Changed: [...after].filter(hasChanged).map(([name]) => name),
  };
  return Object.entries(lists).flatMap(([label, names]) => {
    const more = names.length > MAX_NAMES ? [`and ${names.length - MAX_NAMES} more`] : [];
    const shown = [...names.slice(0, MAX_NAMES).map((name) => name.trim()), ...more];
    return names.length > 0 ? `${label}: ${shown.join('; ')}` : [];
  });
}

const entriesOf = (types: ApiType[]): Named<Entry> =>
  types.flatMap((type): Named<Entry> => [
    [labelOf(type), { ...type, members: undefined } as Entry],
    ...type.members.map((member): [string, Entry] => [labelOf(type, member), member]),
  ]);

/**
 * Leaves out source lines and a project's version, which change with nearly every commit and are no part of the API.
 */
function comparableEntries({ assemblies, releases, api }: Api): Named<object> {
  const versions = assemblies.map(({ version }) => version);
  const entries = entriesOf(api).map(([name, entry]): [string, object] => {
    const since = entry.since && versions.includes(entry.since) ? 'this version' : entry.since;
    return [name, { ...entry, since, source: undefined }];
  });
  return [
    ...entries,
    ...assemblies.map(({ name, package: id, frameworks }): [string, object] => [
      `the assembly ${name}`,
      { id, frameworks },
    ]),
    ...releases.map((release): [string, object] => [
      `the changes since ${release.package} ${release.previous}`,
      { ...release, version: undefined },
    ]),
  ];
}

/** Compares as JSON does, to which an undefined member is an absent one. */
const isSameJson = (old: object, now: object): boolean =>
  isDeepStrictEqual(JSON.parse(JSON.stringify(old)), JSON.parse(JSON.stringify(now)));

export const apiDifferences = (stored: Api, fresh: Api): string[] =>
  differences(comparableEntries(stored), comparableEntries(fresh), isSameJson);

const ALERT_MARKER = /\[!\w+\]/g;

/** Format 1 wrote other Markdown for the same doc comment, so only letters and digits can be compared. */
const lettersOf = (markdown = ''): string =>
  plain(markdown)
    .replace(ALERT_MARKER, '')
    .replace(/[^\p{L}\d]/gu, '');

/** Compares only the parts that format 1 stored in the same way as the current format does. */
function isSameAsInFormat1(old: Entry, now: Entry): boolean {
  // Records are now written as they are declared, and a default that depends on the machine is left out.
  const isRecord = 'id' in now && /\brecord /.test(now.declaration);
  const isDeclaredAlike = isRecord || old.declaration === now.declaration;
  const hasSameDefault = now.default === undefined || old.default === now.default;
  const hasSameSummary = !old.docs?.summary || lettersOf(old.docs.summary) === lettersOf(now.docs?.summary);
  return isDeclaredAlike && hasSameDefault && hasSameSummary && old.obsolete === now.obsolete;
}

export function format1Differences(stored: ApiType[], fresh: ApiType[]): string[] {
  const comparable = entriesOf(fresh).filter(([, { kind }]) => kind !== 'explicit');
  return differences(entriesOf(stored), comparable, isSameAsInFormat1);
}

export function ruleDifferences(stored: Rule[], fresh: Rule[], format: number): string[] {
  const byId = (rules: Rule[]): Named<Rule> =>
    rules.map((rule) => [rule.id, format > 1 ? rule : { ...rule, helpLink: undefined }]);
  return differences(byId(stored), byId(fresh), isSameJson);
}
