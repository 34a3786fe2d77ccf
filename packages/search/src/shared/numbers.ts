// Numbers as text that JSON need not escape: five bits a character, lowest first, with the last in its own range.
const LAST = 48;
const MORE = 93;

export function packNumber(value: number): string {
  if (value < 32) return String.fromCharCode(LAST + value);
  return String.fromCharCode(MORE + (value & 31)) + packNumber(value >>> 5);
}

export function unpackNumbers(text: string): number[] {
  const values: number[] = [];
  let value = 0;
  let shift = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code >= MORE) {
      value |= (code - MORE) << shift;
      shift += 5;
    } else {
      values.push(value | ((code - LAST) << shift));
      value = 0;
      shift = 0;
    }
  }
  return values;
}
