import type { ReactNode } from 'react';

const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;
/** The text starts with no letter, or ends in a mark that has no direction of its own. */
const NEUTRAL_AT_AN_END = /^\P{L}|[^\p{L}\p{M}\p{N}]$/u;

/**
 * A right-to-left page moves the marks at the ends of a left-to-right text, so that `C#` reads `#C`. Only such a text
 * is wrapped: `dir="auto"` on every label would turn round an Arabic one that starts with a Latin word.
 */
export function isolated(text: string, content: ReactNode = text): ReactNode {
  return NEUTRAL_AT_AN_END.test(text) && !RIGHT_TO_LEFT.test(text) ? <bdi>{content}</bdi> : content;
}
