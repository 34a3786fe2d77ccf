import type { Plugin, Problem } from '@mapdocs/core';
import type { Options } from './draft.ts';
import type { Report } from './report.ts';

type Key = NonNullable<Problem['key']>;

/** Marks an item of a list until the round ends, so that the positions in the other faults still hold. */
const DROPPED = Symbol('dropped');

const isContainer = (value: unknown): value is Options =>
  Array.isArray(value) || (typeof value === 'object' && value?.constructor === Object);

/** A copy of the lists and plain objects, without what was dropped from them. */
function prune(value: unknown): unknown {
  if (Array.isArray(value)) return value.filter((item) => item !== DROPPED).map(prune);
  if (!isContainer(value)) return value;
  const kept = Object.entries(value).filter(([, inner]) => inner !== DROPPED);
  // The options of a remark plugin are its own business, and may refer to themselves.
  return Object.fromEntries(kept.map(([key, inner]) => [key, key.endsWith('Plugins') ? inner : prune(inner)]));
}

/** An item of a list goes by its label, since its position changes as others are dropped. */
function spell(part: Key[number], value: unknown): string {
  if (typeof part === 'string') return `.${part}`;
  const { label, title, type } = isContainer(value) ? value : ({} as Options);
  return `[${(label ?? title ?? type ?? part) as string}]`;
}

/** Drops the value at `key`. Where a value is missing, it drops the object that needs it. Returns the name of that. */
function drop(parent: Options, [part, ...rest]: Key): string {
  const value = parent[part!];
  const name = spell(part!, value);
  if (rest.length > 0 && isContainer(value) && rest[0]! in value) return name + drop(value, rest);
  parent[part!] = DROPPED;
  return name;
}

function isDropped(value: unknown, [part, ...rest]: Key): boolean {
  return value === DROPPED || (part !== undefined && isContainer(value) && isDropped(value[part], rest));
}

/** Calls a plugin without the options that it refuses, and reports those under the name `owner`. */
export function withAcceptedOptions(
  create: (options: never) => Plugin,
  given: Options,
  owner: string,
  report: Report,
  advice: Record<string, string> = {},
): Plugin {
  const options = prune(given) as Options;
  const plugin = create(options as never);
  const faults = (plugin.problems ?? []).filter(({ key = [] }) => key[0] !== undefined && key[0] in options);
  if (faults.length === 0) return plugin;
  for (const { key = [], message, remedy = '' } of faults) {
    if (isDropped(options, key)) continue;
    const isUnknown = message.endsWith('is not a known key.');
    const fault = `${message.replace(/^\S+\.(?=\w+ )|^\S+: /, '')} ${remedy}`.trim();
    report.add(owner + drop(options, key), advice[key.at(-1)!] ?? (isUnknown ? undefined : fault));
  }
  return withAcceptedOptions(create, options, owner, report, advice);
}
