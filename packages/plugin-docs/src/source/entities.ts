import { createRequire } from 'node:module';

/** The usual ones. The table of all 2,000 is loaded only for another. */
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: ' ' };

function decodeEntity(all: string, name: string): string {
  if (name[0] === '#') return String.fromCodePoint(Math.min(Number(`0${name.slice(1)}`) || 0xfffd, 0x10ffff));
  if (Object.hasOwn(ENTITIES, name)) return ENTITIES[name]!;
  type Decoder = typeof import('decode-named-character-reference');
  const decoder = createRequire(import.meta.url)('decode-named-character-reference') as Decoder;
  return decoder.decodeNamedCharacterReference(name) || all;
}

export const decodeEntities = (text: string): string => text.replace(/&(#?\w+);/g, decodeEntity);
