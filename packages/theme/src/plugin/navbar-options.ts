import { z } from 'zod';

const positioned = { position: z.enum(['left', 'right']).optional(), className: z.string().optional() };
const labelled = { ...positioned, label: z.string().optional() };
const inDocs = { ...labelled, docsPluginId: z.string().default('default') };
const icon = z.enum(['repository', 'heart', 'language']).optional();

export const destination = {
  /** A path from the site's root, which gets the base URL and the locale. */
  to: z.string().optional(),
  /** A URL that is used as it is. */
  href: z.string().optional(),
  prependBaseUrlToHref: z.boolean().optional(),
  target: z.string().optional(),
  rel: z.string().optional(),
};

export const hasOneDestination = (item: { to?: string; href?: string }): boolean =>
  (item.to === undefined) !== (item.href === undefined);

const link = z
  .strictObject({
    type: z.literal('default').optional(),
    ...labelled,
    ...destination,
    /** Markup in place of `label`. */
    html: z.string().optional(),
    icon,
    'aria-label': z.string().optional(),
    title: z.string().optional(),
    /** The item is marked as active on the pages under this path. Default: `to`. */
    activeBasePath: z.string().optional(),
    activeBaseRegex: z.string().refine(isPattern, 'It is not a valid regular expression.').optional(),
    /** The item is active on its own page alone. */
    exact: z.boolean().optional(),
    /** The item is left out of a build that lacks its page. Default: false, so that the link counts as broken. */
    optional: z.boolean().optional(),
  })
  .refine(hasOneDestination, 'A link needs either "to" or "href".');

function isPattern(source: string): boolean {
  try {
    return Boolean(new RegExp(source));
  } catch {
    return false;
  }
}

const simpleItems = [
  link,
  z.strictObject({ type: z.literal('doc'), ...inDocs, docId: z.string() }),
  z.strictObject({ type: z.literal('docSidebar'), ...inDocs, sidebarId: z.string() }),
  z.strictObject({ type: z.literal('docsVersion'), ...inDocs, to: z.string().optional() }),
  z.strictObject({ type: z.literal('html'), ...positioned, value: z.string() }),
] as const;

/** An item of any other type, kept whole. It is drawn by the component of that name, or fails to render. */
const other = z.object({ type: z.literal('other'), item: z.looseObject({ type: z.string(), ...positioned }) });

export const TYPES = [
  'default',
  'doc',
  'docSidebar',
  'docsVersion',
  'html',
  'dropdown',
  'docsVersionDropdown',
  'localeDropdown',
  'search',
];

/** Gives every item a `type` that the union knows, so that an error names the fault within that one type. */
function withKnownType(item: unknown): unknown {
  if (typeof item !== 'object' || item === null) return item;
  const { type = 'items' in item ? 'dropdown' : 'default' } = item as { type?: unknown };
  return TYPES.includes(type as string) ? { ...item, type } : { type: 'other', item };
}

type CustomInput = { type: `custom-${string}`; [key: string]: unknown };
type SimpleInput = z.input<(typeof simpleItems)[number]> | CustomInput;

const innerItems = z.array(
  z.preprocess(
    (item: SimpleInput) => withKnownType(item),
    z.discriminatedUnion(
      'type',
      [...simpleItems, other],
      'A dropdown can hold links, docs, sidebars, HTML and custom items.',
    ),
  ),
);
const extraItems = { dropdownItemsBefore: innerItems.default([]), dropdownItemsAfter: innerItems.default([]) };

const topItems = [
  z.strictObject({
    type: z.literal('dropdown').optional(),
    ...positioned,
    ...destination,
    label: z.string(),
    icon,
    items: innerItems,
  }),
  z.strictObject({
    type: z.literal('docsVersionDropdown'),
    ...inDocs,
    ...extraItems,
    dropdownActiveClassDisabled: z.boolean().optional(),
  }),
  z.strictObject({
    type: z.literal('localeDropdown'),
    ...positioned,
    ...extraItems,
    queryString: z.string().default(''),
  }),
  z.strictObject({ type: z.literal('search'), ...positioned }),
] as const;

const [dropdown, ...otherTopItems] = topItems;

export const navbarItem = z.preprocess(
  (item: SimpleInput | z.input<(typeof topItems)[number]>) => withKnownType(item),
  z.discriminatedUnion('type', [...simpleItems, dropdown.required({ type: true }), ...otherTopItems, other]),
);

export type NavbarItemOptions = z.output<typeof navbarItem>;
