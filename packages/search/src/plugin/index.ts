import { definePlugin } from '@mapdocs/core';
import { z } from 'zod';

const schema = z.strictObject({
  contexts: z.array(z.strictObject({ path: z.string(), label: z.string() })).default([]),
  synonyms: z.array(z.array(z.string())).default([]),
});

export default definePlugin('search', schema, () => ({}));
