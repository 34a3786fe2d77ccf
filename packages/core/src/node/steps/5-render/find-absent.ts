import { Parser } from 'htmlparser2';
import type { Shown } from '../../../shared/types/page.ts';

/** A component or a plugin may change the case, the spacing or the punctuation of what it shows. */
const lettersOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '');

/** Returns the part of `conditional` that a rendered page lacks, if there is any. */
export function findAbsent(conditional: Shown, markup: string, anchors: string[]): Shown | undefined {
  const pieces: string[] = [];
  const parser = new Parser({ ontext: (piece) => pieces.push(piece) });
  parser.end(markup);
  const shown = lettersOf(pieces.join(''));
  const texts = conditional.texts.filter((piece) => !shown.includes(lettersOf(piece)));
  const ids = conditional.ids.filter((id) => !anchors.includes(id));
  return texts.length + ids.length > 0 ? { texts, ids } : undefined;
}
