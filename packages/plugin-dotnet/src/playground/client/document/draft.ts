import * as z from 'zod/mini';
import { codeSchema } from './code-schema.ts';

/**
 * The key goes on with the playground's path, without the locale. A value of another shape needs a new version, and a
 * migration.
 */
const DRAFT_KEY = 'mapdocs.playground.v1:';

const draftSchema = z.object({
  code: codeSchema,
  /** Reset goes back to this code. */
  origin: codeSchema,
  /** The id of the recording that it started from. */
  example: z.optional(z.string()),
});

export type Draft = z.output<typeof draftSchema>;

/** A reload finds this tab's own draft first, and a new tab finds the latest of any. */
const STORES = ['sessionStorage', 'localStorage'] as const;

export function readDraft(path: string): Draft | undefined {
  for (const store of STORES) {
    try {
      return draftSchema.parse(JSON.parse(window[store].getItem(DRAFT_KEY + path) ?? ''));
    } catch {
      // There is none, it is damaged, or storage is blocked.
    }
  }
  return undefined;
}

/** Returns whether the draft will survive a reload. */
export function saveDraft(path: string, draft: Draft): boolean {
  try {
    for (const store of STORES) window[store].setItem(DRAFT_KEY + path, JSON.stringify(draft));
    return true;
  } catch {
    return false;
  }
}
