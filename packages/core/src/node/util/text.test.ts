import { expect, it } from 'vitest';
import { decodeText, encodingProblems } from './text.ts';

const TEXT = '# Größe – 5 €\n\nNext\n';
const utf16 = (text) => Buffer.from(text, 'utf16le');

it.each([
  ['CRLF', Buffer.from(TEXT.replaceAll('\n', '\r\n'))],
  ['a byte order mark', Buffer.from(`\uFEFF${TEXT}`)],
  ['UTF-16', utf16(`\uFEFF${TEXT}`)],
  ['UTF-16 without a mark', utf16(TEXT)],
  ['big-endian UTF-16', utf16(`\uFEFF${TEXT}`).swap16()],
  ['Windows-1252', Buffer.from('# Gr\xF6\xDFe \x96 5 \x80\n\nNext\n', 'latin1')],
])('reads a file with %s', (_, bytes) => expect(decodeText(bytes)).toBe(TEXT));

it('names the first line that is not UTF-8', () => {
  const mixed = Buffer.concat([Buffer.from('Café\r\n\r\nIt'), Buffer.from([0x92]), Buffer.from('s\n')]);
  expect(encodingProblems('a.md', mixed)).toMatchObject([{ severity: 'warning', file: 'a.md', line: 3 }]);
  for (const bytes of [Buffer.from(TEXT), utf16(TEXT), Buffer.from('Café', 'latin1')])
    expect(encodingProblems('a.md', bytes)).toEqual([]);
});
