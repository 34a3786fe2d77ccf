function guessEncoding(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  // Without a byte order mark, UTF-16 shows in the zero half of its first character.
  if (first && second === 0) return 'utf-16le';
  if (first === 0 && second) return 'utf-16be';
  return 'utf-8';
}

const strictUtf8 = new TextDecoder('utf-8', { fatal: true });

// Node 20 decodes windows-1252 as Latin-1, which differs from it in this range.
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ';

function decode(bytes: Uint8Array): string {
  const encoding = guessEncoding(bytes);
  if (encoding !== 'utf-8') return new TextDecoder(encoding).decode(bytes);
  try {
    return strictUtf8.decode(bytes);
  } catch {
    const latin1 = Buffer.from(bytes).toString('latin1');
    return latin1.replace(/[\x80-\x9F]/g, (char) => WINDOWS_1252.charAt(char.charCodeAt(0) - 0x80));
  }
}

/** Text as editors save it (UTF-8, UTF-16, or else Windows-1252), with `\n` line ends and no byte order mark. */
export const decodeText = (bytes: Uint8Array): string =>
  decode(bytes)
    .replace(/\r\n?/g, '\n')
    .replace(/^\uFEFF+|[\uFDD0-\uFDD3]/g, '');
