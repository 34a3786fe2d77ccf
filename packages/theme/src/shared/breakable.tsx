import type { ReactNode } from 'react';

const LONG_WORD = /\S{20}/;
/** A word starts at a capital or a bracket that follows a small letter or a digit, and at a capital after a dot. */
const WORD_START = /(?<=[a-z\d])(?=[A-Z<(])|(?<=\w\.)(?=[A-Z])/;

/** Lets a long identifier such as `RequiredMappingStrategy` wrap between its words, and not in the middle of one. */
export function breakable(text: string): ReactNode {
  if (!LONG_WORD.test(text)) return text;
  return text.split(WORD_START).flatMap((word, index) => (index > 0 ? [<wbr key={index} />, word] : [word]));
}
