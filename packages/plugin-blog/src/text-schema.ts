import { z } from 'zod';

/** YAML reads `2024` as a number, `true` as a boolean, and a key with nothing after it as null. */
export const optionalText = z
  .union([z.string(), z.number(), z.boolean()])
  .nullish()
  .transform((value) => (value == null ? undefined : String(value)))
  .optional();
