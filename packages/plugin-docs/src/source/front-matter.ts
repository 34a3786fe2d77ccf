import { nearest, validate, type JsonObject, type Problem } from '@mapdocs/core';
import { z } from 'zod';
import { LIMITS } from '../limits.ts';
import { fillVariables, type Variables } from './variables.ts';
import { lineOfKey, parseYaml } from './yaml.ts';

const text = z.string();
const flag = z.preprocess(
  (value) => (/^(true|false)$/.test(String(value)) ? `${value}` === 'true' : value),
  z.boolean(),
);
export const number = z.preprocess((value) => (/^-?[\d.]+$/.test(String(value)) ? Number(value) : value), z.number());
const level = number.pipe(z.literal([2, 3, 4, 5, 6]));
const listOf = <Item extends z.ZodType>(item: Item) =>
  z.preprocess((value) => (typeof value === 'string' ? value.split(/\s*,\s*/).filter(Boolean) : value), z.array(item));
/** Some countries write the day first, and others the month. Only a second number above 12 leaves no doubt. */
const AMBIGUOUS_DATE = /^\d\d?[./ -]+(?:0?\d|1[0-2])[./ -]+\d/;
const ISO_REMEDY = 'Write it as an ISO date, like 2025-01-31.';
const date = text.refine((value) => AMBIGUOUS_DATE.test(value) || !Number.isNaN(Date.parse(value)), ISO_REMEDY);

/** The first release left these to the site, so a page that gives one a value of another kind must still build. */
const LATER_KEYS = {
  sidebar_parent: text,
  sidebar_section: text,
  sidebar_collapsed: flag,
  sidebar_exclude: flag,
  sidebar_key: text,
  sidebar_custom_props: z.record(z.string(), z.json()),
};

const KEYS = {
  ...LATER_KEYS,
  id: text.refine((id) => !id.includes('/'), 'An id cannot hold a slash. Move the file, or set "slug".'),
  slug: text,
  title: text,
  description: text,
  keywords: listOf(text),
  image: text,
  tags: listOf(z.union([text, z.object({ label: text, permalink: text })])),
  draft: flag,
  unlisted: flag,
  hide_title: flag,
  hide_table_of_contents: flag,
  toc_min_heading_level: level,
  toc_max_heading_level: level,
  sidebar_label: text,
  sidebar_position: number,
  sidebar_class_name: text,
  displayed_sidebar: text.nullable(),
  pagination_label: text,
  pagination_prev: text.nullable(),
  pagination_next: text.nullable(),
  parse_number_prefixes: flag,
  custom_edit_url: text.nullable(),
  last_update: z.object({ date: date.optional(), author: z.coerce.string().optional() }),
  machine_translated: flag,
  faq: flag,
  wrapperClassName: text,
  mdx: z.object({ format: z.enum(['md', 'mdx', 'detect']).optional() }),
};

/** It also holds whatever keys the site made up. */
export type FrontMatter = { [Key in keyof typeof KEYS]?: z.output<(typeof KEYS)[Key]> } & JsonObject;

export interface SplitSource {
  frontMatter: FrontMatter;
  /** The text with empty lines in place of the front matter, so that line numbers hold. */
  body: string;
  problems: Problem[];
}

const looseSpelling = (key: string): string => key.toLowerCase().replace(/[-_ ]/g, '');
const BY_LOOSE_SPELLING = new Map(Object.keys(KEYS).map((key) => [looseSpelling(key), key]));

/** The known key that another is a slip for. Short words are left alone: `ids` or `tag` may be a site's own. */
function intendedKey(key: string): string | undefined {
  const loose = looseSpelling(key);
  if (loose.length < 10) return BY_LOOSE_SPELLING.get(loose);
  const match = nearest(loose, BY_LOOSE_SPELLING.keys()) ?? '';
  const isSlip =
    [...match].filter((letter) => !loose.includes(letter)).length + Math.abs(match.length - loose.length) <= 2;
  return isSlip ? BY_LOOSE_SPELLING.get(match) : undefined;
}

/** Keeps the keys that are right, so that one fault causes no others. */
function checkKeys(data: object, source: string, problems: Problem[]): FrontMatter {
  const entries = Object.entries(data).flatMap(([key, given]: [string, unknown]) => {
    const known = Object.hasOwn(KEYS, key) ? key : intendedKey(key);
    if (known !== key) {
      if (known && !(known in data)) {
        const message = `The front matter key "${key}" has no effect.`;
        problems.push({
          severity: 'warning',
          message,
          remedy: `Did you mean "${known}"?`,
          line: lineOfKey(source, key),
        });
      }
      return [[key, given]];
    }
    const schema: z.ZodType = KEYS[key as keyof typeof KEYS];
    const { success, data: value } = schema.safeParse(given);
    if (success) return value === '' ? [] : [[key, value]];
    const place = { name: `Front matter ${key}`, line: lineOfKey(source, key) };
    const severity = key in LATER_KEYS ? 'warning' : 'error';
    const faults = given === null ? [] : validate(schema, given, place).problems!;
    problems.push(...faults.map((fault): Problem => ({ ...fault, severity })));
    return [];
  });
  return Object.fromEntries(entries) as FrontMatter;
}

export function splitFrontMatter(source: string, variables: Variables = {}): SplitSource {
  const refuse = (body: string, problem: Omit<Problem, 'severity'>): SplitSource => ({
    frontMatter: {},
    body,
    problems: [{ severity: 'error', line: 1, ...problem }],
  });
  if (/^\s*\+\+\+\n[\w-]+ *=/.test(source)) {
    return refuse('', { message: 'The front matter is TOML.', remedy: 'Write it as YAML, between two "---" lines.' });
  }
  const opening = /^\s*---(?:ya?ml)?[ \t]*(?=\n)/.exec(source)?.[0];
  if (!opening) return { frontMatter: {}, body: source, problems: [] };

  const rest = source.slice(opening.length);
  const closing = /\n(?:-{3,}|\.\.\.)[^\S\n]*(?=\n|$)/.exec(rest);
  // A page may also start with a horizontal rule.
  const hasKeys = /^[ \t]*["']?[\w-]+["']? *[:=]/m.test(rest.slice(0, closing?.index ?? rest.indexOf('\n\n') >>> 0));
  if (!closing && !hasKeys) return { frontMatter: {}, body: source, problems: [] };
  if ((closing?.index ?? rest.length) > LIMITS.frontMatterSize) {
    const message = `The front matter is longer than the limit of ${LIMITS.frontMatterSize.toLocaleString('en')} characters.`;
    return refuse('', { message, remedy: 'Move the data to a JSON file, and import that.' });
  }
  if (!closing)
    return refuse('', { message: 'The front matter is never closed.', remedy: 'End it with a "---" line.' });

  const yaml = opening.replace(/[^\n]/g, '') + rest.slice(0, closing.index);
  const body = '\n'.repeat(yaml.split('\n').length) + rest.slice(closing.index + closing[0].length);
  const control = /[^\P{Cc}\n\t]/u.exec(yaml);
  if (control) {
    const line = yaml.slice(0, control.index).split('\n').length;
    return refuse(body, {
      line,
      message: 'The front matter holds an invisible control character.',
      remedy: 'Type the line again.',
    });
  }
  const { value, fault } = parseYaml(fillVariables(yaml, variables));
  if (fault) return refuse(body, { ...fault, message: `The front matter is not valid YAML: ${fault.message}` });
  if (value !== null && (typeof value !== 'object' || Array.isArray(value))) {
    if (!hasKeys) return { frontMatter: {}, body: source, problems: [] };
    const remedy = 'Write each line as "key: value", with a space after the colon.';
    return refuse(body, { message: 'The front matter is not a list of keys and values.', remedy });
  }
  const problems: Problem[] = [];
  const frontMatter = checkKeys(value ?? {}, yaml, problems);
  const { last_update: update } = frontMatter;
  if (update?.date && AMBIGUOUS_DATE.test(update.date)) {
    const message = `The date "${update.date}" is left out, since its day and month could be confused.`;
    problems.push({ severity: 'warning', line: lineOfKey(yaml, 'last_update'), message, remedy: ISO_REMEDY });
    delete update.date;
  }
  return { frontMatter, body, problems };
}
