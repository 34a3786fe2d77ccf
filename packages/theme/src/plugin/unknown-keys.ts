import { validate, type Problem } from '@mapdocs/core';
import { optionsSchema, type ThemeOptions } from './options.ts';

type Key = NonNullable<Problem['key']>;

const isLinkKey = ([part, list]: Key): boolean =>
  (part === 'navbar' && list === 'items') || (part === 'footer' && list === 'links');

/** A copy of `value` without what `key` leads to. */
function without(value: unknown, [first, ...rest]: Key): unknown {
  if (Array.isArray(value)) return value.map((item, index) => (index === first ? without(item, rest) : item));
  const { [first!]: inner, ...others } = value as Record<string, unknown>;
  return rest.length > 0 ? { ...others, [first!]: without(inner, rest) } : others;
}

const valueAt = (options: unknown, key: Key): unknown =>
  key.reduce((value, part) => (value as Record<string, unknown> | undefined)?.[part], options);

/**
 * Docusaurus lets navbar and footer items hold any key, and takes null for "none". Here an unknown key costs a warning,
 * since it may be a slip, and null costs nothing.
 */
export function withoutUnknownKeys(given?: ThemeOptions): { options?: ThemeOptions; warnings: Problem[] } {
  const warnings: Problem[] = [];
  let options = given;
  for (const problem of validate(optionsSchema, given ?? {}, { name: 'theme()' }).problems ?? []) {
    const { key = [], message } = problem;
    const isNull = valueAt(given, key) === null;
    const isIgnorable = isNull || message.endsWith('is not a known key.');
    if (!isIgnorable || !isLinkKey(key) || typeof key.at(-1) !== 'string') continue;
    if (!isNull) warnings.push({ ...problem, severity: 'warning' });
    options = without(options, key) as ThemeOptions;
  }
  return { options, warnings };
}
