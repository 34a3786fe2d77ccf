import { PACKAGE_WITH_VERSION, PROPERTY_NAME } from '../options.ts';
import { didYouMean, Fault } from '../problems.ts';

const FLAGS = ['check', 'hidden', 'norun', 'fragment'] as const;
const VALUES = ['id', 'throws', 'profile', 'from', 'file', 'region', 'generated', 'types', 'msbuild'] as const;
const LISTS = ['expect', 'with', 'reference', 'packages'] as const;
const KEYS: readonly string[] = [...FLAGS, ...VALUES, ...LISTS];
const CHOICES = { generated: ['tab', 'below', 'beside', 'only', 'none'], types: ['tab', 'none'] };
/** These mean something on a block that is not compiled. */
const UNCHECKED_KEYS = ['fragment', 'from', 'file', 'region', 'id'];

/** These options of a code block are spelt nearly like one of ours. */
const CODE_BLOCK_KEYS = ['title', 'badge', 'live', 'lines'];

/** Spaces separate the words, except within quotes or braces. */
const WORD = /(?:"[^"]*"|'[^']*'|\{[^}]*\}|\S)+/g;
const KEY_AND_VALUE = /^([^=]*)=?(.*)$/;
const QUOTED = /^(["'])(.*)\1$/;

/** What follows the language in a fence. */
export type Meta = Record<(typeof FLAGS)[number], boolean> &
  Partial<Record<(typeof VALUES)[number], string>> &
  Record<(typeof LISTS)[number], string[]> & {
    /** The words that are for the code block itself, such as its title. */
    rest: string[];
    given: string[];
  };

export const isCSharp = (language: string | null | undefined): boolean => /^(csharp|cs|c#)$/i.test(language ?? '');

export function parseMeta(text: string): Meta {
  const values = new Map<string, string>();
  const rest: string[] = [];
  for (const [word] of text.matchAll(WORD)) {
    const [, key = '', value = ''] = KEY_AND_VALUE.exec(word) ?? [];
    if (KEYS.includes(key)) values.set(key, value.replace(QUOTED, '$2'));
    else rest.push(word);
  }
  return Object.fromEntries([
    ...FLAGS.map((key) => [key, values.has(key)]),
    ...VALUES.map((key) => [key, values.get(key)]),
    ...LISTS.map((key) => [key, (values.get(key) ?? '').split(/[\s,]+/).filter(Boolean)]),
    ['rest', rest],
    ['given', [...values.keys()]],
  ]) as Meta;
}

/** Parses `A=1;B=2`. A part with no `=` continues the value before it, as in `NoWarn=CS0168;CS0219`. */
export function parseProperties(text = ''): Record<string, string> {
  const parts = text.split(/;(?=[^;]*=)/).filter((part) => part.trim());
  return Object.fromEntries(
    parts.map((part) => {
      const [, name = '', value = ''] = /^\s*([^=]*?)\s*=(.*)$/.exec(part) ?? [];
      if (PROPERTY_NAME.test(name)) return [name, value.trim().replace(/;$/, '')];
      throw new Fault(`"${part}" is not an MSBuild property.`, 'Write msbuild="Name=value;Other=value".');
    }),
  );
}

export function validateMeta(meta: Meta): void {
  if (!meta.check) {
    const stray = meta.given.find((key) => !UNCHECKED_KEYS.includes(key));
    if (stray) throw new Fault(`"${stray}" has no effect on a block that is not checked.`, 'Add "check" to the fence.');
    return;
  }
  if (meta.fragment) throw new Fault('A fragment cannot be checked.', 'Remove "check" or "fragment".');
  if (meta.throws && meta.norun) throw new Fault('"throws" needs a run.', 'Remove "norun" or "throws".');
  const empty = [...VALUES, ...LISTS].find((key) => meta.given.includes(key) && !meta[key]?.length);
  if (empty) throw new Fault(`"${empty}" has no value.`, `Write ${empty}=…, with no space around the "=".`);
  if (meta.id && !/^\w[\w.-]*$/.test(meta.id)) {
    throw new Fault(`"${meta.id}" cannot be an id.`, 'Use letters, digits, dots and hyphens.');
  }
  for (const key of ['generated', 'types'] as const) {
    if (!meta[key] || CHOICES[key].includes(meta[key])) continue;
    throw new Fault(`${key}=${meta[key]} is not known.`, `Use one of: ${CHOICES[key].join(', ')}.`);
  }
  const unversioned = meta.packages.find((name) => !PACKAGE_WITH_VERSION.test(name));
  if (unversioned) throw new Fault(`The package "${unversioned}" has no exact version.`, 'Write it as Name@1.2.3.');
  // Other words may be meant for other plugins, so only a near miss is an error.
  for (const [word = ''] of meta.rest.map((text) => text.split('='))) {
    const mayBeMisspelt = /^[a-z]{4,}$/i.test(word) && !CODE_BLOCK_KEYS.includes(word);
    const remedy = mayBeMisspelt && didYouMean(word, KEYS, '');
    if (remedy) throw new Fault(`"${word}" is not an option of an example.`, remedy);
  }
}
