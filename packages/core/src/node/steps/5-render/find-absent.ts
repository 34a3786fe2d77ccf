import { Parser } from 'htmlparser2';
import type { Shown } from '../../../shared/types/page.ts';

/** A component or a plugin may change the case, the spacing or the punctuation of what it shows. */
const lettersOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '');

/** The part of `conditional` that a rendered page lacks. Undefined if it holds all of it. */
export function findAbsent(conditional: Shown, markup: string, anchors: string[]): Shown | undefined {
  let text = '';
  new Parser({ ontext: (piece) => (text += piece) }).end(markup);
  const shown = lettersOf(text);
  const texts = conditional.texts.filter((piece) => !shown.includes(lettersOf(piece)));
  const ids = conditional.ids.filter((id) => !anchors.includes(id));
  return texts.length + ids.length > 0 ? { texts, ids } : undefined;
}
