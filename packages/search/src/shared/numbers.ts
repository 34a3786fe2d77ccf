// Writes numbers in base 32, as text that JSON need not escape. The lowest digit comes first, and a number's last digit
// is taken from another range of characters, so that numbers need nothing between them.
const BASE = 32;
const LAST_DIGIT_ZERO = '0'.charCodeAt(0);
const EARLIER_DIGIT_ZERO = ']'.charCodeAt(0);

export function packNumber(value: number): string {
  if (value < BASE) return String.fromCharCode(LAST_DIGIT_ZERO + value);
  const lowestDigit = String.fromCharCode(EARLIER_DIGIT_ZERO + (value % BASE));
  return lowestDigit + packNumber(Math.floor(value / BASE));
}

export function unpackNumbers(text: string): number[] {
  const values: number[] = [];
  let value = 0;
  let digitWeight = 1;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code >= EARLIER_DIGIT_ZERO) {
      value += (code - EARLIER_DIGIT_ZERO) * digitWeight;
      digitWeight *= BASE;
    } else {
      values.push(value + (code - LAST_DIGIT_ZERO) * digitWeight);
      value = 0;
      digitWeight = 1;
    }
  }
  return values;
}
