import { plain, referenceTo } from '../api/references.ts';
import type { Declared, Release } from '../api/types.ts';
import { essence } from './frameworks.ts';
import type { ReadMember, ReadType } from './read-build.ts';
import { withoutHidden } from './select.ts';

export interface PackageVersion {
  version: string;
  types: ReadType[];
}

/** From the oldest. A prerelease comes before its release. */
export function byVersion(a: string, b: string): number {
  const [[first = '', ...firstTag], [second = '', ...secondTag]] = [a.split('-'), b.split('-')];
  const compare = new Intl.Collator('en', { numeric: true }).compare;
  const releaseLast = Number(firstTag.length === 0) - Number(secondTag.length === 0);
  return compare(first, second) || releaseLast || compare(firstTag.join('-'), secondTag.join('-'));
}

interface Entry {
  type: ReadType;
  member?: ReadMember;
}

const uidOf = ({ type, member }: Entry): string => (member ?? type).uid!;

function entriesOf(types: ReadType[]): Map<string, Entry> {
  const entries = types.flatMap((type): Entry[] => [{ type }, ...type.members.map((member) => ({ type, member }))]);
  return new Map(entries.map((entry) => [uidOf(entry), entry]));
}

function shown({ declaration, obsolete, experimental }: Declared): string {
  const marks = [obsolete !== undefined && '[Obsolete]', experimental && '[Experimental]'];
  return [...marks.filter(Boolean), plain(declaration)].join('\n');
}

/** What is in one version and not in the other. A type stands for its members, and what is hidden is not told. */
function onlyIn(version: PackageVersion, other: Map<string, Entry>): Entry[] {
  const entries = [...entriesOf(withoutHidden(version.types)).values()];
  return entries.filter((entry) => !other.has(uidOf(entry)) && (!entry.member || other.has(entry.type.uid!)));
}

function changesBetween(before: Map<string, Entry>, after: PackageVersion): Release['changed'] {
  return [...entriesOf(withoutHidden(after.types))].flatMap(([uid, { type, member }]) => {
    const old = before.get(uid);
    if (!old) return [];
    const change = { before: shown(old.member ?? old.type), after: shown(member ?? type) };
    return essence(change.before) === essence(change.after) ? [] : { subject: referenceTo(type, member), ...change };
  });
}

/** Compares each version of a package with the one before, and sets `since` in the current one. The newest comes first. */
export function traceHistory(id: string, earlier: PackageVersion[], current: PackageVersion): Release[] {
  const versions = [...earlier.toSorted((a, b) => byVersion(a.version, b.version)), current];
  const today = entriesOf(current.types);
  const references = (entries: Entry[]): string[] => entries.map(({ type, member }) => referenceTo(type, member));
  const releases: Release[] = [];
  for (const [at, version] of versions.entries()) {
    const previous = versions[at - 1];
    if (!previous) continue;
    const before = entriesOf(previous.types);
    const added = onlyIn(version, before);
    for (const { type, member } of added.flatMap((entry) => today.get(uidOf(entry)) ?? [])) {
      (member ?? type).since = version.version;
    }
    releases.unshift({
      package: id,
      version: version.version,
      previous: previous.version,
      added: references(added),
      removed: references(onlyIn(previous, entriesOf(version.types))),
      changed: changesBetween(before, version),
    });
  }
  return releases;
}
