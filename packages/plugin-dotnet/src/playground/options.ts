import { z } from 'zod';
import { LABEL_NAMES } from './shared/labels.ts';

const settings = z.strictObject({
  /** The page's path, from the site's root. Default: `playground`. */
  path: z
    .string()
    .regex(/^\/?[\w-]+(\/[\w-]+)*\/?$/, 'Give a path such as "playground" or "tools/try".')
    .transform((path) => path.replace(/^\/|\/$/g, ''))
    .default('playground'),
  /** The Markdown file whose checked blocks are the starting points, from the site. Default: `playground.md`, if it exists. */
  starters: z.string().optional(),
  /** The playground's words, by locale. English and German are built in. */
  labels: z.record(z.string(), z.partialRecord(z.enum(LABEL_NAMES), z.string())).default({}),
});

/** `true` stands for the default settings. */
function toSettings(value: boolean | z.input<typeof settings>): z.input<typeof settings> | undefined {
  if (value === true) return {};
  return value || undefined;
}

export const playgroundOption = z.preprocess(toSettings, settings.optional()).optional();

export type PlaygroundOptions = z.output<typeof settings>;
