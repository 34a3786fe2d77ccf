import type { Plugin, Problem } from '@mapdocs/core';
import type { Options } from './draft.ts';
import type { Report } from './report.ts';

type Key = NonNullable<Problem['key']>;

/** A refused value is only marked at first, so that the list positions in the other problems still hold. */
const DROPPED = Symbol('dropped');

const isContainer = (value: unknown): value is Options =>
  Array.isArray(value) || (typeof value === 'object' && value?.constructor === Object);

/** Copies the lists and plain objects, without what was dropped from them. */
function prune(value: unknown): unknown {
  if (Array.isArray(value)) return value.filter((item) => item !== DROPPED).map(prune);
  if (!isContainer(value)) return value;
  const kept = Object.entries(value).filter(([, inner]) => inner !== DROPPED);
  // The options of a remark plugin are its own business, and may refer to themselves.
  return Object.fromEntries(kept.map(([key, inner]) => [key, key.endsWith('Plugins') ? inner : prune(inner)]));
}

/** An item of a list goes by its label, since its position changes as others are dropped. */
function nameOfPart(part: Key[number], value: unknown): string {
  if (typeof part === 'string') return `.${part}`;
  const { label, title, type } = isContainer(value) ? value : ({} as Options);
  return `[${(label ?? title ?? type ?? part) as string}]`;
}

/** Drops the value at `key`, or the object that needs it if the value is missing. Returns the name of what it dropped. */
function drop(parent: Options, [part = '', ...rest]: Key): string {
  const value = parent[part];
  const name = nameOfPart(part, value);
  const [next] = rest;
  if (next !== undefined && isContainer(value) && next in value) return name + drop(value, rest);
  parent[part] = DROPPED;
  return name;
}

function isDropped(value: unknown, [part, ...rest]: Key): boolean {
  if (value === DROPPED) return true;
  return part !== undefined && isContainer(value) && isDropped(value[part], rest);
}

/** A message starts with the path of its key, which the report gives already. */
const KEY_PATH = /^\S+\.(?=\w+ )|^\S+: /;

/** An unknown key gets the report's usual advice, since it may well be a valid one of Docusaurus. */
function adviceFrom({ message, remedy = '' }: Problem): string | undefined {
  if (message.endsWith('is not a known key.')) return undefined;
  return `${message.replace(KEY_PATH, '')} ${remedy}`.trim();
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
  for (const fault of faults) {
    const { key = [] } = fault;
    if (isDropped(options, key)) continue;
    const name = owner + drop(options, key);
    report.add(name, advice[key.at(-1) ?? ''] ?? adviceFrom(fault));
  }
  return withAcceptedOptions(create, options, owner, report, advice);
}
