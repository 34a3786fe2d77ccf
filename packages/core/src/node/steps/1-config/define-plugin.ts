import type { z } from 'zod';
import type { Plugin } from '../../../shared/types/plugin.ts';
import { validate } from './validate.ts';

/**
 * Makes the function that a config calls. Bad options do not throw: they are reported together with every other fault
 * of the config. `create` may return a `name` of its own, for a plugin that can be used twice.
 */
export function definePlugin<Schema extends z.ZodType>(
  name: string,
  schema: Schema,
  create: (options: z.output<Schema>) => Partial<Plugin>,
): (options?: z.input<Schema>) => Plugin {
  return (input) => {
    const { value, problems } = validate(schema, input ?? {}, { name: `${name}()` });
    return problems ? { name, problems } : { name, options: value, ...create(value) };
  };
}
