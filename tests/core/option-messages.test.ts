import { expect, it } from 'vitest';
import { configSchema } from '../../packages/core/src/node/steps/1-config/schema.ts';
import { validate } from '../../packages/core/src/node/steps/1-config/validate.ts';
import { optionsSchema as blog } from '../../packages/plugin-blog/src/options.ts';
import { optionsSchema as docs } from '../../packages/plugin-docs/src/options.ts';
import { optionsSchema as dotnet } from '../../packages/plugin-dotnet/src/options.ts';
import { optionsSchema as search, pageOptionsSchema } from '../../packages/search/src/plugin/options.ts';
import { optionsSchema as theme } from '../../packages/theme/src/plugin/options.ts';

const ZOD_WORDS =
  /invalid (input|key|option|string|union|element)|expected \w+|received|too (small|big)|unrecognized|discriminator|nonoptional|\b(an? (record|int|tuple|null|RegExp|never))\b|undefined|\[object/i;
/** A message falls back on these where a schema should have said what it wants. */
const UNHELPFUL = /This value is not allowed|It must match \//;

const circular = {};
circular.self = circular;
const VALUES = [undefined, null, true, false, '', '? /', -1, 0, 1.5, 1e9, NaN, 1n, /x/, () => {}, [], {}, circular];

/** For each value that a schema describes, at any depth, a function that makes an input with something in its place. */
function slots(schema, ancestors = []) {
  if (ancestors.includes(schema)) return [];
  const { def } = schema;
  const within = (inner, wrap = (value) => value) =>
    slots(inner, [...ancestors, schema]).map((fill) => (value) => wrap(fill(value)));
  const own = (value) => value;
  switch (def.type) {
    case 'object': {
      // A literal tells the alternatives of a union apart, so it is always given.
      const entries = Object.entries(def.shape);
      const literals = entries.map(([key, inner]) => [key, (inner.def.innerType ?? inner).def.values?.[0]]);
      const base = Object.fromEntries(literals.filter(([, value]) => value !== undefined));
      const known = entries.flatMap(([key, inner]) => within(inner, (value) => ({ ...base, [key]: value })));
      return [own, (value) => ({ ...base, unknownKey: value }), ...known];
    }
    case 'record': {
      const keys = [def.keyType.options?.[0] ?? 'name', '? /'];
      return [own, ...keys.flatMap((key) => within(def.valueType, (value) => ({ [key]: value })))];
    }
    case 'array':
      return [own, ...within(def.element, (value) => [value])];
    case 'union':
      return def.options.flatMap((option) => within(option));
    case 'pipe':
      return [...within(def.in), ...within(def.out)];
    case 'lazy':
      return within(def.getter());
    default:
      return def.innerType ? within(def.innerType) : [own];
  }
}

it.each([
  ['the config', configSchema, 'redirects[0].from[0]'],
  ['docs()', docs, 'versions.name.banner'],
  ['blog()', blog, 'feedOptions.type[0]'],
  ['dotnet()', dotnet, 'api.groups[0].types[0]'],
  ['search()', search, 'contexts[0].label.name'],
  ["a page's search options", pageOptionsSchema, 'sectionKeywords.name[0]'],
  ['theme()', theme, 'navbar.items[0].items[0].docId'],
])('every wrong value for %s is reported in plain words', (_, schema, deepKey) => {
  const inputs = slots(schema).flatMap((fill) => VALUES.map(fill));
  const problems = inputs.flatMap((input) => validate(schema, input).problems ?? []);
  const texts = [...new Set(problems.map(({ message, remedy = '' }) => `${message} ${remedy}`.trim()))];
  expect(texts).toContainEqual(expect.stringContaining(`${deepKey} cannot be`));
  expect(texts.filter((text) => ZOD_WORDS.test(text) || UNHELPFUL.test(text))).toEqual([]);
  expect(texts.filter((text) => !/[.?]$/.test(text))).toEqual([]);
});
