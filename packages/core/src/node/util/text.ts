import { isUtf8 } from 'node:buffer';
import { createRequire } from 'node:module';
import type { Problem } from '../../shared/types/problem.ts';

const BYTE_ORDER_MARKS = /^\uFEFF+/;
/** Link tokens and the prerender's placeholders are made of these noncharacters, so no source may hold them. */
const RESERVED_CHARACTERS = /[\uFDD0-\uFDD4]/g;

/** UTF-16 starts with a byte order mark, or else with a character of which one byte is zero. */
function utf16Encoding([first, second]: Uint8Array): string | undefined {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return undefined;
}

const isWindows1252 = (bytes: Uint8Array): boolean => !utf16Encoding(bytes) && !isUtf8(bytes);

function decode(bytes: Uint8Array): string {
  if (!isWindows1252(bytes)) return new TextDecoder(utf16Encoding(bytes)).decode(bytes);
  // Node 20's own decoder takes Windows-1252 for Latin-1. Few sites need the library, so it is loaded only here.
  const iconv = createRequire(import.meta.url)('iconv-lite') as typeof import('iconv-lite');
  return iconv.decode(Buffer.from(bytes), 'windows-1252');
}

/** Text as editors save it (UTF-8, UTF-16, or else Windows-1252), with `\n` line ends and no byte order mark. */
export const decodeText = (bytes: Uint8Array): string =>
  decode(bytes).replace(/\r\n?/g, '\n').replace(BYTE_ORDER_MARKS, '').replace(RESERVED_CHARACTERS, '');

/** Warns of a file that is UTF-8 only in part: `decodeText` reads all of it as Windows-1252, which garbles that part. */
export function encodingProblems(file: string, bytes: Uint8Array): Problem[] {
  const isBinary = bytes.includes(0);
  if (isBinary || !isWindows1252(bytes)) return [];
  const hasUtf8Letters = /[^\p{ASCII}\uFFFD]/u.test(new TextDecoder().decode(bytes));
  if (!hasUtf8Letters) return [];
  // Latin-1 maps each byte to one character, so the lines keep their bytes.
  const latin1 = Buffer.from(bytes).toString('latin1');
  const lines = latin1.split(/\r\n?|\n/);
  const line = lines.findIndex((text) => !isUtf8(Buffer.from(text, 'latin1'))) + 1;
  const message =
    'This line is not valid UTF-8, so the whole file is read as Windows-1252. Letters may come out wrong.';
  return [{ severity: 'warning', file, line, message, remedy: 'Correct the line, or save the file as UTF-8.' }];
}
